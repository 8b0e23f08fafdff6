// A UDMF map's ZNODES, and the extended nodes of a large binary map.
#include "bsp/builder.h"
#include "formats/wad/gl_node_lump.h"
#include "formats/wad/node_lumps.h"
#include "gl_node_judge.h"
#include "support/as_udmf.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/random_levels.h"
#include "wad_files.h"

#include <set>

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

std::string listed(const GlFaults& faults) {
    std::string text;
    for (const auto& [fault, count] : faults)
        text += fmt::format("{} ({} times)\n", fault, count);
    return text;
}

LevelFile udmfWadOf(const SectorLevel& level) {
    return wadOf(asUdmf({level}));
}

GlVerdict verdictOn(const LevelFile& file, std::size_t map = 0) {
    const std::vector<Lump> lumps = file.wad()->lumpsOf(file.wad()->maps()[map]);
    const Lump* nodes = findLump(lumps, "ZNODES");
    REQUIRE(nodes);
    return judgeGlNodes(must(file.load(map)).asSectors(), nodes->data);
}

std::string allGlFaults(const LevelFile& file) {
    const GlVerdict verdict = verdictOn(file);
    return listed(verdict.ofShape) + listed(verdict.ofFit);
}

/// A room with a slanted pillar, whose sides split the walls between whole units.
Sketch roomWithSlantedPillar() {
    return Sketch().sector({rectangle(0, 0, 500, 400), points({{200, 100}, {310, 171}, {183, 260}})});
}

} // namespace

TEST_CASE("our GL nodes and zdbsp's have closed, convex subsectors in the right sectors, on every Freedoom map") {
    // These have lines that cross, overlap, or name a sector that they do not face.
    const std::set<std::string> imperfect{"E1M6", "E3M6", "MAP20"};
    std::vector<OutputLevel> levels;
    for (const Level& map : freedoomMaps())
        levels.push_back({asUdmf(map)});
    const ScratchFolder folder;
    folder.save("ours.wad", levels);
    REQUIRE(runIn(folder, "zdbsp", {"--extended", "--no-prune", "-o", "zdbsp.wad", "ours.wad"}).status == 0);
    for (const char* name : {"ours.wad", "zdbsp.wad"}) {
        const LevelFile file = must(LevelFile::open(folder / name));
        REQUIRE(file.levels().size() == 68);
        for (std::size_t map = 0; map < levels.size(); ++map) {
            CAPTURE(name, levels[map].level.name);
            const GlVerdict verdict = verdictOn(file, map);
            CHECK_THAT(listed(verdict.ofShape), Catch::Equals(""));
            if (!imperfect.contains(levels[map].level.name))
                CHECK_THAT(listed(verdict.ofFit), Catch::Equals(""));
        }
    }
}

TEST_CASE("the judge of GL nodes sees a corner that is out of place, and nodes of other sectors") {
    const SectorLevel level = roomWithSlantedPillar().level();
    const LevelFile file = udmfWadOf(level);
    REQUIRE_THAT(allGlFaults(file), Catch::Equals(""));
    Bytes bent = lumpOf(file, "ZNODES");
    constexpr std::size_t kFirstNewVertex = 12;
    bent.replace(kFirstNewVertex, 8, Bytes("\0\0\xE6\0\0\0\xB4\0", 8)); // To (230, 180), within the pillar.
    CHECK_THAT(allGlFaults(withLump(file, "ZNODES", bent)), mentions("not convex") && mentions("leaves its line"));

    Records mixed = Sketch().sector({rectangle(0, 0, 64, 64)}).records();
    const Bytes nodes = lumpOf(udmfWadOf(SectorLevel(mixed)), "ZNODES");
    for (SideId side{0}; side.value < mixed.sides.size(); ++side.value)
        mixed.sides.modify(side).sector = mixed.sectors.add({});
    const LevelFile parted = udmfWadOf(SectorLevel(mixed));
    // Each wall in turn is the first seg, and only the western one names the sector that is found from the middle.
    int wrong = 0;
    constexpr std::size_t kFirstSeg = 24;
    constexpr std::size_t kSegBytes = 11;
    Bytes turned = nodes;
    for (int turn = 0; turn < 4; ++turn) {
        const auto segs = turned.begin() + kFirstSeg;
        std::rotate(segs, segs + kSegBytes, segs + 4 * kSegBytes);
        wrong += allGlFaults(withLump(parted, "ZNODES", turned)) == "a subsector is in the wrong sector (1 times)\n";
    }
    CHECK(wrong == 3);
}

