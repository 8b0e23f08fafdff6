// The tree that an export searches out for the original game.
#include "level/target.h"
#include "limits/counter.h"
#include "limits/exported_nodes.h"
#include "limits/node_rounder.h"
#include "limits/places.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/sketch.h"
#include "support/trees.h"

using namespace sw;
using namespace sw::test;

namespace {

SectorLevel forPort(const SectorLevel& level, const std::string& port) {
    return must(withTold(level, *level.dialect().target.library, "", port));
}

bsp::Tree searchedTree(const SectorLevel& level, int threads = 0) {
    return limits::exportedTree(level, {.threads = threads}).value_or(bsp::Tree());
}

limits::Stage stageOf(const SectorLevel& level, const bsp::Tree& tree) {
    return limits::Stage::of(level, limits::NodeRounder(level).nodesOf(tree)).value_or(limits::Stage());
}

std::ptrdiff_t segsWithoutLength(const limits::Nodes& nodes) {
    return std::ranges::count_if(
        nodes.segs, [&](const limits::Nodes::Seg& seg) { return nodes.vertices[seg.from] == nodes.vertices[seg.to]; });
}

/// Of its things, and of places around its vertices that lie on no line.
int placesInOtherSectors(const SectorLevel& level, const bsp::Tree& one, const bsp::Tree& other) {
    const std::array stages{stageOf(level, one), stageOf(level, other)};
    const auto differs = [&](Point place) {
        const auto roomIn = [&](const limits::Stage& stage) {
            return stage.leaves[stage.leafAt(limits::toVector(place))].room;
        };
        return roomIn(stages[0]) != roomIn(stages[1]);
    };
    int count = 0;
    for (const auto& [id, thing] : level.things())
        count += differs(thing.at) ? 1 : 0;
    for (const auto& [id, vertex] : level.vertices())
        for (const Point offset : {Point::nearest(9.13, 17.71), Point::nearest(-31.37, -5.59)})
            count += level.sectorAt(vertex.at + offset) && differs(vertex.at + offset) ? 1 : 0;
    return count;
}

} // namespace

TEST_CASE("the searched tree is sound, and costs fewer visplanes than the full build in views that it never saw") {
    int withSearch = 0;
    int withFullBuild = 0;
    for (const char* name : {"E1M1", "E3M1", "MAP01", "MAP14"}) {
        CAPTURE(name);
        const SectorLevel level = freedoomMap(name);
        const bsp::Tree searched = searchedTree(level);
        CHECK(Audit(level, searched).fault == "none");
        const auto visplanesWith = [&](const bsp::Tree& tree) {
            const limits::Stage stage = stageOf(level, tree);
            limits::Counter counter(stage);
            int sum = 0;
            for (const limits::View& view : limits::sampleViews(level, 96))
                sum += counter.count(view).visplanes;
            return sum;
        };
        withSearch += visplanesWith(searched);
        withFullBuild += visplanesWith(bsp::build(level));
    }
    CHECK(withSearch < withFullBuild * 0.99);
}

TEST_CASE("the search finds the same tree on any number of threads") {
    const SectorLevel level = forPort(freedoomMap("E2M2"), "vanilla");
    CHECK(sameTrees(searchedTree(level, 1), searchedTree(level, 3)));
}

TEST_CASE("a port that is told, and has no limits, gets the full build") {
    const SectorLevel level = freedoomMap("MAP01");
    for (const char* port : {"limit-removing", "boom", "zdoom"})
        CHECK(sameTrees(searchedTree(forPort(level, port)), bsp::build(level)));
}

TEST_CASE("a search that is stopped gives no nodes") {
    std::stop_source source;
    source.request_stop();
    CHECK_FALSE(limits::exportedNodes(freedoomMap("E1M1"), source.get_token()));
}

TEST_CASE("the search leaves each place in its sector, even where faces are unsound or things stand on lines") {
    for (const char* name : {"E3M6", "E1M4", "E4M5"}) {
        CAPTURE(name);
        const SectorLevel level = freedoomMap(name);
        const bsp::Tree searched = searchedTree(level);
        CHECK_FALSE(sameTrees(searched, bsp::build(level)));
        CHECK(placesInOtherSectors(level, searched, bsp::build(level)) == 0);
    }
}

TEST_CASE("a self-referencing sector keeps its extent in the searched tree") {
    const SectorLevel plain = freedoomMap("MAP01");
    Records records = plain.records();
    int tricks = 0;
    for (const auto& entry : plain.sectors()) {
        const std::span<const HalfEdge> edges = plain.edgesOf(entry.first);
        const auto hasTwin = [&](HalfEdge edge) { return plain.sidedef(edge.twin()) != nullptr; };
        if (entry.first.value % 16 != 0 || !std::ranges::all_of(edges, hasTwin))
            continue;
        for (const HalfEdge edge : edges)
            records.lines.modify(edge.line).side(!edge.back) = plain.lines()[edge.line].side(edge.back);
        ++tricks;
    }
    REQUIRE(tricks > 0);
    const SectorLevel level = plain.with(std::move(records));
    CHECK(placesInOtherSectors(level, searchedTree(level), bsp::build(level)) == 0);
}

TEST_CASE("a level with one subsector, and a round pillar of a thousand sides, come through the search") {
    const SectorLevel room = Sketch().sector({rectangle(0, 0, 256, 256)}).level();
    CHECK(searchedTree(room).subsectors.size() == 1);

    std::vector<Point> pillar = circle(1000, 16000);
    for (Point& corner : pillar)
        corner = corner.rounded();
    const SectorLevel hall = Sketch().sector({rectangle(kMinUnits, kMinUnits, kMaxUnits, kMaxUnits), pillar}).level();
    CHECK(Audit(hall, searchedTree(hall)).fault == "none");
}

TEST_CASE("no seg of Freedoom loses its length to rounding, and no subsector its sector") {
    for (const Level& map : freedoomMaps()) {
        CAPTURE(map.name);
        const SectorLevel level = map.asSectors();
        const bsp::Tree tree = bsp::build(level);
        const limits::Nodes nodes = limits::NodeRounder(level).nodesOf(tree);
        CHECK(segsWithoutLength(nodes) == 0);
        const auto sectorInTree = [&](scene::Subsector leaf) { return level.sectorOf(tree.segs[leaf.firstSeg].edge); };
        const auto sectorInNodes = [&](scene::Subsector leaf) {
            const limits::Nodes::Seg& seg = nodes.segs[leaf.firstSeg];
            return leaf.segCount == 0 ? SectorId{} : level.sectorOf({{seg.line}, seg.back});
        };
        CHECK(std::ranges::equal(tree.subsectors, nodes.subsectors, {}, sectorInTree, sectorInNodes));
    }
}
