// Projects on the command line, and their builds in real engines.

#include "formats/archive/archive.h"
#include "formats/wad/wad.h"
#include "shell.h"
#include "support/doom_engines.h"

#include <QImage>

#include <regex>

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

struct ProjectShell : Shell {
    void put(const std::string& name, std::string_view content) const {
        std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
        write(name, content);
    }
    void png(const std::string& name, QRgb colour, int width = 64, int height = 64) const {
        put(name, "");
        QImage image(width, height, QImage::Format_ARGB32);
        image.fill(colour);
        REQUIRE(image.save(QString::fromStdString(*this / name)));
    }
    void project(const std::string& members) const {
        write("p.swproject", R"({"format": "sectorwright-project", "version": 1, )" + members + "}");
    }
    /// A few steps from the start is an exit. Each secret sector adds one to what an engine counts.
    void exitRoom(const std::string& file, const std::string& wall, const std::string& floor, int secrets = 0) const {
        std::string script = R"({"op": "draw", "points": [[0,0], [0,128], [256,128], [256,0]], "closed": true}
            {"op": "draw", "points": [[96,0], [96,128]]}
            {"op": "line", "at": [96,64], "special": 52}
            {"op": "thing", "at": [32,64], "type": 1, "angle": 0})";
        for (const int x : {32, 200})
            script += fmt::format("\n"
                                  R"({{"op": "sector", "at": [{},64], "wall_material": "doom:{}", )"
                                  R"("floor_material": "doom:{}", "special": {}}})",
                                  x, wall, floor, secrets-- > 0 ? 9 : 0);
        write("room.jsonl", script);
        put(file, "");
        expect(0, "edit --script room.jsonl -o " + file);
    }
    std::string lump(const std::string& file, std::string_view name) const {
        const LevelFile wad = must(LevelFile::open(*this / file));
        const Lump* found = wad.wad()->find(name);
        return found ? std::string(found->data) : "";
    }
    std::string lumpNames(const std::string& file) const {
        std::string names;
        const LevelFile wad = must(LevelFile::open(*this / file));
        for (const Lump& one : wad.wad()->lumpsBesideMaps())
            names += printable(one.name) + " ";
        return names;
    }
    std::string zipNames(const std::string& file) const {
        std::string names;
        const auto zip = must(Archive::open(*this / file));
        for (const ArchivedFile& one : zip->files())
            names += one.path + " ";
        return names;
    }
    std::string zipped(const std::string& file, const std::string& name) const {
        const auto zip = must(Archive::open(*this / file));
        return must(zip->read(zip->find(name).value()));
    }
    QRgb drawn(const std::string& arguments, int x, int y) const {
        expect(0, "render " + arguments + " --size 64x40 -o view.png");
        return QImage(QString::fromStdString(*this / "view.png")).pixel(x, y);
    }

    /// Runs ahead and taps the use key for a while, and returns each group of `pattern` in the engine's statistics.
    std::string play(const std::string& engine, std::vector<std::string> options, const std::string& pattern) const {
        std::string demo = demoHeader(Demo::Vanilla);
        for (int tic = 0; tic < 10 * 35; ++tic)
            demo += std::string{50, 0, 0, tic % 4 == 0 ? '\2' : '\0'};
        write("run.lmp", demo + '\x80');
        options.insert(options.end(),
                       {"-iwad", freedoomPath(2), "-file", "out.wad", "-nosound", "-timedemo", "run.lmp"});
        const Run run = runIn(*this, "/usr/games/" + engine, options);
        INFO(run.err);
        REQUIRE(has("levelstat.txt"));
        const std::string statistics = contentOf(*this / "levelstat.txt");
        const std::regex expression(pattern);
        std::string found;
        for (std::sregex_iterator match(statistics.begin(), statistics.end(), expression);
             match != std::sregex_iterator(); ++match)
            found += match->str(1) + " ";
        return found;
    }
};

bool isMostly(int channel, QRgb colour) {
    const std::array channels{qRed(colour), qGreen(colour), qBlue(colour)};
    return channels[channel] > 2 * std::max(channels[(channel + 1) % 3], channels[(channel + 2) % 3]);
}

} // namespace

