#include "../render/mod_files.h"
#include "shell.h"

namespace sw::test {
namespace {

/// Has own.wad, whose map is of walls named OWN.
struct ModShell : Shell {
    ModShell() {
        write("own.jsonl", R"({"op": "draw", "points": [[0,0], [0,256], [256,256], [256,0]], "closed": true}
{"op": "sector", "at": [9,9], "light": 255, "wall_material": "doom:OWN"}
{"op": "thing", "at": [128,128], "type": 1, "angle": 0})");
        expect(0, "edit --script own.jsonl -o own.wad");
        map = contentOf(*this / "own.wad");
    }

    bool knowsOwn(const std::string& arguments) const {
        return expect(0, "check " + arguments).out.find("unknown-texture") == std::string::npos;
    }
    /// The strongest channel of the wall ahead: 'r', 'g' or 'b'.
    char colourAhead(const std::string& arguments) const {
        expect(0, "render -o view.png --size 64x40 " + arguments);
        const QRgb ahead = QImage(QString::fromStdString(*this / "view.png")).pixel(32, 20);
        const std::array channels{qRed(ahead), qGreen(ahead), qBlue(ahead)};
        return "rgb"[std::ranges::max_element(channels) - channels.begin()];
    }

    formats::Bytes map;
    formats::Bytes green = imageOf(8, 8, 0xFF00'F000);
    formats::Bytes blue = imageOf(8, 8, 0xFF00'00F0);
};

/// The zip, with another size stated for each of its files.
formats::Bytes withStatedSize(formats::Bytes zip, std::size_t size) {
    formats::Bytes stated;
    formats::put32(stated, size);
    for (std::size_t at = zip.find("PK\1\2"); at != std::string::npos; at = zip.find("PK\1\2", at + 1))
        zip.replace(at + 24, 4, stated);
    return zip;
}

} // namespace

TEST_CASE("--resource lays WADs, zips and folders over the IWAD, in order") {
    const ModShell shell;
    writeMod(shell, "green", {{"textures/own.png", shell.green}});
    writeMod(shell, "blue.pk3", {{"textures/own.png", shell.blue}});
    CHECK_FALSE(shell.knowsOwn("own.wad"));
    CHECK(shell.knowsOwn("--resource green/ own.wad"));
    CHECK(shell.colourAhead("own.wad --resource green --resource blue.pk3") == 'b');
    CHECK(shell.colourAhead("own.wad --resource blue.pk3 --resource green") == 'g');
    CHECK_THAT(shell.expect(2, "check own.wad --resource none.pk3").err, mentions("none.pk3"));
    CHECK_THAT(shell.expect(2, "check own.wad --resource own.jsonl").err, mentions("own.jsonl: it is not a WAD"));
}

TEST_CASE("a map in a maps folder takes the mod around it, over what was told") {
    const ModShell shell;
    const ModFiles files{
        {"textures/own.png", shell.green}, {"MAPS/map01.wad", shell.map}, {"MAPS/e1/map02.wad", shell.map}};
    writeMod(shell, "mod", files);
    writeMod(shell, "mod.pk3", files);
    writeMod(shell, "blue", {{"textures/own.png", shell.blue}});
    for (const char* file : {"mod/MAPS/map01.wad", "mod/MAPS/e1/map02.wad", "mod.pk3/MAPS/map01.wad", "mod.pk3", "mod"})
        CHECK(shell.colourAhead(file) == 'g');
    CHECK(shell.colourAhead("mod/MAPS/map01.wad --resource blue") == 'g');
    CHECK(shell.colourAhead("mod/MAPS/map01.wad --resource mod --resource blue") == 'b');
}

TEST_CASE("a folder that merely has a maps folder gives neither other people's WADs nor a way round its links") {
    const ModShell shell;
    const formats::Bytes otherMod = PictureWad().lump("MAP01").lump("THINGS").texture("OWN", 1, 1, allOf(1)).bytes();
    writeMod(shell, "home", {{"maps/map01.wad", shell.map}, {"other.wad", otherMod}});
    CHECK_THAT(shell.expect(0, "check home/maps/map01.wad").out,
               mentions("not a texture of freedoom2.wad or map01.wad"));

    writeMod(shell, "home", {{"textures/a/b.png", shell.green}, {"broken.wad", "PWAD"}});
    std::filesystem::create_directory_symlink("..", shell / "home/textures/a/round");
    // What is left out of a guess may have had the picture, so that is no error.
    const Run run = shell.expect(0, "check home/maps/map01.wad --iwad " + freedoomPath(2));
    CHECK_THAT(run.out, mentions("warning: OWN is not a texture of freedoom2.wad or home or map01.wad"));
    CHECK_THAT(run.err, mentions("broken.wad: the WAD is cut short"));
    CHECK_FALSE(shell.knowsOwn("own.wad --resource home"));
    CHECK(shell.knowsOwn("own.wad --resource home/other.wad"));
}

TEST_CASE("a texture that only ZDoom would load is missing for a port that is told to be another") {
    const ModShell shell;
    writeMod(shell, "mod", {{"textures/own.png", shell.green}});
    const std::string check = "check own.wad --resource mod --iwad " + freedoomPath(2);
    shell.expect(0, check);
    shell.expect(0, check + " --port zdoom");
    CHECK_THAT(shell.expect(1, check + " --port boom").out, mentions(": OWN is a texture only for ports that"));
}

TEST_CASE("a damaged zip, one that unpacks past the limit, and a name that leads out each get a message") {
    const ModShell shell;
    const formats::Bytes zip = zipOf({{"textures/own.png", shell.green}, {"xx/evil.png", shell.green}});
    const auto errorsWith = [&](int status, const formats::Bytes& bytes) {
        shell.write("mod.pk3", bytes);
        return shell.expect(status, "check own.wad --resource mod.pk3").err;
    };
    CHECK_THAT(errorsWith(2, zip.substr(0, zip.size() - 30)), mentions("mod.pk3: the archive cannot be read"));
    CHECK_THAT(errorsWith(2, withStatedSize(zip, 0xF000'0000)), mentions("more than the limit of 4096 MiB"));
    CHECK_THAT(errorsWith(0, withStatedSize(zip, 0x2000'0000)), mentions("own.png: it unpacks to more than the limit"));
    CHECK_THAT(errorsWith(0, withStatedSize(zip, 10)), mentions("mod.pk3/textures/own.png: cannot be unpacked"));

    formats::Bytes escaping = zip;
    for (std::size_t at = escaping.find("xx/"); at != std::string::npos; at = escaping.find("xx/"))
        escaping.replace(at, 2, "..");
    CHECK_THAT(errorsWith(0, escaping), mentions("the name ../evil.png leads out of the archive"));
    CHECK(shell.knowsOwn("own.wad --resource mod.pk3"));
}

} // namespace sw::test
