// What scripts can name and set. tests/ui/scripting_test.cpp compares operations with the window's commands.
#include "edit/field_edits.h"
#include "formats/wad/wad.h"
#include "operations/table.h"
#include "shell.h"

#include <fmt/format.h>

using namespace sw;
using namespace sw::test;

namespace {

/// Starts with the script of two rooms as `doom.level` and `udmf.wad`, and a Hexen-format map as `hexen.level`.
struct Scripting : Shell {
    Scripting() {
        expect(0, "edit --script rooms.jsonl -o doom.level");
        expect(0, "export doom.level --udmf -o udmf.wad");
        write("hexen.level", contentOf(fixture("hexen-v1.level")));
    }
    Level run(const std::string& input, std::string_view script) const {
        write("a.jsonl", script);
        expect(0, "edit " + input + " --script a.jsonl -o out.level");
        return must(firstLevelOf(*this / "out.level"));
    }
    SectorLevel sectors(const std::string& input, std::string_view script) const {
        return run(input, script).asSectors();
    }
};

/// Takes the place of a script, and notes the keys that an operation asks for.
struct KeyList {
    std::vector<std::string> keys;

    void required(std::string_view key, const auto&...) { keys.emplace_back(key); }
    void optional(std::string_view key, const auto&...) { keys.emplace_back(key); }
    void anyKind(const auto&) {}
    void source(const auto&) { keys.emplace_back("file"); }
    void prefab(const auto&) { keys.insert(keys.end(), {"name", "file"}); }
    void otherKeys(const auto&...) {}
};

/// Gives each field of one record a value that it does not have, and expects to read it back.
template <class Object>
void checkEveryField(const Scripting& shell, const std::string& input, std::string_view op, Object object) {
    using Record = std::remove_cvref_t<decltype(*edit::recordOf(SectorLevel(), object))>;
    using Type = profile::Field::Type;
    const SectorLevel before = shell.sectors(input, "");
    std::string script = fmt::format(R"({{"op": "{}", "at": {{"numbers": [0]}})", op);
    std::vector<std::pair<profile::Field, FieldValue>> wanted;
    for (const profile::Field& field : before.profile().fieldsOf(kindOf<Record>())) {
        const bool lacksLineTag = op == "line" && field.key == "id" && before.dialect().format == MapFormat::Hexen;
        if (field.key == "twosided" || lacksLineTag)
            continue;
        if (field.type == Type::Text) {
            script += fmt::format(R"(, "{}": "a \"b\";")", field.key);
            wanted.emplace_back(field, std::string(R"(a "b";)"));
        } else if (field.type == Type::Texture || field.type == Type::Flat) {
            script += fmt::format(R"(, "{}": "doom:OTHER")", field.key);
            wanted.emplace_back(field, *Material::parse("doom:OTHER"));
        } else {
            const double old = numberOf(*edit::recordOf(before, object), field, before.dialect());
            const bool isFlag = field.type == Type::Flag;
            const double value = isFlag ? 1 - old : old + 1;
            script +=
                fmt::format(R"(, "{}": {})", field.key, isFlag ? fmt::to_string(value != 0) : fmt::to_string(value));
            wanted.emplace_back(field, value);
        }
    }
    const SectorLevel after = shell.sectors(input, script + "}");
    REQUIRE_FALSE(wanted.empty());
    for (const auto& [field, value] : wanted) {
        INFO(input << ": " << op << " " << field.key);
        CHECK((valueOf(*edit::recordOf(after, object), field, after.dialect()) == value));
    }
}

} // namespace

TEST_CASE("the manual has a row for each operation, with each of its keys") {
    const std::string manual = contentOf(SECTORWRIGHT_SOURCE_DIR "/docs/scripts.md");
    for (const std::string_view name : operations::OperationTable::kNames) {
        INFO(name);
        CHECK(std::ranges::count(operations::OperationTable::kNames, name) == 1);
        const std::size_t start = manual.find(fmt::format("\n| `{}` |", name));
        REQUIRE(start != std::string::npos);
        const std::string row = manual.substr(start, manual.find('\n', start + 1) - start);
        KeyList list;
        operations::OperationTable::find(name, [&](auto entry) { entry.list(list); });
        for (const std::string& key : list.keys)
            if (!key.starts_with("arg") &&
                !(key.ends_with("_material") && row.find("*materials*") != std::string::npos))
                CHECK_THAT(row, mentions("`" + key + "`"));
    }
}