TEST_CASE("a vanilla project's WAD has its PNGs in Doom's formats, and Chocolate Doom plays its levels in order") {
    const ProjectShell shell;
    shell.png("art/textures/deep/sw1red.png", 0xFFFF0000, 64, 300);
    for (const char* name : {"textures/sw2red", "textures/spare", "flats/nukage1", "flats/unused"})
        shell.png(fmt::format("art/{}.png", name), 0xFF00FF00);
    shell.png("art/flats/blue.png", 0xFF0000FF, 96, 96);
    shell.png("art/sprites/bar1a0.png", 0xFF00FF00, 20, 30);
    shell.put("art/dehacked.txt", "# Nothing");
    shell.put("art/sounds/bang.wav", "RIFF");
    shell.exitRoom("a.wad", "SW1RED", "BLUE", 2);
    shell.exitRoom("b.level", "STARTAN3", "NUKAGE2", 1);
    shell.project(R"("port": "vanilla", "resources": ["art"], "levels": [{"file": "b.level"}, {"file": "a.wad"}])");

    CHECK_THAT(shell.expect(0, "export p.swproject -o out.wad").err,
               mentions("is built as MAP02") && mentions("the sounds of") && mentions("PK3") && mentions("shrunk"));
    CHECK(std::regex_replace(shell.lumpNames("out.wad"), std::regex("SW_\\w+"), "*") ==
          "UMAPINFO TEXTURE1 PNAMES DEHACKED SS_START BAR1A0 SS_END PP_START * * PP_END FF_START NUKAGE1 NUKAGE2 "
          "NUKAGE3 BLUE F_END ");
    CHECK(shell.lump("out.wad", "BAR1A0").starts_with(std::string{20, 0, 30, 0, 10, 0, 30, 0}));
    const std::string second = "out.wad --map MAP02 --at=32,64,0 --iwad " + freedoomPath(2);
    CHECK(isMostly(0, shell.drawn(second, 32, 18)));
    CHECK(isMostly(2, shell.drawn(second, 32, 39)));
    CHECK(shell.play("chocolate-doom", {"-nogui", "-noblit", "-statdump", "levelstat.txt"}, R"(Secrets: \d+ / (\d+))")
              .starts_with("1 2 "));

    const std::string first = contentOf(shell / "out.wad");
    shell.expect(0, "export p.swproject -o out.wad");
    CHECK((contentOf(shell / "out.wad") == first));
    CHECK_FALSE(shell.has("out.wad.bak"));

    shell.expect(0, "export p.swproject --port zdoom -o z.wad");
    CHECK_THAT(shell.lumpNames("z.wad"), mentions("TX_START SW1RED SW2RED TX_END") && !mentions("PNAMES"));
    CHECK((shell.lump("z.wad", "SW2RED") == contentOf(shell / "art/textures/sw2red.png")));

    for (int time = 0; time < 2; ++time)
        shell.expect(0, "export a.wad --resource art -o alone.wad");
    CHECK(isMostly(0, shell.drawn("alone.wad --iwad " + freedoomPath(2), 32, 18)));
}

TEST_CASE("a WAD gets what TEXTURES composes: as one patch for Boom, and as the text with its includes for ZDoom") {
    const ProjectShell shell;
    shell.png("art/patches/part.png", 0xFF0000FF, 128, 128);
    shell.put("art/TEXTURES.txt", "#include \"more/walls.txt\"\r\n");
    shell.put("art/more/walls.txt", R"(Texture MADE, 128, 128 { XScale 2 YScale 2 Patch PART, 0, 0 }
                                       Texture OTHER, 8, 8 { Patch "patches/part.png", 0, 0 })");
    shell.exitRoom("a.level", "MADE", "MADE");
    const std::string iwad = " --iwad " + freedoomPath(2);
    shell.expect(0, "export a.level --resource art --port boom -o boom.wad" + iwad);
    shell.expect(0, "check boom.wad --port boom" + iwad);
    CHECK(shell.lump("boom.wad", "TEXTURES").empty());
    CHECK(dsdaReachesExit(shell / "boom.wad"));
    CHECK_THAT(shell.expect(0, "export a.level --resource art --port zdoom -o z.wad").err,
               mentions("patches/part.png"));
    CHECK(shell.lumpNames("z.wad") == "TEXTURES PP_START PART PP_END ");
    for (const char* file : {"boom.wad", "z.wad"})
        CHECK((isMostly(2, shell.drawn(file + iwad, 32, 18)) && isMostly(2, shell.drawn(file + iwad, 32, 39))));
    CHECK_THAT(shell.expect(2, "export a.level --resource z.wad -o z.wad").err,
               mentions("resources that the levels use"));
}

