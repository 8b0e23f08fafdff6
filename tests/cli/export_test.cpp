#include "formats/wad/wad.h"
#include "shell.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("errors stop an export but not a save, and --force overrides them") {
    const Shell shell;
    shell.write("room.jsonl", kTwoRooms.substr(0, kTwoRooms.find('\n')));
    CHECK_THAT(shell.expect(0, "edit --script room.jsonl -o a.level").err, mentions("no player start"));
    for (const std::string output : {"a.wad", "a.bin", "a.hex", "a.h"}) {
        CHECK_THAT(shell.expect(1, "export a.level -o " + output).err, mentions("no player start"));
        CHECK_FALSE(shell.has(output));
        shell.expect(0, "export a.level --force -o " + output);
        CHECK(shell.has(output));
    }
}

TEST_CASE("no command loses the maps or lumps of an input") {
    const Shell shell;
    shell.expect(0, "export rooms.level maze.level -o two.wad");
    const formats::LevelFile two = must(formats::LevelFile::open(shell / "two.wad"));
    std::vector<formats::Lump> lumps(two.wad()->lumps().begin(), two.wad()->lumps().end());
    lumps.push_back({doomName("README"), "hello"});
    const std::string before = must(formats::encodeWad(lumps));
    shell.write("two.wad", before);
    std::filesystem::create_symlink("two.wad", shell / "link.wad");

    CHECK_THAT(shell.expect(2, "export two.wad -o a.level").err, mentions("--map"));
    shell.expect(2, "export rooms.level maze.level -o rooms.level");
    CHECK_THAT(shell.expect(2, "export two.wad --map E1M1 -o link.wad").err, mentions("also an input"));
    shell.expect(2, "export two.wad rooms.level -o ./two.wad");
    CHECK((contentOf(shell / "two.wad") == before));

    for (const std::string command :
         {"export rooms.level", "edit --script rooms.jsonl", "edit rooms.level --script rooms.jsonl"})
        CHECK_THAT(shell.expect(2, command + " -o two.wad").err, mentions("README"));
    CHECK((contentOf(shell / "two.wad") == before));
    shell.expect(0, "export two.wad -o copy.wad");
    shell.expect(0, "export two.wad -o copy.wad");
    shell.expect(0, "export rooms.level --force -o copy.wad");
    CHECK(must(formats::LevelFile::open(shell / "copy.wad.bak")).wad()->find("README"));
    shell.expect(0, "export maze.level -o copy.wad");

    shell.expect(0, "export two.wad -o two.wad");
    CHECK((contentOf(shell / "two.wad") == before));
    shell.write("light.jsonl", R"({"op": "sector", "at": [32,32], "light": 7})");
    CHECK_THAT(shell.expect(0, "edit two.wad --script light.jsonl -o two.wad").err, mentions("taking the first, E1M1"));
    CHECK((contentOf(shell / "two.wad.bak") == before));
    const formats::LevelFile after = must(formats::LevelFile::open(shell / "two.wad"));
    CHECK(must(after.load(0)).asSectors().sectors()[{0}].light == 7);
    CHECK(must(after.load(1)) == must(two.load(1)));
    CHECK(after.wad()->find("README")->data == "hello");

    shell.expect(0, "export two.wad --map map01 -o one.wad");
    CHECK(must(formats::LevelFile::open(shell / "one.wad")).wad()->lumps().size() == 11);
}

