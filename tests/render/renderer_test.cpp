#include "bsp/live_scene.h"
#include "raster/renderer.h"
#include "reference.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/random_levels.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;
using render::Camera;

namespace {

constexpr int kWidth = 97;
constexpr int kHeight = 60;

raster::Frame frameOf(const auto& level, const Camera& camera, std::size_t limit = raster::kAllColumns) {
    raster::Frame frame(kWidth, kHeight);
    raster::Renderer().draw(level, camera, frame, limit);
    return frame;
}

std::ptrdiff_t background(const raster::Frame& frame) {
    return std::ranges::count(frame.pixels(), raster::toPixel(render::kBackground));
}

Camera cameraAt(Dice& dice, Vec2 place, float z) {
    return {place, z, dice.real(0, 360), dice.real(-20, 20), dice.real(60, 120)};
}

Camera cameraInside(Dice& dice, const SectorLevel& level) {
    for (;;) {
        const Vec2 place = randomPlace(dice, level);
        const Sector* sector = level.sectors().find(level.sectorAt(toPoint(place)));
        const bool offLines = level.sectorAt(Probe::westOf(toPoint(place))) == level.sectorAt(toPoint(place));
        if (sector && offLines && sector->ceiling > sector->floor + 2)
            return cameraAt(dice, place, dice.real(sector->floor + 1.0F, sector->ceiling - 1.0F));
    }
}

void requireTrueFrames(const SectorLevel& level, Dice& dice, int views) {
    const bsp::LiveScene scene(level);
    for (int view = 0; view < views; ++view) {
        const Camera camera = cameraInside(dice, level);
        CAPTURE(camera.position.x, camera.position.y, camera.z, camera.angle);
        const Comparison result = compareWithReference(frameOf(scene, camera), level, camera);
        REQUIRE(result.wrong == 0);
        REQUIRE(result.onEdges <= kWidth * kHeight / 50);
    }
}

struct CountingSink {
    int width() const { return kWidth; }
    int height() const { return kHeight; }
    void fill(int column, render::Range rows, Rgb /*colour*/) {
        for (int row = rows.first; row < rows.end; ++row)
            ++writes.at(column).at(row);
    }
    void setPlaneRow(int /*row*/, const render::PlaneRow& /*plane*/) {}
    void drawPlane(int column, render::Range rows, render::TileRay /*ray*/) { fill(column, rows, {}); }

    bool eachPixelOnce() const {
        return std::ranges::all_of(writes, [](const auto& rows) { return std::ranges::count(rows, 1) == kHeight; });
    }

    std::array<std::array<int, kHeight>, kWidth> writes{};
};

struct Recorder {
    void visited(std::uint32_t /*subsector*/) {}
    void drew(render::WallColumn column) { columns.push_back(column); }
    bool done() const { return columns.size() >= limit; }

    std::size_t limit = raster::kAllColumns;
    std::vector<render::WallColumn> columns;
};

/// Returns the wall columns, having checked that each pixel was drawn once.
std::vector<render::WallColumn> record(const auto& level, const Camera& camera,
                                       std::size_t limit = raster::kAllColumns) {
    CountingSink sink;
    Recorder recorder{limit};
    render::drawScene(level, camera, raster::Renderer().scratchFor(kWidth, level.depth()), sink, recorder);
    REQUIRE(sink.eachPixelOnce());
    return recorder.columns;
}

} // namespace

TEST_CASE("a portal with any combination of upper and lower wall is drawn as a ray for each pixel sees it") {
    Dice dice(1);
    for (const int floor : {-24, 0, 24, 128})
        for (const int ceiling : {0, 72, 128, 200})
            requireTrueFrames(Sketch()
                                  .sector({rectangle(0, 0, 128, 128)})
                                  .sector({rectangle(128, 0, 256, 128)}, floor, ceiling)
                                  .level(),
                              dice, 10);
}

TEST_CASE("a floor seen before and behind a platform is not painted over it") {
    Dice dice(2);
    std::vector<Point> hole = rectangle(96, 96, 160, 160);
    std::ranges::reverse(hole);
    requireTrueFrames(
        Sketch().sector({rectangle(0, 0, 256, 256), hole}).sector({rectangle(96, 96, 160, 160)}, 16, 112).level(), dice,
        60);
}

TEST_CASE("random rooms are drawn as a ray for each pixel sees them") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        requireTrueFrames(randomRooms(dice), dice, 10);
    }
}