TEST_CASE("dsda-doom follows a project's order to its end, with the titles as text and the mod's own skies") {
    const ProjectShell shell;
    shell.exitRoom("a.level", "STARTAN3", "FLAT1");
    shell.png("art/textures/dusk.png", 0xFFFF8000, 256, 128);
    shell.put("art/music/d_mine.mid", "MThd");
    shell.put("art/UMAPINFO.txt", R"(map MAP09 { levelname = "Old" levelpic = "CWILV00" skytexture = "DUSK"
                                      music = "D_MINE" partime = 90 endcast = true })");
    shell.save("nine.wad", {{{shell.level("a.level"), "MAP09"}}});
    shell.project(R"("port": "boom", "resources": ["art"], "levels": [{"file": "a.level"},
        {"file": "nine.wad", "title": "\"} map MAP02 {\n\\"}, {"file": "a.level", "slot": "MAP04"}])");
    shell.expect(0, "export p.swproject -o out.wad");
    CHECK_THAT(shell.lump("out.wad", "UMAPINFO"), mentions(R"(levelname = "\"} map MAP02 { \\")") &&
                                                      mentions(R"(skytexture = "DUSK")") && mentions("partime = 90") &&
                                                      !mentions("CWILV00"));
    CHECK(shell.lump("out.wad", "D_MINE") == "MThd");
    CHECK(shell.play("dsda-doom", {"-nodraw", "-levelstat"}, R"((MAP\d\d))") == "MAP01 MAP09 MAP04 ");
}

TEST_CASE("a PK3 holds the resources as they stack, without junk or earlier builds, and leaves a mod's MAPINFO alone") {
    const ProjectShell shell;
    shell.exitRoom("maps/map01.wad", "WALL", "FLAT1");
    shell.exitRoom("maps/unlisted.wad", "WALL", "FLAT1");
    shell.png("base/textures/z/wall.png", 0xFFFF0000);
    shell.png("textures/wall.png", 0xFF00FF00);
    shell.put("base/decorate.txt", "// base");
    shell.put("DECORATE.txt", "// mod");
    shell.put("mapinfo.txt", "map MAP01 \"Mine\" { }");
    for (const char* junk : {".git/config", "textures/wall.png~", "maps/map01.wad.bak2"})
        shell.put(junk, "junk");
    shell.write("old.wad",
                must(encodeWad(std::array<Lump, 2>{{{doomName("MAPINFO"), " "}, {doomName("DEMO1"), "1"}}})));
    for (const char* name : {"rooms.jsonl", "room.jsonl"})
        std::filesystem::remove(shell / name);
    shell.project(R"("port": "zdoom", "resources": ["base", "."], "levels": [{"file": "maps/map01.wad"}])");

    for (const char* output : {"out.wad", "out.bin", "out.h", "earlier.pk3"})
        shell.expect(0, std::string("export p.swproject -o ") + output);
    CHECK_THAT(shell.expect(0, "export p.swproject -o out.pk3").err, mentions("kept as it is"));
    CHECK(shell.zipNames("out.pk3") ==
          "003-old.wad decorate.001txt DECORATE.txt mapinfo.txt maps/map01.wad textures/wall.png ");
    CHECK((contentOf(shell / "out.pk3") == contentOf(shell / "earlier.pk3")));
    CHECK(isMostly(1, shell.drawn("out.pk3", 32, 18)));

    shell.project(
        R"("resources": ["."], "levels": [{"file": "maps/map01.wad", "title": "New"}, {"file": "rooms.level"}])");
    CHECK_THAT(shell.expect(0, "export p.swproject -o out.pk3").err, mentions("ZDoom follows it instead"));
    CHECK_THAT(shell.zipped("out.pk3", "umapinfo.txt"), mentions("\"New\"") && mentions("next = \"MAP02\""));

    shell.expect(0, "export rooms.level maze.level --resource base -o loose.pk3");
    CHECK(shell.zipNames("loose.pk3") == "decorate.txt maps/e1m1.wad maps/map01.wad textures/z/wall.png ");
}

