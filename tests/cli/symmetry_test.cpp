// Mirrors, which repeat any operation, and the script forms of the shaping operations.
#include "operations/table.h"
#include "shell.h"
#include "support/defects.h"
#include "support/sketch.h"

#include <set>

using namespace sw;
using namespace sw::test;

namespace {

struct MirrorShell : Shell {
    SectorLevel made(const std::string& script) const {
        write("a.jsonl", script);
        expect(0, "edit --script a.jsonl -o out.level");
        CHECK(defects(level("out.level")) == kNoDefects);
        return level("out.level");
    }
    std::string refusalOf(int status, const std::string& script) const {
        write("a.jsonl", script);
        return expect(status, "edit --script a.jsonl -o out.level").err;
    }
};

/// Its walls with the heights before them, and its things but for the start, as a mirror shows them.
std::multiset<std::string> seenIn(const SectorLevel& level, const edit::Reflection& mirror) {
    std::multiset<std::string> seen;
    for (const auto& [id, sector] : level.sectors()) {
        for (const HalfEdge edge : level.edgesOf(id)) {
            const Segment image{mirror(level.segment(edge).from), mirror(level.segment(edge).to)};
            const Segment wall = mirror.reverses() ? image.reversed() : image;
            seen.insert(
                fmt::format("{} {} {} {}", describe(wall.from), describe(wall.to), sector.floor, sector.ceiling));
        }
    }
    for (const auto& [id, thing] : level.things())
        if (thing.type != doom::kPlayerStart)
            seen.insert(fmt::format("{} {} {}", describe(mirror(thing.at)), thing.type, mirror.ofAngle(thing.angle)));
    return seen;
}

const std::string kMirroredHall = R"({"op": "rectangle", "from": [-448,-512], "to": [576,512]}
{"op": "symmetry", "x": 64, "y": 0}
{"op": "draw", "points": [[192,128], [192,256], [320,256], [288,128]], "closed": true}
{"op": "sector", "at": [200,200], "floor": 64}
)";

} // namespace

TEST_CASE_METHOD(MirrorShell, "symmetry: what is drawn, stamped, placed, moved or deleted leaves a level symmetrical") {
    const std::string operation = GENERATE(
        as<std::string>(), R"({"op": "carve", "points": [[400,400], [400,464], [480,400]]})",
        R"({"op": "rectangle", "from": [0,300], "to": [128,400]})",
        R"({"op": "door", "from": [576,64], "to": [592,128]})",
        R"({"op": "staircase", "from": [240,416], "to": [240,256], "width": 32})",
        R"({"op": "staircase", "from": [576,256], "to": [704,384], "degrees": 90})",
        R"({"op": "corridor", "points": [[500,300], [700,300], [700,0]]})",
        R"({"op": "curve", "at": [192,200], "bulge": 24})", R"({"op": "inset", "at": [200,200]})",
        R"({"op": "outline", "at": [200,200], "distance": 8})",
        R"({"op": "stamp", "name": "crates", "at": [448,384], "degrees": 90})",
        R"({"op": "paste", "sectors": [200,200], "by": [160,64]})",
        R"({"op": "thing", "at": [400,64], "type": 3001, "angle": 45})",
        R"({"op": "move", "sectors": [200,200], "by": [32,16]})",
        R"({"op": "rotate", "sectors": [200,200], "degrees": 30})",
        R"({"op": "turn", "sectors": [200,200], "way": "left"})",
        R"({"op": "split", "at": [64,512], "near": [256,512]})", R"({"op": "delete", "sectors": [200,200]})",
        R"({"op": "delete", "vertices": [320,256]})", R"({"op": "raise", "part": "floor", "at": [200,200], "by": 8})",
        R"({"op": "thing", "at": [400,64], "type": 3001} {"op": "shift-things", "at": [400,64], "angle": 45})",
        R"({"op": "lift", "from": [128,160], "to": [192,224]})",
        R"({"op": "teleport", "from": [448,352], "to": [448,96]})",
        R"({"op": "grate", "from": [320,256], "to": [576,256]})",
        R"({"op": "join", "at": [[200,200], [-72,200]]} {"op": "move", "sectors": {"box": [180,100,340,300]}, "by": [32,0]})",
        R"({"op": "draw", "points": [[64,300], [128,350], [64,400]]}
                    {"op": "move", "lines": [96,325], "by": [16,-16]})",
        R"({"op": "draw", "points": [[64,300], [128,350], [64,400]]}
                    {"op": "rotate", "lines": [96,325], "degrees": 20})",
        R"({"op": "draw", "points": [[64,300], [128,350], [64,400]]}
                    {"op": "scale", "lines": [96,325], "x": 1.5, "y": 0.6})");
    INFO(operation);
    const SectorLevel after = made(kMirroredHall + operation);
    CHECK(seenIn(after, {}) != seenIn(made(kMirroredHall), {}));
    for (const edit::Reflection& mirror : edit::Mirrors{Point::units(64, 0), true, true}.reflections())
        CHECK(seenIn(after, mirror) == seenIn(after, {}));
}

TEST_CASE_METHOD(MirrorShell, "symmetry: half an outline makes a whole room, and what lies on the axis is made once") {
    const SectorLevel after = made(R"({"op": "symmetry", "x": 0}
{"op": "draw", "points": [[0,0], [256,0], [128,256], [0,256]]}
{"op": "thing", "at": [64,64]}
{"op": "thing", "at": [[0,128], [64,128]], "type": 3001}
{"op": "undo"}
{"op": "thing", "at": [0,128], "type": 3001}
{"op": "symmetry"}
{"op": "thing", "at": [32,200], "type": 3001})");
    CHECK(after.lines().size() == 4);
    CHECK(after.bounds() == Box{Point::units(-256, 0), Point::units(256, 256)});
    CHECK(after.things().size() == 3);
    CHECK(after.things()[after.playerStart()].at == Point::units(64, 64));
}

TEST_CASE_METHOD(MirrorShell, "symmetry: an edit whose image is refused is refused whole") {
    const std::string room = R"({"op": "rectangle", "from": [64,0], "to": [256,256]})";
    CHECK_THAT(refusalOf(1, room + R"({"op": "symmetry", "x": 0} {"op": "door", "from": [256,64], "to": [272,128]})"),
               mentions("in the mirror: a door must touch a room"));
    CHECK_THAT(refusalOf(1, R"({"op": "symmetry", "x": 30000})" + room), mentions("off the map"));
    CHECK_THAT(refusalOf(2, R"({"op": "symmetry", "x": true})"), mentions("line 1"));
}

TEST_CASE_METHOD(MirrorShell, "a script stamps a built-in prefab by its name, and any other by its file") {
    const std::string room = R"({"op": "rectangle", "from": [0,0], "to": [512,512]})";
    write("mine.level", contentOf(SECTORWRIGHT_SOURCE_DIR "/resources/prefabs/dais.level"));
    CHECK(made(room + R"({"op": "stamp", "name": "dais", "at": [256,256]})") ==
          made(room + R"({"op": "stamp", "file": "mine.level", "at": [256,256]})"));
    CHECK(level("out.level").sectors().size() == 4);
    CHECK_THAT(refusalOf(2, R"({"op": "stamp", "name": "throne", "at": [0,0]})"), mentions("alcove, altar"));
    CHECK_THAT(refusalOf(2, R"({"op": "stamp", "at": [0,0]})"), mentions("give either"));
}