TEST_CASE("the manual's scripts run, and leave levels without errors") {
    const Shell shell;
    const QStringList parts =
        QString::fromStdString(contentOf(SECTORWRIGHT_SOURCE_DIR "/docs/scripts.md")).split("```json");
    REQUIRE(parts.size() == 3);
    shell.write("a.jsonl", parts[1].section("```", 0, 0).toStdString());
    CHECK(shell.expect(0, "edit --script a.jsonl -o a.wad").err.empty());
    shell.write("b.jsonl", parts[2].section("```", 0, 0).toStdString());
    shell.expect(0, "edit --script b.jsonl -o b.bin");
    CHECK(must(firstLevelOf(shell / "b.bin")).maze()->rules().lives == 5);
}

TEST_CASE_METHOD(Scripting, "a script sets every field that the Inspector has, in each format") {
    write("zdoom.wad", [&] {
        const std::string text = R"(namespace="zdoom";
vertex{x=0;y=0;} vertex{x=0;y=99;} vertex{x=99;y=0;}
linedef{v1=0;v2=1;sidefront=0;} linedef{v1=1;v2=2;sidefront=1;} linedef{v1=2;v2=0;sidefront=2;}
sidedef{sector=0;} sidedef{sector=0;} sidedef{sector=0;}
sector{heightceiling=99;texturefloor="A";textureceiling="A";} thing{x=9;y=9;type=1;})";
        const std::vector<formats::Lump> lumps{
            {doomName("MAP01"), {}}, {doomName("TEXTMAP"), text}, {doomName("ENDMAP"), {}}};
        return must(formats::encodeWad(lumps));
    }());
    for (const char* input : {"doom.level", "doom.level --port mbf21", "hexen.level", "udmf.wad", "zdoom.wad"}) {
        checkEveryField(*this, input, "vertex", VertexId{0});
        checkEveryField(*this, input, "line", LineId{0});
        checkEveryField(*this, input, "side", HalfEdge{{0}, false});
        checkEveryField(*this, input, "sector", SectorId{0});
        checkEveryField(*this, input, "change-thing", ThingId{0});
    }
    const SectorLevel level = sectors(
        "zdoom.wad",
        R"({"op": "sector", "at": [9,9], "lightcolor": "#ff8000", "texturefloor": "doom:textures/long_name.png"})");
    CHECK(level.sectors()[{0}].extras.number("lightcolor") == 0xFF8000);
    CHECK(level.sectors()[{0}].floorMaterial.text() == "doom:textures/long_name.png");
}

TEST_CASE_METHOD(Scripting, "places, numbers and a box name the same records, and each only once") {
    const SectorLevel byPlaces =
        sectors("doom.level", R"({"op": "shift", "at": [[400,128], [600,128], [401,128]], "floor": 8})");
    CHECK(byPlaces.sectors()[byPlaces.sectorAt(Point::units(400, 128))].floor == 24);
    CHECK(byPlaces.sectors()[byPlaces.sectorAt(Point::units(32, 128))].floor == 0);
    CHECK(sectors("doom.level", R"({"op": "shift", "at": {"numbers": [2, 1, 2]}, "floor": 8})") == byPlaces);
    CHECK(sectors("doom.level", R"({"op": "shift", "at": {"box": [200,0,700,300]}, "floor": 8})") == byPlaces);

    // Numbers close up after a deletion, as they do in a WAD.
    const SectorLevel level =
        sectors("doom.level", R"({"op": "thing", "at": [[64,200], [96,200]], "type": 2014, "ambush": true}
{"op": "delete", "things": [66,200]}
{"op": "change-thing", "at": {"numbers": [1]}, "type": 2015, "y": 180})");
    REQUIRE(level.things().size() == 2);
    const Thing& thing = level.things()[{2}];
    CHECK(std::tuple(thing.type, thing.at, thing.flags) == std::tuple(2015, Point::units(96, 180), 15));
}