TEST_CASE("Freedoom's maps are drawn as a ray for each pixel sees them") {
    for (const char* name : {"E1M1", "E2M3", "E4M1", "MAP01", "MAP07", "MAP12"}) {
        CAPTURE(name);
        Dice dice(3);
        requireTrueFrames(freedoomMap(name), dice, 25);
    }
}

TEST_CASE("every pixel is drawn once from anywhere, in sound and faulty levels, whole or stopped early") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const bsp::LiveScene scene(seed % 2 == 0 ? randomRooms(dice) : randomTangle(dice));
        const scene::Line line = scene.line(0);
        for (const Vec2 place : {randomPlace(dice, scene.level()), line.from, (line.from + line.to) * 0.5F, {9e3F, 0}})
            for (const float z : {-200.0F, 0.0F, 41.0F, 112.0F, 400.0F})
                for (const std::size_t limit : {raster::kAllColumns, std::size_t{30}})
                    REQUIRE(record(scene, cameraAt(dice, place, z), limit).size() <= limit);
    }
}

TEST_CASE("an eye on a line or a vertex sees what it sees from just beside it") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        const bsp::LiveScene scene(randomRooms(dice));
        for (const auto& [id, linedef] : scene.level().lines()) {
            const scene::Line line = scene.line(id.value);
            if (line.from.x > 1000)
                break;
            for (const Vec2 place : {line.from, (line.from + line.to) * 0.5F}) {
                CAPTURE(seed, place.x, place.y);
                const Camera on = cameraAt(dice, place, 41);
                Camera beside = on;
                beside.position = place + Vec2{1.0F / 64, 1.0F / 16384};
                REQUIRE(differences(frameOf(scene, on), frameOf(scene, beside)) < kWidth * kHeight / 10);
            }
        }
    }
}

TEST_CASE("an empty level is all background, and from above a room shows its floor amid the background") {
    CHECK(background(frameOf(bsp::LiveScene(SectorLevel()), {})) == kWidth * kHeight);

    const bsp::LiveScene room(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    const raster::Frame frame = frameOf(room, {{-500, 128}, 400, 0, -32});
    for (const int row : {0, kHeight - 1})
        CHECK(frame.at(kWidth / 2, row) == raster::toPixel(render::kBackground));
    const Rgb floor = room.sector(0).floorColour;
    const Rgb middle = Rgb::of(frame.at(kWidth / 2, kHeight / 2));
    CHECK(middle.red * floor.blue == Approx(middle.blue * floor.red).epsilon(0.03));
    CHECK(middle != render::kBackground);
}

TEST_CASE("a pool of two visplanes gives the same frame as a large one") {
    const bsp::LiveScene scene(freedoomMap("MAP12"));
    Dice dice(4);
    raster::Renderer renderer;
    for (int view = 0; view < 100; ++view) {
        const Camera camera = cameraInside(dice, scene.level());
        render::Scratch scratch = renderer.scratchFor(kWidth, scene.depth());
        scratch.visplanes = scratch.visplanes.first(2);
        raster::Frame frame(kWidth, kHeight);
        raster::FrameSink sink(frame);
        render::drawScene(scene, camera, scratch, sink);
        REQUIRE(frame == frameOf(scene, camera));
    }
}

TEST_CASE("the walk draws each column from near to far, and leaves most of a large map alone") {
    const bsp::LiveScene scene(freedoomMap("MAP12"));
    Dice dice(5);
    std::size_t visited = 0;
    for (int view = 0; view < 50; ++view) {
        const Camera camera = cameraInside(dice, scene.level());
        std::array<float, kWidth> reached{};
        for (const render::WallColumn& wall : record(scene, camera))
            REQUIRE(std::exchange(reached[wall.column], wall.depth) <= wall.depth + 0.1F);

        raster::Frame frame(kWidth, kHeight);
        visited += raster::Renderer().draw(scene, camera, frame).subsectors.size();
    }
    CHECK(visited / 50 < scene.tree()->subsectors.size() / 20);
}

TEST_CASE("slow drawing adds to the frame column by column, and never changes what it has drawn") {
    Dice dice(6);
    const bsp::LiveScene scene(randomRooms(dice));
    const Camera camera = cameraInside(dice, scene.level());
    raster::Frame whole(kWidth, kHeight);
    const std::size_t columns = raster::Renderer().draw(scene, camera, whole).wallColumns;
    std::ptrdiff_t left = kWidth * kHeight + 1;
    for (std::size_t limit = 0; limit <= columns; ++limit) {
        const raster::Frame part = frameOf(scene, camera, limit);
        REQUIRE(background(part) < std::exchange(left, background(part)));
        REQUIRE(differences(part, whole) == left);
    }
    CHECK(left == 0);
}
