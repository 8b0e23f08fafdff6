// A PK3 or a folder as the command line's FILE.
#include "formats/wad/wad.h"
#include "shell.h"
#include "support/mods.h"

using namespace sw;
using namespace sw::test;

namespace {

struct ModShell : Shell {
    ModShell() { write("dim.jsonl", R"({"op": "sector", "at": [32,32], "light": 99})"); }
};

} // namespace

TEST_CASE("the commands read the maps of a PK3 or a folder, past one that is damaged") {
    const ModShell shell;
    const std::string mod = GENERATE("mod.pk3", "mod");
    ModFiles files = smallMod();
    files["maps/map03.wad"] = "PWAD";
    writeMod(shell / mod, files);
    const QJsonDocument info = jsonOf(shell.expect(0, "info --json " + mod));
    CHECK(info["levels"][1]["name"].toString() == "MAP02");
    CHECK(info["levels"][1]["wad"].toString() == "maps/map02.wad");
    CHECK(info["levels"][2]["unsupported"].toString().contains("cut short"));
    CHECK_THAT(shell.expect(2, "check " + mod).out, mentions("MAP02") && mentions("cut short"));
    shell.expect(0, "render -o a.png --size 64x40 --map map02 " + mod);
    shell.expect(0, "export -o a.wad --map MAP02 " + mod);
    CHECK(lightsOf(shell / "a.wad") == "MAP02=2 ");
    CHECK_THAT(shell.expect(2, "export -o b.wad " + mod).err, mentions("maps/map03.wad"));
}

TEST_CASE("an edit changes only its own map of a PK3 or a folder, in place or in a copy") {
    const ModShell shell;
    const auto [mod, output] = GENERATE(table<std::string, std::string>(
        {{"mod.pk3", "mod.pk3"}, {"mod.pk3", "copy.pk3"}, {"mod", "mod"}, {"mod", "copy"}, {"mod", "copy.pk3"}}));
    writeMod(shell / mod, smallMod());
    shell.expect(0, fmt::format("edit {} --map MAP02 --script dim.jsonl -o {}", mod, output));
    CHECK(lightsOf(shell / output) == "MAP01=1 MAP02=99 ");
    ModFiles files = filesOf(shell / output);
    files["maps/map02.wad"] = smallMod()["maps/map02.wad"];
    CHECK((files == smallMod()));
    CHECK((mod == output || filesOf(shell / mod) == smallMod()));
}

TEST_CASE("a map that leaves its PK3 takes its file's name along, and another PK3 is not wiped") {
    const ModShell shell;
    writeMod(shell / "mod.pk3", smallMod());
    shell.expect(0, "edit mod.pk3/maps/map02.wad --script dim.jsonl -o a.wad");
    CHECK(lightsOf(shell / "a.wad") == "MAP02=99 ");
    shell.expect(0, "export a.wad -o mod.pk3/maps/map03.wad");
    CHECK(lightsOf(shell / "mod.pk3") == "MAP01=1 MAP02=2 MAP03=99 ");
    shell.expect(0, "edit mod.pk3/maps/map01.wad --script dim.jsonl -o mod.pk3");
    shell.expect(2, "export mod.pk3/maps/map01.wad -o mod.pk3");
    shell.expect(0, "export mod.pk3 --udmf -o mod.pk3");
    CHECK(lightsOf(shell / "mod.pk3") == "MAP01=99 MAP02=2 MAP03=99 ");
    CHECK(shell.level("mod.pk3").dialect().format == MapFormat::Udmf);
    CHECK(filesOf(shell / "mod.pk3")["sounds/noise.lmp"] == smallMod()["sounds/noise.lmp"]);

    const std::string other = contentOf(writeMod(shell / "other.pk3", {{"story.txt", "mine"}}));
    CHECK_THAT(shell.expect(2, "edit mod.pk3 --script dim.jsonl -o other.pk3").err, mentions("story.txt"));
    CHECK(contentOf(shell / "other.pk3") == other);
}
