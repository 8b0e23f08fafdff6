#include "formats/text/level_text.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

using namespace sw;
using namespace sw::test;

namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

Result<Level> opened(std::string_view text) {
    const ScratchFolder folder;
    return firstLevelOf(folder.write("a.level", text));
}

} // namespace

TEST_CASE("version 1 levels read as they were meant, and are written back byte for byte") {
    const Level level = must(firstLevelOf(fixture("sectors-v1.level")));
    const SectorLevel& sectors = *level.sectorLevel();
    CHECK(level.name == "E1M1");
    CHECK(sectors.vertices().size() == 5);
    CHECK(sectors.vertices()[{300}].at == Point::nearest(512.25, 128));
    CHECK(sectors.sectors()[{2}] ==
          Sector{-16, 96, Material::texture(doomName("NUKAGE1")), Material::builtIn("slate"), 144, 7, 3});
    CHECK(sectors.sides()[{2}] == Sidedef{{2}, {}, {}, Material::builtIn("moss"), 8, -4});
    CHECK(sectors.lines()[{2}] == Linedef{{2}, {3}, {1}, {2}, 4, 52, 9});
    CHECK(sectors.things()[{0}] == Thing{Point::units(64, 128), 0, 1, 7});

    const Level maze = must(firstLevelOf(fixture("maze-v1.level")));
    CHECK(maze.maze()->width() == 7);
    CHECK(maze.maze()->at(1, 1) == Cell::PowerPellet);
    CHECK(maze.maze()->at(5, 2) == Cell::GhostDoor);
    CHECK(maze.maze()->at(2, 3) == Cell::Player);

    const ScratchFolder folder;
    CHECK(contentOf(folder.save("a.level", {{level}})) == contentOf(fixture("sectors-v1.level")));
    CHECK(contentOf(folder.save("b.LEVEL", {{maze}})) == contentOf(fixture("maze-v1.level")));
}

TEST_CASE("version 3 keeps the flat look, and older levels have pictures") {
    const Level level = must(firstLevelOf(fixture("flat-v3.level")));
    CHECK(level.asSectors().look() == LevelLook::Flat);
    CHECK(must(formats::levelText(level)) == contentOf(fixture("flat-v3.level")));
    CHECK(must(firstLevelOf(fixture("sectors-v1.level"))).asSectors().look() == LevelLook::Pictures);
}

TEST_CASE("the long names of a version 1 level are whole again, also where an edit had copied them") {
    const SectorLevel level =
        must(formats::parseLevel(R"({"format": "sectorwright-level", "version": 1, "kind": "sectors",
        "map_format": "udmf", "namespace": "zdoom", "vertices": [], "lines": [], "things": [],
        "sectors": [{"id": 0, "floor": 0, "ceiling": 128, "light": 160, "floor_material": "doom:tex~POK7"}],
        "sides": [{"id": 0, "sector": 0, "middle": "doom:tex~POK7", "upper": "doom:STARTAN3",
                   "extras": {"texturemiddle": "\"textures/Long_Name.png\"", "texturetop": "\"painted over\""}}]})"))
            .asSectors();
    CHECK(level.sides()[{0}].middle.text() == "doom:textures/Long_Name.png");
    CHECK(level.sides()[{0}].upper.text() == "doom:STARTAN3");
    CHECK(level.sides()[{0}].extras.empty());
    CHECK(level.sectors()[{0}].floorMaterial == level.sides()[{0}].middle);
    CHECK(must(formats::parseLevel(must(formats::levelText(Level{level})))).asSectors() == level);
}

TEST_CASE("every material that a version 1 level can name is still known") {
    const SectorLevel level = must(firstLevelOf(fixture("materials-v1.level"))).asSectors();
    CHECK(level.sides().size() == 17);
    CHECK(level.sides()[{16}].middle == Material::builtIn("switch"));
}

TEST_CASE("version 1 keeps a maze's rules, and what a UDMF map holds beyond Doom's records") {
    for (const char* name : {"rules-v1.level", "rules-v1.bin"})
        CHECK(must(firstLevelOf(fixture(name))).maze()->rules() == MazeRules::wave());

    const SectorLevel udmf = must(firstLevelOf(fixture("udmf-v1.level"))).asSectors();
    CHECK(udmf.hasHexenSpecials());
    CHECK(udmf.lines()[{0}].special == 243);
    CHECK(udmf.lines()[{0}].arguments[0] == 3);

    const ScratchFolder folder;
    const char* name = "rules-v1.level";
    CHECK(contentOf(folder.save(name, {{must(firstLevelOf(fixture(name)))}})) == contentOf(fixture(name)));
    CHECK(must(firstLevelOf(folder.save("a.level", {{{udmf}}}))).asSectors() == udmf);
}

TEST_CASE("the finest fractions, odd names and odd bytes in textures survive a .level") {
    Records records;
    records.vertices.add({{kMaxUnits * kUnit - 1, kMinUnits * kUnit + 1}});
    records.vertices.add({{1, -1}});
    records.sectors.add({.floorMaterial = Material::texture(DoomName{'a', '"', '\\', '\xE9', 0, 'x'}),
                         .ceilingMaterial = Material::texture(DoomName{})});
    const Level level{SectorLevel(records), "\"},\n*/ Ünï\\"};
    const ScratchFolder folder;
    CHECK(must(firstLevelOf(folder.save("a.level", {{level}}))) == level);
}

