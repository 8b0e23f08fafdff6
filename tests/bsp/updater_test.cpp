#include "bsp/builder.h"
#include "common/scene_walk.h"
#include "raster/renderer.h"
#include "support/freedoom.h"
#include "support/monkey.h"
#include "support/random_levels.h"
#include "support/trees.h"

#include <future>

using namespace sw;
using namespace sw::test;

namespace {

/// Places in `area` that lie on no line between whole units.
Vec2 placeIn(Monkey& monkey, const Box& area) {
    return toVec2(monkey.pointIn(area)) + Vec2{0.3183F, 0.1414F};
}

/// The most pixels, over some views from within `area`, in which a frame differs from that of a fresh tree.
int strayPixels(const bsp::LiveScene& scene, Monkey& monkey, const Box& area) {
    const bsp::LiveScene fresh(scene.level());
    raster::Renderer renderer;
    std::array frames{raster::Frame(80, 50), raster::Frame(80, 50)};
    int most = 0;
    for (int view = 0; view < 8; ++view) {
        const Vec2 place = placeIn(monkey, area);
        const Sector* sector = scene.level().sectors().find(scene.level().sectorAt(toPoint(place)));
        if (!sector || sector->ceiling <= sector->floor)
            continue;
        const render::Camera camera{place, static_cast<float>(sector->floor + sector->ceiling) / 2,
                                    static_cast<float>(monkey.upTo(359)) + 0.37F};
        renderer.draw(scene, camera, frames[0]);
        renderer.draw(fresh, camera, frames[1]);
        int stray = 0;
        for (std::size_t index = 0; index < frames[0].pixels().size(); ++index)
            stray += frames[0].pixels()[index] != frames[1].pixels()[index];
        most = std::max(most, stray);
    }
    return most;
}

/// Makes random edits, and now and then goes back some. Returns how many of them patched the tree.
int requireSoundUpdates(const SectorLevel& start, Monkey& monkey, const Box& area, int steps) {
    std::vector<bsp::LiveScene> history{bsp::LiveScene(start)};
    int patched = 0;
    for (int step = 0; step < steps; ++step) {
        CAPTURE(step);
        const Result<SectorLevel> next = monkey.upTo(5) == 0 ? history[monkey.upTo(history.size() - 1)].level()
                                                             : monkey.edit(history.back().level(), area).result;
        if (!next)
            continue;
        const bsp::LiveScene scene = history.back().with(start.lines().empty() ? monkey.varied(*next) : *next);
        patched += scene.tree() != history.back().tree() && !scene.tree()->fresh;
        history.push_back(scene);
        REQUIRE(faultOf(scene) == "none");
        for (int count = 0; count < 30; ++count) {
            const Vec2 place = placeIn(monkey, area.grown(2 * kUnit));
            REQUIRE(scene::sectorAt(scene, place) == next->sectorAt(toPoint(place)).value);
        }
    }
    REQUIRE(strayPixels(history.back(), monkey, area) == 0);
    REQUIRE(faultOf(history[history.size() / 2]) == "none");
    return patched;
}

} // namespace

TEST_CASE("a tree that follows random edits on a lattice stays sound, and gives a fresh tree's frames") {
    int patched = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Monkey monkey(seed);
        patched += requireSoundUpdates({}, monkey, Box::around({}, std::array{4, 8, 50, 500}[seed % 4] * kUnit), 20);
    }
    CHECK(patched > 1500);
}

TEST_CASE("a tree that follows random edits of Freedoom's maps stays sound, and gives a fresh tree's frames") {
    int patched = 0;
    for (const char* name : {"E1M1", "E2M4", "E4M1", "MAP01", "MAP07", "MAP12"}) {
        CAPTURE(name);
        const SectorLevel level = freedoomMap(name);
        Monkey monkey(level.lines().size());
        const LineId line{static_cast<std::uint32_t>(monkey.upTo(level.lines().size() - 1))};
        patched += requireSoundUpdates(level, monkey, Box::around(level.segment(line).from, 128 * kUnit), 20);
    }
    CHECK(patched > 60);
}

TEST_CASE("a tree stays sound as lines that cross, overlap, lack sides or have no length replace one another") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        bsp::LiveScene scene(randomTangle(dice));
        for (int step = 0; step < 20; ++step) {
            Records records = scene.level().records();
            const auto anyVertex = [&] {
                return VertexId{
                    static_cast<std::uint32_t>(dice.whole(0, static_cast<int>(records.vertices.size()) - 1))};
            };
            const Point target = records.vertices[anyVertex()].at + Point::units(dice.whole(-1, 1), 0);
            records.vertices.modify(anyVertex()).at = target;
            scene = scene.with(scene.level().with(records));
            REQUIRE(faultOf(scene) == "none");
        }
        CHECK(scene.with({}).root() == scene::kNone);
    }
}

TEST_CASE("a change of height, light or material keeps the very same tree") {
    const bsp::LiveScene scene(freedoomMap("MAP01"));
    Records records = scene.level().records();
    records.sectors.modify({0}).floor += 8;
    records.sectors.modify({1}).light = 1;
    records.sides.modify({0}).middle = records.sectors[{0}].floorMaterial;
    CHECK(scene.with(scene.level().with(records)).tree() == scene.tree());
}

TEST_CASE("long drags on two threads keep trees near a fresh one's size, and leave the scene they share as it was") {
    const bsp::LiveScene start(freedoomMap("MAP01"));
    const auto drag = [&](unsigned seed) {
        Dice dice(seed);
        bsp::LiveScene scene = start;
        for (int step = 0; step < 5000; ++step) {
            Records records = scene.level().records();
            const VertexId vertex = records.lines[{static_cast<std::uint32_t>(step / 50 * 7)}].from;
            records.vertices.modify(vertex).at =
                start.level().vertices()[vertex].at + Point::units(dice.whole(-32, 32), dice.whole(-32, 32));
            scene = scene.with(scene.level().with(records));
        }
        return scene;
    };
    std::array drags{std::async(std::launch::async, drag, 1), std::async(std::launch::async, drag, 2)};
    CHECK(faultOf(start) == "none");
    for (auto& finished : drags) {
        const bsp::LiveScene scene = finished.get();
        CHECK(faultOf(scene) == "none");
        CHECK(scene.tree()->segCount < bsp::build(scene.level()).segCount * 11 / 10);
    }
    CHECK(sameTrees(*start.tree(), bsp::build(start.level())));
}