TEST_CASE("a build spares its inputs and other data, and stops at errors and missing files") {
    const ProjectShell shell;
    shell.exitRoom("a.wad", "STARTAN3", "FLAT1");
    shell.write("notes.h", "int mine;");
    shell.project(R"("levels": [{"file": "a.wad"}, {"file": "maze.level", "title": "Spiral"}], "output": "out/p.bin")");
    CHECK_THAT(shell.expect(2, "export p.swproject --force -o a.wad").err, mentions("also an input"));
    CHECK_THAT(shell.expect(2, "export p.swproject -o notes.h").err, mentions("--force"));
    CHECK(contentOf(shell / "notes.h") == "int mine;");
    shell.expect(0, "export p.swproject");
    CHECK(must(LevelFile::open(shell / "out/p.bin")).levels()[1].name == "Spiral");

    shell.expect(0, "export p.swproject --udmf -o out.wad");
    CHECK_FALSE(shell.lump("out.wad", "TEXTMAP").empty());
    shell.write("thing.jsonl", R"({"op": "thing", "at": [200,64], "type": 2014})");
    shell.expect(0, "edit out.wad --script thing.jsonl -o out.wad");
    shell.expect(2, "export p.swproject -o out.wad");
    shell.expect(0, "export p.swproject -o out.wad --force");

    shell.exitRoom("a.wad", "NOSUCH", "FLAT1");
    CHECK_THAT(shell.expect(1, "export p.swproject -o b.wad --iwad " + freedoomPath(2)).err, mentions("NOSUCH"));
    CHECK_THAT(shell.expect(2, "export p.swproject --resource rooms.jsonl -o b.wad").err, mentions("rooms.jsonl"));
    std::filesystem::remove(shell / "maze.level");
    CHECK_THAT(shell.expect(2, "export p.swproject -o b.wad").err, mentions("maze.level is missing"));
    shell.write("maze.level", contentOf(fixture("maze-v1.level")));
    shell.project(R"("game": "dom", "levels": [{"file": "maze.level"}])");
    CHECK_THAT(shell.expect(2, "export p.swproject -o b.wad").err, mentions("no game is named"));
    CHECK_FALSE(shell.has("b.wad"));
}

TEST_CASE("every command takes a project, and --map names a level by its slot or its title") {
    const ProjectShell shell;
    shell.png("art/textures/green.png", 0xFF00FF00);
    shell.exitRoom("a.level", "GREEN", "FLAT1");
    shell.project(R"("port": "boom", "resources": ["art", "gone"],
                     "levels": [{"file": "maze.level"}, {"file": "a.level", "title": "Über"}])");
    const Run info = shell.expect(0, "info p.swproject --json");
    CHECK_THAT(info.err, mentions("gone is missing"));
    const QJsonValue level = jsonOf(info)["levels"][1];
    CHECK((level["name"] == "MAP02" && level["title"] == "Über" && level["port"] == "boom" &&
           level["port_told"] == true));
    CHECK(jsonOf(shell.expect(0, "info p.swproject --json --map map02 --port dsda"))["levels"][0]["port"] == "dsda");
    CHECK_THAT(shell.expect(2, "info p.swproject --map MAP03").err, mentions("MAP02 \"Über\""));

    CHECK(isMostly(1, shell.drawn("p.swproject --map üBER", 32, 18)));
    shell.expect(0, "render p.swproject --map maze --ray-caster -o maze.png");
    shell.expect(0, "export p.swproject --map maze -o maze.lay");
    shell.write("thing.jsonl", R"({"op": "thing", "at": [200,64], "type": 2014})");
    shell.expect(0, "edit p.swproject --map MAP02 --script thing.jsonl -o a.level");
    CHECK(shell.level("a.level").things().size() == 2);
    shell.expect(0, "export p.swproject rooms.level -o three.bin");
    CHECK(must(LevelFile::open(shell / "three.bin")).levels()[1].name == "Über");

    std::filesystem::remove(shell / "maze.level");
    CHECK_THAT(shell.expect(2, "check p.swproject").out,
               mentions("MAP01 \"maze\": not checked") && mentions("MAP02 \"Über\": no problems"));
}

TEST_CASE("check takes several files, and one that cannot be read hides nothing of the others") {
    const ProjectShell shell;
    shell.write("bare.jsonl", kTwoRooms.substr(0, kTwoRooms.find('\n')));
    shell.expect(0, "edit --script bare.jsonl -o bare.level");
    shell.expect(0, "check rooms.level maze.level");
    CHECK_THAT(shell.expect(1, "check bare.level rooms.level").out,
               mentions("bare.level: bare: error") && mentions("rooms.level: "));
    const Run run = shell.expect(2, "check nothing.wad bare.level --json");
    CHECK_THAT(run.err, mentions("nothing.wad: cannot be read"));
    const QJsonValue files = jsonOf(run)["files"];
    CHECK(files[0]["error"].isString());
    CHECK(files[1] == jsonOf(shell.expect(1, "check bare.level --json")).object());
}
