#include "formats/wad/wad.h"
#include "shell.h"
#include "support/defects.h"
#include "support/doom_engines.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("Doom engines walk a scripted level to its exit, unless its step is too high") {
    const Shell shell;
    shell.expect(0, "edit --script rooms.jsonl -o a.wad");
    CHECK(dsdaReachesExit(shell / "a.wad"));
    CHECK(chocolateDoomReachesExit(shell / "a.wad"));

    shell.write("raise.jsonl", R"({"op": "sector", "at": [400,128], "floor": 25})");
    shell.expect(0, "edit a.wad --script raise.jsonl -o a.wad");
    CHECK_FALSE(dsdaReachesExit(shell / "a.wad"));
    CHECK_FALSE(chocolateDoomReachesExit(shell / "a.wad"));
}

TEST_CASE("a script sets what it names, and undo takes back one operation") {
    const Shell shell;
    shell.write(
        "more.jsonl",
        "\xEF\xBB\xBF" + std::string(kTwoRooms) +
            R"({"op": "line", "at": [0,100], "middle": "gold", "tag": 5, "flags": 17})"
            "\r\n \r\n"
            R"({"op": "sector", "at": [32,32], "ceiling": 200, "special": 9, "tag": 4, "ceiling_material": "doom:F_SKY1"})"
            "\r"
            R"({"op": "sector", "at": [32,32], "ceiling": 300})"
            "\n"
            R"({"op": "thing", "at": [8,8], "type": 2014})"
            "\n"
            R"({"op": "Undo"})"
            "\n"
            R"({"op": "undo"})");
    shell.expect(0, "edit --script more.jsonl -o a.level");
    const SectorLevel level = shell.level("a.level");
    CHECK(level.sectors().size() == 3);
    CHECK(level.things().size() == 1);
    CHECK_FALSE(level.sectorAt(Point::units(128, 32)));
    const Sector& hall = level.sectors()[level.sectorAt(Point::units(32, 32))];
    CHECK(std::tuple(hall.ceiling, hall.special, hall.tag, hall.ceilingMaterial.text()) ==
          std::tuple(200, 9, 4, "doom:F_SKY1"));
    CHECK(level.sectors()[level.sectorAt(Point::units(400, 128))].floorMaterial == Material::builtIn("moss"));
    const HalfEdge west{level.linesIn(Box::around(Point::units(0, 100))).at(0)};
    CHECK(level.sidedef(west)->middle == Material::builtIn("gold"));
    CHECK(level.lines()[west.line].tag == 5);
    CHECK(level.lines()[west.line].flags == 17);
}

TEST_CASE("a script moves, deletes and joins, and a merged vertex stays merged in the file") {
    const Shell shell;
    shell.write("a.jsonl", R"({"op": "draw", "points": [[0,0], [-20,60], [40,100], [100,60], [80,0]], "closed": true}
{"op": "move", "vertices": [[40,100]], "by": [60,-40]})");
    shell.expect(0, "edit --script a.jsonl -o a.level");
    CHECK(shell.level("a.level").lines().size() == 4);
    CHECK(defects(shell.level("a.level")).empty());

    shell.write("b.jsonl", R"({"op": "draw", "points": [[40,-9], [40,99]]}
{"op": "join", "at": [[20,20], [60,20]]}
{"op": "delete", "vertices": [[0,0]]})");
    shell.expect(0, "edit a.level --script b.jsonl -o b.level");
    CHECK(shell.level("b.level").sectors().size() == 1);
    CHECK(shell.level("b.level").lines().size() == 6);

    shell.write("c.jsonl", R"({"op": "move", "vertices": [[7,7]], "by": [1,0]})");
    CHECK_THAT(shell.expect(1, "edit a.level --script c.jsonl -o c.level").err, mentions("no vertex at (7, 7)"));
}

