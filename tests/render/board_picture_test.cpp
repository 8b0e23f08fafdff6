// The board's picture of a sector level, judged by the desktop's.
#include "board_stage.h"
#include "console/pictured_scene.h"
#include "console/things_in_sight.h"
#include "port_stage.h"
#include "support/catch.h"
#include "support/freedoom.h"

#include <numbers>

namespace sw::test {
namespace {

constexpr int kStimpack = 2011;
constexpr int kHealthBonus = 2014;
constexpr int kBlueKey = 5;
constexpr int kTallPillar = 30;
constexpr int kBoardPixels = console::kPlayArea.width * console::kPlayArea.height;
/// The two round places in a picture differently, so a few pixels at the edges of texels differ.
constexpr int kRoundedPixels = kBoardPixels / 100;

/// It has few enough colours for the pack to keep them all, and looks different when it is moved or mirrored.
Texels weave(int first) {
    return [first](int x, int y) { return first + 8 * ((x / 3 + y / 4 * 5) % 13); };
}

/// Light darkens its pictures. The player stands before the line ahead, facing it.
struct WovenStage : PortStage {
    explicit WovenStage(std::pair<int, int> heightsBehind) : PortStage("vanilla", MapFormat::Doom, heightsBehind) {
        PictureWad game = testGame();
        game.palette([](int index, int shade) { return index * (Resources::kShades - shade) / Resources::kShades; })
            .texture("WEAVE", 40, 72, weave(40))
            .texture("SW1BRCOM", 64, 64, weave(50))
            .texture("SW2BRCOM", 64, 64, weave(90))
            .lump("SLAT", patchOf(6, 50, weave(100)))
            .composite("FENCE", 16, 50, {{"SLAT"}})
            .flat("WEAVE", weave(60))
            .flat("NUKAGE1", weave(40))
            .flat("NUKAGE2", weave(70))
            .flat("NUKAGE3", weave(100))
            .sprite("STIMA0", patchOf(24, 30, weave(80), 8, 30));
        for (const std::string name : {"TROOA1", "TROOA2A8", "TROOA3A7", "TROOA4A6", "TROOA5", "TROOB1", "TROOB2B8",
                                       "TROOB3B7", "TROOB4B6", "TROOB5"})
            game.sprite(name, patchOf(30, 56, weave(20 * (name[5] - '0')), 10, 56));
        assets = resourcesOf({game.bytes()});
        for (const auto& [id, old] : Records(records).sides)
            records.sides.modify(id) = {old.sector, named("WEAVE"), old.middle ? named("WEAVE") : Material{},
                                        named("WEAVE")};
        for (const std::uint32_t index : {0, 1})
            sector(index).floorMaterial = sector(index).ceilingMaterial = named("WEAVE");
        put(100, 100, 0, doom::kPlayerStart);
    }

