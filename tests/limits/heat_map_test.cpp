#include "counted_map.h"
#include "limits/heat_map.h"
#include "limits/places.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;

namespace {

limits::HeatMap heatOf(const SectorLevel& level, const limits::HeatMap* former = nullptr) {
    const limits::BuiltMap map = withDraftNodes(level);
    return {map.level, std::make_shared<const limits::Stage>(map.stage({})), former};
}

bool haveSameCounts(const limits::HeatMap& one, const limits::HeatMap& other) {
    return std::ranges::equal(one.spots(), other.spots(), [](const limits::Spot& a, const limits::Spot& b) {
        return a.place == b.place && a.most == b.most && a.degrees == b.degrees;
    });
}

} // namespace

TEST_CASE("after each kind of edit, a heat map that counts only what is due equals a new one") {
    SectorLevel level = freedoomMap("MAP01");
    limits::HeatMap heat = heatOf(level);
    heat.count(heat.spotsDue());
    const ThingId start = level.playerStart();
    const SectorId room = level.sectorAt(level.things()[start].at);
    const Linedef wall = level.lines()[level.edgesOf(room).front().line];
    const auto edit = [&](const std::function<void(Records&)>& change) {
        Records records = level.records();
        change(records);
        level = level.with(records);
        heat = heatOf(level, &heat);
        const std::size_t due = heat.spotsDue();
        heat.count(due, {}, 1);
        limits::HeatMap fresh = heatOf(level);
        fresh.count(fresh.spotsDue());
        CHECK(haveSameCounts(heat, fresh));
        return static_cast<double>(due) / static_cast<double>(heat.spots().size());
    };

    CHECK(edit([&](Records& records) { records.sides.modify(wall.front).offsetX += 8; }) == 0);
    const double afterLight = edit([&](Records& records) { records.sectors.modify(room).light += 1; });
    CHECK(afterLight > 0);
    CHECK(afterLight < 0.8);
    CHECK(edit([&](Records& records) { records.sectors.modify(room).floor -= 8; }) > 0);
    CHECK(edit([&](Records& records) { records.things.add({level.things()[start].at, 0, doom::kSoulSphere}); }) > 0);
    CHECK(edit([&](Records& records) { records.vertices.modify(wall.from).at.x += 2 * kUnit; }) > 0);
}

TEST_CASE("views are taken only where a player can be") {
    const SectorLevel level = Sketch()
                                  .sector({rectangle(0, 0, 128, 128)})
                                  .sector({rectangle(128, 0, 256, 128)}, 32) // Too high a step.
                                  .sector({rectangle(-128, 0, 0, 128)}, 0, 48)
                                  .sector({rectangle(0, -128, 128, 0)}, -64)
                                  .sector({rectangle(512, 0, 640, 128)})
                                  .thing(64, 64)
                                  .level();
    const limits::Ground ground(level, {});
    CHECK(ground.canStandAt(Point::units(64, 112)));
    CHECK(ground.canStandAt(Point::units(64, -64)));
    for (const Point place : points({{64, 113}, {120, 64}, {192, 64}, {-64, 64}, {576, 64}, {400, 64}}))
        CHECK(!ground.canStandAt(place));
    CHECK(ground.places(64) ==
          points({{32, -96}, {96, -96}, {32, -32}, {96, -32}, {32, 32}, {96, 32}, {32, 96}, {96, 96}}));
}