TEST_CASE("odd names stay text in files, messages and exports, in the C locale") {
    const Shell shell;
    const std::string name = GENERATE("-o \"a\" 'b'", "{} {0} %1 %s <b>&amp;", "уровень 迷路", "$(x) `y` ; *");
    const std::string title = "*/ \"\\ " + name;
    shell.save(name + ".level", {{Level{shell.level("rooms.level"), title}}});
    const auto run = [&](const std::vector<std::string>& arguments) {
        return runIn(shell, SECTORWRIGHT_CLI, arguments);
    };
    for (const char* ending : {"2.level", "2.wad", "2.bin", "2.hex", "2.h"}) {
        const std::string output = name + ending;
        CHECK(run({"export", "--output=" + output, "--", name + ".level"}).status == 0);
        CHECK(shell.has(output));
    }
    CHECK(must(firstLevelOf(shell / (name + "2.level"))).name == title);
    const std::string header = contentOf(shell / (name + "2.h"));
    CHECK(header.find("*/") == header.rfind("*/"));
    CHECK(header.find_first_of("\"'$%`\\") == std::string::npos);
    const auto info = jsonOf(run({"info", "--json", "--", name + ".level"}));
    CHECK(info["levels"][0]["name"].toString().toStdString() == title);
    CHECK_THAT(run({"info", "--", name + ".gone"}).err, mentions(name + ".gone"));
}

TEST_CASE("--map-format converts in each direction, for the port that is told, and lists what is lost") {
    const Shell shell;
    shell.expect(0, "edit --script rooms.jsonl -o a.wad");
    CHECK_THAT(shell.expect(0, "export a.wad -o u.wad --map-format udmf").err, mentions("need --port dsda"));
    CHECK(shell.expect(0, "export u.wad -o d.wad --udmf --port dsda").err.empty());
    CHECK(shell.level("d.wad").dialect().udmfNamespace == "dsda");
    shell.expect(0, "export d.wad -o h.wad --map-format hexen");
    CHECK(shell.level("h.wad").dialect().format == MapFormat::Hexen);
    shell.expect(0, "export h.wad -o b.wad --map-format doom");
    CHECK(shell.level("b.wad").records() == shell.level("a.wad").records());

    shell.write("script.jsonl", R"({"op": "line", "at": [256,128], "action": 80, "arg0": 1})");
    shell.expect(0, "edit h.wad --script script.jsonl -o s.wad");
    CHECK_THAT(shell.expect(0, "export s.wad -o s.level --map-format doom").err, mentions("removed: 80 (linedef"));
    CHECK_THAT(shell.expect(1, "export a.wad -o x.wad --udmf --port boom").err, mentions("those that do: dsda, zdoom"));
    shell.expect(2, "export a.wad -o x.wad --map-format quake");
    shell.expect(2, "export a.wad -o x.wad --map-format doom --udmf");
}

TEST_CASE("--udmf converts a WAD, whose map then keeps that format through edits and a .level") {
    const Shell shell;
    shell.expect(0, "edit --script rooms.jsonl -o a.wad");
    shell.expect(0, "export a.wad -o u.wad --udmf");
    CHECK(shell.level("u.wad").lines() == shell.level("a.wad").lines());
    shell.write("light.jsonl", R"({"op": "sector", "at": [400,128], "light": 96})");
    shell.expect(0, "edit u.wad --script light.jsonl -o u.level");
    shell.expect(0, "export u.level -o v.wad");
    CHECK_THAT(shell.expect(0, "info v.wad --json").out, mentions(R"("map_format": "UDMF")"));
    CHECK_THAT(shell.expect(2, "export a.wad -o a.bin --udmf").err, mentions("--udmf writes a .wad"));

    shell.write("action.jsonl", R"({"op": "line", "at": [512,128], "action": 243, "arg0": 1})");
    CHECK_THAT(shell.expect(1, "edit v.wad --script action.jsonl -o w.wad").err, mentions("has Doom's specials"));
}

TEST_CASE("an export that does not fit leaves the WAD and its backup as they were") {
    const Shell shell;
    Records records = shell.level("rooms.level").records();
    while (records.sectors.size() <= 0x7FFF)
        records.sectors.add({});
    shell.save("large.level", {{{SectorLevel(records)}}});
    shell.expect(0, "export rooms.level -o a.wad");
    const std::string first = contentOf(shell / "a.wad");
    shell.expect(0, "export maze.level -o a.wad");
    CHECK_THAT(shell.expect(1, "export large.level -o a.wad").err, mentions("32768 sectors"));
    CHECK((contentOf(shell / "a.wad.bak") == first));
    CHECK(shell.level("a.wad").sectors().size() == 2);
}