TEST_CASE_METHOD(Scripting, "the fields of one operation are set together") {
    const SectorLevel level =
        sectors("doom.level", R"({"op": "sector", "at": [32,32], "heightfloor": 200, "heightceiling": 300}
{"op": "vertex", "at": [640,192], "x": 512, "y": 300})");
    CHECK(level.sectors()[level.sectorAt(Point::units(32, 32))].floor == 200);
    CHECK(level.vertices().size() == this->level("doom.level").vertices().size());
}

TEST_CASE_METHOD(Scripting, "with Hexen's specials, special and action set the same field") {
    const SectorLevel level = sectors(
        "hexen.level", R"({"op": "line", "at": [0,99], "special": 12, "arg1": 16, "activation": "Player using"})");
    CHECK(std::tuple(level.lines()[{0}].special, level.lines()[{0}].arguments[1], level.lines()[{0}].flags) ==
          std::tuple(12, 16, 0x401));
    CHECK(sectors("hexen.level", R"({"op": "line", "at": [0,99], "action": 12, "arg1": 16, "activation": 1})") ==
          level);
}

TEST_CASE_METHOD(Scripting, "a picked special is ready to work") {
    const SectorLevel level = sectors("hexen.level", R"({"op": "pick", "lines": [0,99], "number": 12})");
    const Linedef& door = level.lines()[{0}];
    CHECK(door.special == 12);
    CHECK(door.arguments[1] > 0);
    CHECK(door.flags != this->level("hexen.level").lines()[{0}].flags);
}