TEST_CASE("a script can undo 10,000 operations in a row, and no more") {
    const Shell shell;
    std::string script;
    for (const char* line : {R"({"op": "thing", "at": [9,9], "type": 5})", R"({"op": "undo"})"})
        for (int count = 0; count < 10'001; ++count)
            script += std::string(line) + "\n";
    shell.write("a.jsonl", script);
    CHECK_THAT(shell.expect(1, "edit --script a.jsonl -o a.level").err,
               mentions("line 20002: undo refused: a script can go back at most 10000 operations"));
}

TEST_CASE("a script that changes nothing leaves a WAD as it was") {
    const Shell shell;
    shell.write("undone.jsonl", "{\"op\": \"thing\", \"at\": [0,0], \"type\": 5}\n{\"op\": \"undo\"}");
    shell.expect(0, "edit " + freedoomPath(1) + " --script undone.jsonl -o a.wad");
    CHECK((contentOf(shell / "a.wad") == contentOf(freedoomPath(1))));
}

TEST_CASE("a faulty or refused script line is named, and the output stays as it was") {
    const auto [status, line, expected] = GENERATE(table<int, const char*, const char*>({
        {2, R"({"op": "paint"})", "unknown operation \"paint\""},
        {2, R"({"op": "sector", "at": [1,1], "flor": 8})", "unknown key \"flor\""},
        {2, R"({"op": "sector", "floor": 8})", "\"at\" is missing"},
        {2, R"({"op": "sector", "at": [1,1], "light": 256})", "from 0 to 255"},
        {2, R"({"op": "draw", "points": [[0,0], [40000,0]]})", "from -32768 to 32767"},
        {2, R"({"op": "draw", "points": [0,0]})", "[x, y]"},
        {2, R"({"op": "draw", )", "cut short"},
        {2, "[7]", "expected an object"},
        {1, R"({"op": "sector", "at": [-5,-5], "floor": 8})", "sector refused: there is no sector at (-5, -5)"},
        {1, R"({"op": "line", "at": [64,128], "tag": 8})", "no line is within"},
        {1, R"({"op": "line", "at": [0,0], "tag": 8})", "several lines"},
        {1, R"({"op": "undo"})", "nothing to undo"},
    }));
    const Shell shell;
    shell.write("bad.jsonl", std::string("\n") + line + "\n");
    shell.write("out.level", "old");
    const Run run = shell.expect(status, "edit rooms.level --script bad.jsonl -o out.level");
    CHECK_THAT(run.err, mentions("bad.jsonl: line 2"));
    CHECK_THAT(run.err, mentions(expected));
    CHECK(contentOf(shell / "out.level") == "old");
}

TEST_CASE("--keep-going reports a refused operation and runs the rest") {
    const Shell shell;
    shell.write("a.jsonl", "{\"op\": \"undo\"}\n" + std::string(kTwoRooms));
    CHECK(shell.expect(0, "edit --script a.jsonl --keep-going -o a.level").err ==
          "warning: a.jsonl: line 1: undo refused: there is nothing to undo\n");
    CHECK(shell.level("a.level").sectors().size() == 3);
}

TEST_CASE("an edit into a WAD looks names up in the installed IWAD, under the WAD's own palette") {
    const Shell shell;
    shell.write("a.jsonl", std::string(kTwoRooms) + R"({"op": "line", "at": [0,100], "middle": "doom:STARTAN3"})");
    shell.expect(0, "edit --script a.jsonl -o a.wad");
    const formats::LevelFile plain = must(formats::LevelFile::open(shell / "a.wad"));
    std::vector lumps(plain.wad()->lumps().begin(), plain.wad()->lumps().end());
    lumps.push_back(*freedoomFile(2).wad()->find("PLAYPAL"));
    shell.write("a.wad", must(formats::encodeWad(lumps)));

    shell.write("b.jsonl", R"({"op": "line", "at": [100,256], "middle": "doom:NOSUCH"})");
    CHECK_THAT(shell.expect(0, "edit a.wad --script b.jsonl -o b.wad").err,
               mentions("NOSUCH") && !mentions("STARTAN3"));
    shell.write("c.jsonl", std::string(kTwoRooms) + R"({"op": "line", "at": [0,100], "middle": "doom:FLOOR4_8"})");
    CHECK_THAT(shell.expect(0, "edit --script c.jsonl -o c.wad").err,
               mentions("is a flat, not a texture") && mentions("(guessed)"));
    shell.expect(1, "edit --script c.jsonl -o c.wad --game doom2 --port vanilla");
    CHECK_THAT(shell.expect(0, "edit --script c.jsonl -o c.wad --port zdoom").err, !mentions("FLOOR4_8"));
}