TEST_CASE("random rooms get faultless GL nodes") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        REQUIRE_THAT(allGlFaults(udmfWadOf(randomRooms(dice))), Catch::Equals(""));
    }
}

TEST_CASE("lines that cross, overlap, lack sides or have no length still get closed, convex subsectors") {
    for (unsigned seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        REQUIRE_THAT(listed(verdictOn(udmfWadOf(randomTangle(dice))).ofShape), Catch::Equals(""));
    }
}

TEST_CASE("lines that miss each other by a coordinate's step still get closed, convex subsectors") {
    for (unsigned seed = 0; seed < 2000; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Records records = randomTangle(dice).records();
        for (VertexId id{0}; id.value < records.vertices.size(); ++id.value)
            records.vertices.modify(id).at = records.vertices[id].at + Point{dice.whole(0, 1), dice.whole(0, 1)};
        const SectorLevel level(records);
        REQUIRE_THAT(listed(judgeGlNodes(level, glNodeLump(level, bsp::build(level))).ofShape), Catch::Equals(""));
    }
}

TEST_CASE("ZNODES are in the first format that holds the map") {
    const auto formatOf = [](const Sketch& sketch) {
        const SectorLevel level = sketch.level();
        const Bytes lump = glNodeLump(level, bsp::build(level));
        const GlVerdict verdict = judgeGlNodes(level, lump);
        CHECK_THAT(listed(verdict.ofShape) + listed(verdict.ofFit), Catch::Equals(""));
        return lump.substr(0, 4);
    };
    CHECK(formatOf(Sketch()) == "XGLN");
    CHECK(formatOf(roomWithSlantedPillar()) == "XGLN");
    CHECK(formatOf(Sketch().sector({rectangle(-512, -512, 512, 512), circle(256, 100)})) == "XGL3");
    CHECK(
        formatOf(Sketch()
                     .sector({points({{kMinUnits, kMinUnits}, {kMinUnits, kMaxUnits}, {kMaxUnits, kMaxUnits - 1}})})
                     .sector({points({{kMinUnits, kMinUnits}, {kMaxUnits, kMaxUnits - 1}, {kMaxUnits, kMinUnits}})})) ==
        "XGL3");
    Sketch squares; // The last line's number is XGLN's mark of a miniseg.
    for (int index = 0; index < 128 * 128; ++index)
        squares.sector({rectangle(index % 128 * 16, index / 128 * 16, index % 128 * 16 + 8, index / 128 * 16 + 8)});
    CHECK(formatOf(squares) == "XGL2");
}

TEST_CASE("the floor round a self-referencing sector stays in the room's sector") {
    std::vector<Point> hole = rectangle(100, 100, 200, 200);
    std::ranges::reverse(hole);
    Records records =
        Sketch().sector({rectangle(0, 0, 300, 300), hole}).sector({rectangle(100, 100, 200, 200)}).records();
    const SectorLevel plain(records);
    for (const auto& [id, line] : plain.lines())
        if (line.back)
            records.sides.modify(line.front).sector = records.sides.modify(line.back).sector = {1};
    const SectorLevel tricked(records);
    const bsp::GlNodes nodes = bsp::glNodes(tricked, bsp::build(tricked));
    CHECK(std::ranges::count(nodes.subsectors, SectorId{1}, [&](scene::Subsector subsector) {
              return tricked.sectorOf(nodes.segs[subsector.firstSeg].edge);
          }) == 1);
}

TEST_CASE("extended nodes split a seg on its line, between whole units") {
    const SectorLevel level = roomWithSlantedPillar().level();
    const Bytes lump = extendedNodeLumps(level, bsp::build(level)).nodes;
    ByteReader in(lump, 8);
    const std::uint32_t splits = in.u32();
    REQUIRE(splits > 0);
    for (std::uint32_t count = 0; count < splits; ++count) {
        const double x = in.u32() / 65536.0;
        const Point at = Point::nearest(x, in.u32() / 65536.0);
        CHECK(at != at.rounded());
        CHECK(level.linesIn(Box::around(at)).size() == 1);
    }
}