TEST_CASE_METHOD(Scripting, "further UDMF keys are set and removed, and their text stays text") {
    write("a.jsonl", R"({"op": "sector", "at": [32,32], "extra": {"user_a": 1.5, "User_B": "x\"; }", "user_c": true}}
{"op": "sector", "at": [32,32], "extra": {"user_c": null}})");
    expect(0, "edit udmf.wad --script a.jsonl -o out.wad");
    const SectorLevel written = level("out.wad");
    CHECK(written.sectors()[{0}].extras == Extras({{"user_a", "1.5"}, {"user_b", R"("x\"; }")"}}));
}

TEST_CASE_METHOD(Scripting, "a script pastes from a file, which is sought beside the script") {
    std::filesystem::create_directory(*this / "parts");
    write("parts/room.level", contentOf(*this / "doom.level"));
    write("parts/a.jsonl", R"({"op": "paste", "file": "room.level"}
{"op": "paste", "file": "room.level", "sectors": [400,128], "by": [0,1000]})");
    expect(0, "edit --script parts/a.jsonl -o out.level");
    const SectorLevel pasted = level("out.level");
    CHECK(pasted.sectors().size() == 4);
    CHECK(pasted.sectors()[pasted.sectorAt(Point::units(400, 1128))].floor == 16);
}

TEST_CASE_METHOD(Scripting, "a script replaces, fixes, scales, flips, merges and tells the port") {
    const SectorLevel level = sectors("doom.level", R"({"op": "replace", "find": "flat", "old": "moss", "with": "gold"}
{"op": "thing", "at": [[-900,0], [-900,900], [2000,0]], "type": 2014}
{"op": "fix", "kind": "thing-outside", "box": [-1000,-1000,0,1000]}
{"op": "scale", "vertices": [[640,64], [640,192]], "y": 2}
{"op": "flip", "at": [256,128]}
{"op": "merge", "at": [[400,128], [600,128]]}
{"op": "replace-field", "in": "sectors", "field": "lightlevel", "old": 254, "compare": ">", "with": 99}
{"op": "target", "port": "Boom"})");
    CHECK(level.things().size() == 2);
    CHECK(level.sectors().size() == 2);
    CHECK(level.sectors()[level.sectorAt(Point::units(635, 240))].floorMaterial == Material::builtIn("gold"));
    const SectorLevel old = this->level("doom.level");
    const LineId flipped = old.linesIn(Box::around(Point::units(256, 128))).at(0);
    CHECK(level.segment(flipped) == old.segment(flipped).reversed());
    CHECK(level.sectors()[level.sectorAt(Point::units(400, 128))].light == 99);
    CHECK(level.dialect().target.port == "boom");
}

TEST_CASE_METHOD(Scripting, "a script sets a maze's presets, times and extras") {
    const auto rulesAfter = [&](const std::string& keys) {
        return run("", "{\"op\": \"maze\"}\n{\"op\": \"rules\", " + keys + "}").maze()->rules();
    };
    CHECK(rulesAfter(R"("preset": "arcade")") == MazeRules::arcade());
    CHECK(rulesAfter(R"("preset": "full-arcade")") == MazeRules::fullArcade());
    CHECK(rulesAfter(R"("preset": "arcade", "fruit": true, "fright_seconds": 2, "scatter_seconds": 1)") ==
          MazeRules{.frightSeconds = 2, .periodSeconds = {1, 20, 1, 20, 1, 20, 1}, .fruit = true});
    CHECK(rulesAfter(R"("cycle": 2, "chase_seconds": 99)").periodSeconds ==
          std::array<std::uint8_t, kPeriods>{7, 20, 7, 99, 5, 20, 5});
}

TEST_CASE_METHOD(Scripting, "a script starts a maze, edits one from any file, and undoes its conversion") {
    CHECK(*run("", R"({"op": "maze", "width": 9})").maze() ==
          Maze::walled(9, Maze::kDefaultHeight).withRules(MazeRules::fullArcade()));
    expect(0, "export maze.level -o a.lay");
    const Level edited = run("a.lay", R"({"op": "paint-cells", "at": [[1,0], [3,4]], "cell": "empty"}
{"op": "fix", "kind": "lone-opening"}
{"op": "rules", "preset": "wave", "ghosts": 2, "behaviour": "shy"}
{"op": "to-sectors"}
{"op": "sector", "at": [96,96], "light": 99}
{"op": "undo"}
{"op": "undo"})");
    REQUIRE(edited.maze());
    CHECK(edited.maze()->find(Cell::Wall) == must(firstLevelOf(*this / "maze.level")).maze()->find(Cell::Wall));
    CHECK(edited.maze()->rules().lockstep);
    CHECK(edited.maze()->rules().ghosts[1].behaviour == Behaviour::Shy);
}

TEST_CASE_METHOD(Scripting, "a key, a value or a name that does not fit gets a message with its cause") {
    const std::vector<std::tuple<int, std::string, const char*, const char*>> faults{
        {2, "doom.level", R"({"op": "side", "at": [0,99], "offset": 1})", R"(unknown key "offset")"},
        {2, "doom.level", R"({"op": "side", "at": [0,99], "offsetx": [1]})", "a number, true, false or text"},
        {2, "doom.level", R"({"op": "side", "at": [0,99], "offsetx": 1, "offsetx": 2})", "given twice"},
        {2, "doom.level", R"({"op": "delete"})", R"("vertices" is missing)"},
        {2, "doom.level", R"({"op": "delete", "lines": [0,99], "things": [0,0]})", "only one of"},
        {2, "doom.level", R"({"op": "delete", "lines": {"numbers": [-1]}})", "whole numbers from 0"},
        {2, "doom.level", R"({"op": "delete", "lines": {"box": [1,2]}})", "four numbers"},
        {2, "doom.level", R"({"op": "delete", "lines": 3})", R"({"numbers": [...]})"},
        {2, "doom.level", R"({"op": "turn", "lines": [0,99], "way": "up"})", "one of left, right"},
        {2, "doom.level", R"({"op": "paste", "file": "none.level"})", "none.level"},
        {2, "maze.level", R"({"op": "paste-cells", "at": [0,0], "rows": ["%%", "%"]})", "row 2 has 1 cells"},
        {2, "maze.level", R"({"op": "flood-cells", "at": [1.5,0], "cell": "wall"})", "[column, row]"},
        {1, "doom.level", R"({"op": "sector", "at": [9,9], "gravity": 0.5})", R"(has no field "gravity")"},
        {1, "doom.level", R"({"op": "sector", "at": [9,9], "extra": {"user_a": 1}})", "only a UDMF map"},
        {1, "udmf.wad", R"({"op": "sector", "at": [9,9], "extra": {"id": 1}})", "a field of its own"},
        {1, "doom.level", R"({"op": "side", "at": [0,99], "offsetx": 40000})", "from -32768 to 32767"},
        {1, "doom.level", R"({"op": "side", "at": [0,99], "offsetx": true})", "is no flag"},
        {1, "doom.level", R"({"op": "side", "at": [0,99], "texturetop": "mos"})", "takes a material"},
        {1, "doom.level", R"({"op": "side", "at": [0,99], "side": "back"})", "has a sidedef on that side"},
        {1, "doom.level", R"({"op": "line", "at": [0,99], "action": 1})", "Doom's specials"},
        {1, "hexen.level", R"({"op": "line", "at": [0,99], "special": 256})", "from 0 to 255"},
        {1, "hexen.level", R"({"op": "line", "at": [0,99], "tag": 1})", "gets its tag from a special"},
        {1, "doom.level", R"({"op": "flip", "at": {"numbers": [99]}})", "there is no line 99"},
        {1, "doom.level", R"({"op": "cut", "sectors": {"box": [0,0,9,9]}})", "no sector lies wholly in the box"},
        {1, "doom.level", R"({"op": "align", "at": [0,99], "part": "upper"})", "no such part"},
        {1, "doom.level", R"({"op": "door", "from": [0,0], "to": [0,64]})", "has no area"},
        {1, "doom.level", R"({"op": "fix", "kind": "no-start"})", "no problem of the kind"},
        {1, "doom.level", R"({"op": "generate"})", "would replace all"},
        {1, "doom.level", R"({"op": "pick", "things": [32,128], "number": 1})", R"(no field "special")"},
        {1, "doom.level", R"({"op": "pellets"})", "it is for mazes"},
        {1, "maze.level", R"({"op": "fill", "at": [0,0]})", "this is a maze"},
        {1, "maze.level", R"({"op": "paint-cells", "at": [7,0], "cell": "wall"})", "outside the maze"},
        {1, "maze.level", R"({"op": "rules", "ghost": 5, "speed": 20})", "there is no ghost 5"},
    };
    for (const auto& [status, input, line, cause] : faults) {
        INFO(line);
        write("a.jsonl", line);
        CHECK_THAT(expect(status, "edit " + input + " --script a.jsonl -o out.level").err,
                   mentions("a.jsonl: line 1: ") && mentions(cause));
    }
    CHECK_FALSE(has("out.level"));
}

TEST_CASE("a script converts the map, and its specials with it") {
    const Scripting shell;
    const SectorLevel level = shell.sectors("", R"({"op": "rectangle", "from": [0,0], "to": [256,256]}
        {"op": "line", "at": [0,128], "special": 11}
        {"op": "convert", "to": "hexen"})");
    CHECK(level.dialect().format == MapFormat::Hexen);
    CHECK(level.lines()[level.linesIn(Box::around(Point::units(0, 128))).at(0)].special == 243);
}

TEST_CASE("a script's paste from another format translates its specials") {
    const Scripting shell;
    shell.write("doom.jsonl", R"({"op": "rectangle", "from": [0,0], "to": [256,256]}
        {"op": "line", "at": [0,128], "special": 11})");
    shell.expect(0, "edit --script doom.jsonl -o doom.level");
    const SectorLevel level = shell.sectors("", R"({"op": "convert", "to": "hexen"}
        {"op": "paste", "file": "doom.level"})");
    CHECK(level.lines()[level.linesIn(Box::around(Point::units(0, 128))).at(0)].special == 243);
}
