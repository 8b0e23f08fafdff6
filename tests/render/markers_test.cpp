#include "raster/facet_map.h"
#include "raster/moment_scene.h"
#include "stage.h"
#include "support/catch.h"

namespace sw::test {
namespace {

constexpr int kRedKeycard = 13;
constexpr int kBarrel = 2035;

raster::Frame flatFrameOf(Stage& stage, int threads = 1) {
    raster::Frame frame(256, 256);
    const playtest::Moment moment = stage.run->moment(stage.part);
    raster::Renderer(threads).draw(raster::MomentScene(moment), stage.camera, frame);
    return frame;
}

raster::Frame stillFrameOf(Stage& stage) {
    raster::Frame frame(256, 256);
    stage.renderer.draw(stage.scene(), stage.camera, frame);
    return frame;
}

/// The pixels that play adds to a level in which nothing moves.
struct Marked {
    explicit Marked(Stage& stage) {
        stage.play(playtest::Scope::Looks);
        const raster::Frame marked = flatFrameOf(stage);
        const raster::Frame still = stillFrameOf(stage);
        for (int column = 0; column < marked.width(); ++column) {
            for (int row = 0; row < marked.height(); ++row) {
                if (marked.at(column, row) == still.at(column, row))
                    continue;
                colours.push_back(Rgb::of(marked.at(column, row)));
                lowestRow = std::max(lowestRow, row);
                highestRow = std::min(highestRow, row);
            }
        }
    }

    std::vector<Rgb> colours;
    int lowestRow = 0;
    int highestRow = 255;
};

} // namespace

TEST_CASE("in the flat look, play marks a key in its colour, and leaves out what one cannot touch") {
    Stage stage;
    stage.put(100, 0, 0, 24); // A pool of blood.
    stage.put(100, 40, 0, doom::kPlayerStart);
    CHECK(Marked(stage).colours.empty());
    stage.put(100, 0, 0, kRedKeycard);
    const auto isRed = [](Rgb colour) { return colour.red > 150 && colour.green < 100 && colour.blue < 110; };
    CHECK(std::ranges::count_if(Marked(stage).colours, isRed) > 40);
}

TEST_CASE("a step, a lintel and a shut door hide the markers behind them") {
    Stage stage({{0, 128}});
    stage.put(256, 0, 0, kBarrel);
    const Marked whole(stage);
    CHECK(whole.lowestRow == 128 + 64 * 128 / 256 - 1);

    stage.sector(0).floor = 40;
    CHECK(Marked(stage).lowestRow == 128 + 24 - 1);
    stage.sector(0).floor = 0;
    stage.sector(1).floor = 70;
    stage.sector(0).ceiling = 80;
    CHECK(Marked(stage).highestRow == 128 - 16);
    stage.sector(1).ceiling = 70;
    CHECK(Marked(stage).colours.empty());
}

TEST_CASE("markers are the same on any number of threads, and from within one") {
    Stage stage({{16, 100}});
    for (const int type : {kImp, kBarrel, kRedKeycard, 2014})
        for (const int x : {0, 3, 60, 200})
            stage.put(x, type % 90 - 30, 180, type);
    stage.put(0, 0, 0, kImp);
    stage.play(playtest::Scope::Looks);
    stage.playUntil(17);
    CHECK(flatFrameOf(stage) != stillFrameOf(stage));
    CHECK(flatFrameOf(stage, 3) == flatFrameOf(stage));
}

TEST_CASE("the flat look, and a click on it, meet a door where it has got to") {
    Stage stage({{0, 0}});
    stage.line().special = 1;
    stage.play(playtest::Scope::Machinery, {2});
    stage.playUntil(15);
    stage.part = 0.5F;
    const playtest::Moment moment = stage.run->moment(stage.part);
    const raster::FacetMap facets(stage.renderer, raster::MomentScene(moment), stage.camera, 256, 256);
    CHECK(facets.at(128, 192 - 30) == scene::Facet{scene::Part::Upper, 0, 2});
    CHECK(facets.at(128, 192 - 29) == scene::Facet{scene::Part::Floor, 1});
    stage.sector(1).ceiling = 29;
    CHECK(flatFrameOf(stage) == stillFrameOf(stage));
}

TEST_CASE("an editor sees another player's start, unless it is so near that it would fill the view") {
    const auto shows = [](int distance, bool editing) {
        Stage stage(std::pair(0, 128));
        stage.aids.showsUnseen = editing;
        const raster::Frame without = stage.frame();
        stage.put(distance, 0, 0, 2);
        return stage.frame() != without;
    };
    CHECK(shows(200, true));
    CHECK_FALSE(shows(200, false));
    CHECK_FALSE(shows(64, true));
}

} // namespace sw::test
