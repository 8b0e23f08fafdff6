#include "counted_map.h"
#include "limits/places.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;
using Catch::Contains;

namespace {

/// So many thin pillars stand in a row, 288 units east of the origin.
SectorLevel colonnade(int pillars) {
    std::vector<std::vector<Point>> loops{rectangle(-64, -512, 1024, 512)};
    for (int pillar = 0; pillar < pillars; ++pillar) {
        loops.push_back(rectangle(288, 16 * pillar - 260, 290, 16 * pillar - 256));
        std::ranges::reverse(loops.back());
    }
    return Sketch().sector(loops).thing(0, 0).level();
}

/// Each is so wide that it fills the view east from the origin.
SectorLevel behindFences(int fences) {
    Sketch sketch;
    for (int strip = 0; strip <= fences; ++strip)
        sketch.sector({rectangle(strip == 0 ? -64 : 32 + 8 * strip, -512, 40 + 8 * strip, 512)});
    Records records = sketch.thing(0, 0).records();
    for (const auto& [id, line] : sketch.records().lines)
        if (line.back)
            for (const SideId side : {line.front, line.back})
                records.sides.modify(side).middle = Material::textureNamed("MIDBARS3");
    return SectorLevel(records);
}

} // namespace

TEST_CASE("Chocolate Doom draws a view that is counted at 128 visplanes, and stops at one of 129") {
    // Floors and ceilings come in pairs, and skies make some counts odd.
    Records records = busyHall(10).records();
    for (const std::uint32_t tile : {17U, 88U})
        records.sectors.modify({tile}).ceilingMaterial = Material::textureNamed("F_SKY1");
    const SectorLevel hall(records);
    CountedMap map(hall);
    const int visplanes = GENERATE(128, 129);
    std::optional<limits::Sighting> found;
    for (const Point place : limits::Ground(hall, {}).places(8))
        for (int degrees = 0; degrees < 360 && !found; degrees += 45)
            if (map.count(place, degrees).visplanes == visplanes)
                found = {place, degrees};
    REQUIRE(found);
    const std::string error = map.chocolateDoomsError(found->place, found->degrees);
    if (visplanes == 128)
        CHECK(error.empty());
    else
        CHECK_THAT(error, Contains("no more visplanes"));
}

TEST_CASE("Chocolate Doom stops at the very pillar that takes the 33rd solid seg") {
    int pillars = 20;
    while (pillars < 40 && CountedMap(colonnade(pillars)).count({}, 0).solidSegs <= limits::kDoomLimits.solidSegs)
        ++pillars;
    CHECK(CountedMap(colonnade(pillars - 1)).chocolateDoomsError({}, 0).empty());
    CHECK_THAT(CountedMap(colonnade(pillars)).chocolateDoomsError({}, 0), Contains("solidsegs overflow"));
}

TEST_CASE("a masked texture takes three openings in each column, so Chocolate Doom stops at the 22nd fence") {
    CountedMap within(behindFences(21));
    CHECK(within.count({}, 0).openings == 21 * 3 * 320);
    CHECK(within.chocolateDoomsError({}, 0).empty());
    CountedMap past(behindFences(22));
    CHECK(past.count({}, 0).openings > limits::kDoomLimits.openings);
    CHECK(!past.chocolateDoomsError({}, 0).empty());
}

TEST_CASE("a thing takes a sprite if it is in the field of view, on Ultra-Violence") {
    Records records = Sketch()
                          .sector({rectangle(-512, -512, 512, 512)})
                          .thing(0, 0)
                          .thing(200, 0, 0, doom::kSoulSphere)
                          .thing(200, 150, 0, doom::kSoulSphere)
                          .thing(200, 300, 0, doom::kSoulSphere)
                          .thing(-200, 0, 0, doom::kSoulSphere)
                          .records();
    records.things.add({.at = Point::units(300, 0), .type = doom::kSoulSphere, .flags = 1});
    CountedMap map{SectorLevel(records)};
    CHECK(map.count({}, 0).sprites == 2);
    CHECK(map.count({}, 180).sprites == 1);
}

TEST_CASE("nodes that name what is missing, or go round in a circle, are not read") {
    limits::Nodes nodes = withDraftNodes(busyHall(2)).nodes;
    REQUIRE(nodes.isSound());
    SECTION("a circle") {
        nodes.nodes.front().children[0] = nodes.root();
    }
    SECTION("a subsector") {
        nodes.nodes.front().children[0] = scene::kLeaf | 999;
    }
    SECTION("a seg") {
        nodes.subsectors.back().segCount = 999;
    }
    SECTION("a vertex") {
        nodes.segs.back().to = 999;
    }
    CHECK(!nodes.isSound());
}