    BoardStage started() const { return {SectorLevel(records), assets}; }
};

constexpr render::Camera kAskew{.position = {-60.3F, 20.7F}, .z = 47.2F, .angle = -9};

/// Checks that both show the same, and returns it.
raster::Frame seenAlike(BoardStage& both, const render::Camera& camera = kAskew) {
    raster::Frame shown = both.onBoard(camera);
    CHECK(pixelsApart(shown, both.onDesktop(camera), 3) < kRoundedPixels);
    return shown;
}

/// How many pixels a thing changes. It is gone afterwards.
int pixelsOf(world::Index thing, BoardStage& stage, const render::Camera& camera) {
    const raster::Frame with = stage.onBoard(camera);
    stage.state().fates[thing] = world::Fate::Gone;
    return pixelsApart(with, stage.onBoard(camera));
}

bool looksDifferent(const raster::Frame& one, const raster::Frame& other) {
    return pixelsApart(one, other, 3) > 2 * kRoundedPixels;
}

/// A row of rooms to the east, each of one step, with a floor that goes up and down and a thing in the middle of some.
SectorLevel ridges(int count, std::initializer_list<int> withThings) {
    constexpr int kStep = 64;
    Sketch sketch;
    for (int index = 0; index < count; ++index)
        sketch.sector({rectangle(index * kStep, -2048, (index + 1) * kStep, 2048)}, index % 2 * 4, 512 - index % 2 * 4);
    sketch.thing(8, 0);
    for (const int index : withThings)
        sketch.thing(index * kStep + kStep / 2, index * 8, 0, kTallPillar);
    return SectorLevel(sketch.records());
}

} // namespace

TEST_CASE("the board pegs, offsets and lights walls, flats and middle textures as the desktop does") {
    WovenStage stage({24, 100});
    stage.line().flags |= GENERATE(0, doom::kUpperUnpegged, doom::kLowerUnpegged);
    stage.side().middle = named("FENCE");
    stage.side().offsetX = -7;
    stage.side().offsetY = 11;
    stage.sector(0).light = 144;
    BoardStage both = stage.started();
    for (const float angle : {-9.0F, 40.0F, 155.0F, 262.0F})
        seenAlike(both, {.position = kAskew.position, .z = kAskew.z, .angle = angle});
    seenAlike(both, {.position = {300.4F, -50.2F}, .z = 65.3F, .angle = 170});
}

TEST_CASE("on the board, a switch changes its picture and a door's texture rises with it") {
    WovenStage stage({0, 0});
    stage.side().upper = named("SW1BRCOM");
    stage.line().special = 103;
    stage.line().tag = stage.sector(1).tag = 7;
    BoardStage both = stage.started();
    both.play(2);
    const raster::Frame shut = seenAlike(both);
    both.play(1, {.use = true});
    const raster::Frame switched = seenAlike(both);
    CHECK(looksDifferent(shut, switched));
    both.play(20);
    CHECK(looksDifferent(switched, seenAlike(both)));
}

TEST_CASE("on the board, flats take turns, lights pulse, and walls and floors scroll") {
    WovenStage stage({0, 0});
    SECTION("an animation") {
        stage.sector(0).floorMaterial = named("NUKAGE1");
    }
    SECTION("a glow") {
        stage.sector(0).special = 8;
        stage.sector(1).light = 64;
    }
    SECTION("a wall") {
        stage.line().special = 48;
    }
    SECTION("a floor") {
        stage.aimAt("boom", MapFormat::Doom);
        stage.line().special = 251;
        stage.line().tag = stage.sector(0).tag = 7;
    }
    BoardStage both = stage.started();
    const raster::Frame before = seenAlike(both);
    both.play(11);
    CHECK(looksDifferent(before, seenAlike(both)));
}

TEST_CASE("on the board, a sprite turns with its thing, and a ledge and a fence hide parts of it") {
    WovenStage stage({-20, 128});
    stage.side().middle = named("FENCE");
    stage.line().flags |= doom::kLowerUnpegged;
    const render::Camera close{.position = {90.3F, 3.7F}, .z = 30.2F};
    BoardStage empty = stage.started();
    stage.put(150, 0, GENERATE(0, 90, 225), kImp);
    stage.put(120, -8, 0, kStimpack);
    BoardStage both = stage.started();
    CHECK(looksDifferent(empty.onBoard(close), seenAlike(both, close)));
}

TEST_CASE("on the board, keys, pick-ups and obstacles show in both looks, but not through walls or once picked up") {
    const LevelLook look = GENERATE(LevelLook::Pictures, LevelLook::Flat);
    const int type = GENERATE(kBlueKey, kHealthBonus, kTallPillar);
    Sketch sketch;
    sketch.sector({rectangle(0, -64, 192, 64)}).sector({rectangle(192, -64, 208, 64)}, 0, 0);
    sketch.sector({rectangle(208, -64, 320, 64)}).thing(32, 0).thing(128, 0, 0, type).thing(260, 40, 0, type);
    Records records = sketch.records();
    records.look = look;
    const render::Camera camera{{32, 0}};
    BoardStage still(SectorLevel(records), nullptr);
    CHECK(pixelsOf(1, still, camera) > 150);
    CHECK(pixelsOf(2, still, camera) == 0);
    BoardStage walked(SectorLevel(records), nullptr);
    walked.play(30, {.forward = world::kWalkForward});
    CHECK((pixelsOf(1, walked, camera) > 0) == (type == kTallPillar));
}

TEST_CASE("the board's sky reaches the top of its tall screen, and turns with the eye as the desktop's does") {
    Stage stage;
    stage.put(0, 0, 0, doom::kPlayerStart);
    stage.sector(0).ceilingMaterial = named("F_SKY1");
    stage.sector(0).ceiling = 64;
    stage.assets =
        resourcesOf({testGame().texture("SKY1", 256, 128, [](int x, int) { return 50 + x / 20 * 10; }).bytes()});
    BoardStage both(SectorLevel(stage.records), stage.assets);
    for (const float angle : {3.0F, 100.0F, 181.0F, 290.0F}) {
        const raster::Frame board = both.onBoard({.angle = angle});
        const raster::Frame desktop = both.onDesktop({.angle = angle});
        int apart = 0;
        for (int x = 0; x < board.width(); ++x)
            apart += std::abs(Rgb::of(board.at(x, 0)).red - Rgb::of(desktop.at(x, 80)).red) > 3 ? 1 : 0;
        CHECK(apart <= 2);
    }
    for (int degrees = -179; degrees < 180; ++degrees)
        CHECK(std::abs(console::PicturedScene::bearing(heading(static_cast<float>(degrees)) * 3) -
                       degrees * std::numbers::pi / 180) < 1.2e-4);
}

TEST_CASE("with more ledges in sight than it has room for, the board leaves out the far things only") {
    const render::Camera camera{{8, 0}, 200};
    BoardStage near(ridges(100, {5, 50}), nullptr);
    CHECK(pixelsOf(1, near, camera) > 50);
    CHECK(pixelsOf(2, near, camera) == 0);
    BoardStage halfWay(ridges(100, {5, 50}), nullptr);
    CHECK(pixelsOf(2, halfWay, {{45 * 64 + 8, 400}, 200}) > 50);
}

TEST_CASE("with more things in sight than it has room for, the board leaves out the farthest") {
    constexpr int kMost = console::ThingsInSight::kMost;
    Sketch sketch;
    sketch.sector({rectangle(0, -1024, 2048, 1024)}, 0, 512).thing(16, 0);
    for (int index = 1; index <= kMost + 30; ++index)
        sketch.thing(400 + index * 8, (index % 12 - 6) * 36, 0, kTallPillar);
    BoardStage crowd(SectorLevel(sketch.records()), nullptr);
    const render::Camera camera{{16, 0}, 300};
    CHECK(pixelsOf(kMost + 1, crowd, camera) == 0);
    CHECK(pixelsOf(kMost, crowd, camera) > 0);
    CHECK(pixelsOf(1, crowd, camera) > 0);
}

TEST_CASE("from where its things stand, a Freedoom map looks on the board much as on the desktop") {
    BoardStage both(freedoomMap("E1M1"), freedoomFile(1).assets(), "E1M1");
    constexpr std::uint32_t kViews = 24;
    int apart = 0;
    for (std::uint32_t view = 0; view < kViews; ++view) {
        const pack::PlacedThing thing = both.map().placed(view * both.map().facts().capacity.things / kViews);
        const render::Camera camera{{static_cast<float>(thing.x) + 0.3F, static_cast<float>(thing.y) + 0.3F},
                                    world::toFloat(both.map().heights(thing.sector).floor) + doom::kEyeHeight,
                                    static_cast<float>(view * 97)};
        apart += pixelsApart(both.onBoard(camera), both.onDesktop(camera), 32);
    }
    CHECK(apart / kViews < kBoardPixels / 30);
}

} // namespace sw::test