TEST_CASE("a .level reads the same however an editor saved it") {
    const std::string clean = contentOf(fixture("sectors-v1.level"));
    std::string utf16 = "\xFF\xFE";
    for (const char letter : clean)
        utf16 += {letter, 0};
    for (const std::string& text :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", ""), "\xEF\xBB\xBF\n\n" + clean, utf16})
        CHECK(must(opened(text)) == must(opened(clean)));
}

TEST_CASE("a faulty .level gets a message with the file, the place and the cause") {
    const auto [file, from, to, expected] = GENERATE(table<const char*, const char*, const char*, const char*>({
        {"sectors", R"("version": 1)", R"("version": 9, "new": 1)", "version 9 of the format"},
        {"sectors", R"("name")", R"("look": "plain", "name")", R"("look" takes "pictures" or "flat")"},
        {"sectors", "sectorwright-level", "tiled", "not a level"},
        {"sectors", R"("kind": "sectors")", R"("kind": "cave")", R"(not "cave")"},
        {"sectors", R"("things")", R"("thing")", R"(unknown key "thing")"},
        {"sectors", R"("id": 3, "x")", R"("id": 2, "x")", "line 10: vertex 2: an earlier vertex has the same id"},
        {"sectors", R"("id": 300)", R"("id": 4000000000)", "line 11: vertex record: \"id\" takes a whole number"},
        {"sectors", R"("to": 300)", R"("to": 299)", "line 28: linedef 7: \"to\" names vertex 299, which does not"},
        {"sectors", "512.25", "32768", "line 11: vertex 300: \"x\" takes coordinates from -32768 to 32767"},
        {"sectors", "512.25", "1e999", "line 11, column"},
        {"sectors", "-16", "-16.5", "line 15: sector 2: \"floor\" takes a whole number"},
        {"sectors", "144", "\"144\"", R"("light" takes a whole number from -32768 to 32767, not "144")"},
        {"sectors", R"("light": 144)", R"("lihgt": 144)", "line 15: sector 2: unknown key \"lihgt\""},
        {"sectors", R"("light": 144,)", "", "line 15: sector 2: \"light\" is missing"},
        {"sectors", R"("tag": 3)", R"("tag": 3, "tag": 4)", "\"tag\" is given twice"},
        {"sectors", "brick", "brik", "line 18: side 0: \"middle\" takes a material"},
        {"sectors", R"("x": 0, "y": 0})", R"("x": 0; "y": 0})", "line 7, column 21: not valid JSON"},
        {"sectors", R"("E1M1")", "[[[[[[[[[[[[[[[[[[[[", "nested deeper than the limit"},
        {"maze", "%o...G%", "%o.é.G%", "line 7: row 2: \"é\" in column 4 is not a cell"},
        {"maze", "%o...G%", "%o..G%", "line 7: row 2: it has 6 cells"},
        {"maze", "\"%o...G%\",", "", "5 to 255 rows, not 4"},
    }));
    const std::string message =
        errorOf(opened(replaced(contentOf(fixture(std::string(file) + "-v1.level")), from, to)));
    CHECK_THAT(message, mentions("a.level: "));
    CHECK_THAT(message, mentions(expected));
}

TEST_CASE("a missing, empty, foreign or truncated file is named as such") {
    const ScratchFolder folder;
    CHECK_THAT(errorOf(firstLevelOf(folder / "none.level")), mentions("none.level: cannot be read: No such file"));
    CHECK_THAT(errorOf(firstLevelOf(folder.path())), mentions("this folder holds no map"));
    CHECK_THAT(errorOf(opened("")), mentions("empty"));
    CHECK_THAT(errorOf(opened("GIF89a")), mentions("not a .level, a WAD, a PK3 or"));
    const std::string whole = contentOf(fixture("sectors-v1.level"));
    for (std::size_t size = 1; size < whole.size() - 1; size += 37)
        CHECK_THAT(errorOf(opened(whole.substr(0, size))), mentions("cut short"));
    std::filesystem::resize_file(folder.write("huge.wad", "PWAD"), formats::kMaxFileSize + 1);
    CHECK_THAT(errorOf(firstLevelOf(folder / "huge.wad")), mentions("larger than the limit"));
}

TEST_CASE("a write that fails gives the system's reason, and leaves the old file") {
    const ScratchFolder folder;
    const std::vector<formats::OutputLevel> two(2);
    CHECK_THAT(errorOf(formats::writeLevels(two, folder / "no/a.wad")), mentions("cannot be written: No such file"));
    CHECK_THAT(errorOf(formats::writeLevels(two, folder / "a.gif")), mentions("use .level, .wad"));
    CHECK_THAT(errorOf(formats::writeLevels(two, folder.write("a.level", "old"))), mentions("holds one level"));
    CHECK(contentOf(folder / "a.level") == "old");
}
