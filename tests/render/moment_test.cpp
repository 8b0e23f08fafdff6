#include "port_stage.h"
#include "support/catch.h"
#include "support/freedoom.h"

#include <map>

namespace sw::test {
namespace {

using playtest::Scope;

constexpr LineId kLineAhead{2};

/// The test game with more pictures, each all of one texel.
PictureWad withTextures(std::initializer_list<std::pair<const char*, int>> textures) {
    PictureWad wad = testGame();
    for (const auto& [name, texel] : textures)
        wad.texture(name, 8, 8, allOf(texel));
    return wad;
}

/// The floor's texel after each of these tics.
std::vector<int> floorTexelsAt(PortStage& stage, std::initializer_list<int> tics) {
    std::vector<int> texels;
    stage.play(Scope::Looks);
    for (const int tic : tics) {
        stage.playUntil(tic);
        texels.push_back(stage.floorTexel());
    }
    return texels;
}

/// The player stands at the line ahead, facing it.
void pushLineAhead(Stage& stage) {
    stage.put(100, 100, 0, doom::kPlayerStart);
    stage.play(Scope::Everything);
    stage.playUntil(2);
    stage.playUntil(3, {.use = true});
}

} // namespace

TEST_CASE("a level in which nothing happens looks the same in play as at rest") {
    Stage stage({{16, 100}});
    stage.side().upper = stage.side().lower = named("ROWS");
    stage.side().middle = named("GRATE");
    stage.sector(0).floorMaterial = named("EAST");
    stage.assets = resourcesOf({testGame().sprite("GOR2A0", patchOf(8, 84, allOf(77), 4, 84)).bytes()});
    stage.put(200, 30, 90, 50); // It hangs from the ceiling.
    const raster::Frame still = stage.frame();
    REQUIRE(stage.messages.empty());
    stage.play(Scope::Looks);
    stage.playUntil(20);
    CHECK(stage.frame() == still);
}

TEST_CASE("a door's texture rises with it between tics, unless it is unpegged") {
    Stage stage({{0, 0}});
    stage.side().upper = named("ROWS");
    stage.line().special = 1;
    stage.play(Scope::Machinery, kLineAhead);
    stage.playUntil(15);
    CHECK(stage.texelBelow(40) == 90);
    stage.part = 0.5F;
    CHECK(stage.texelBelow(40) == 89);
    // From 32 units away, a quarter of a unit is a pixel.
    stage.camera = {.position = {96, 0}, .z = 30, .fieldOfView = 90};
    for (const int quarters : {1, 2, 3}) {
        stage.part = 1 - static_cast<float>(quarters) / 8;
        CHECK(stage.texelAt(128, 127 + quarters) == 99);
        CHECK(stage.texelAt(128, 128 + quarters) == kPlainTexel);
    }

    Stage unpegged({{0, 0}});
    unpegged.side().upper = named("ROWS");
    unpegged.line().special = 1;
    unpegged.line().flags |= doom::kUpperUnpegged;
    unpegged.play(Scope::Machinery, kLineAhead);
    unpegged.playUntil(15);
    CHECK(unpegged.texelBelow(40) == 88);
}

TEST_CASE("a lift takes its texture and its things down with it") {
    Stage stage({{64, 128}});
    stage.side().lower = named("ROWS");
    stage.line().special = 62;
    stage.line().tag = stage.sector(1).tag = 7;
    stage.assets = resourcesOf({testGame().sprite("STIMA0", patchOf(16, 16, allOf(77), 8, 16)).bytes()});
    stage.put(150, 0, 0, 2011);
    stage.play(Scope::Machinery, kLineAhead);
    CHECK(stage.texelBelow(70) == 77);
    stage.playUntil(8);
    CHECK(stage.texelBelow(32, 20) == 0);
    CHECK(stage.texelBelow(70) == kPlainTexel);
    CHECK(stage.texelBelow(44) == 77);
}

TEST_CASE("a floor shows the flat that it has taken from its trigger") {
    PortStage stage("vanilla", MapFormat::Doom);
    stage.sector(0).tag = 7;
    stage.sector(0).floor = -24;
    const LineId trigger = stage.control(59);
    stage.play(Scope::Machinery, trigger);
    stage.playUntil(30);
    CHECK(stage.floorTexel() == 17);
}

TEST_CASE("light and deep water follow their control sectors in play") {
    PortStage stage("boom", MapFormat::Doom);
    stage.sector(0).tag = 7;
    const auto actOn = [&](LineId control, int special) {
        stage.sectorOf(control).tag = 8;
        const LineId trigger = stage.control(special);
        stage.records.lines.modify(trigger).tag = 8;
        stage.play(Scope::Machinery, trigger);
    };
    SECTION("light") {
        stage.showShades();
        const LineId control = stage.control(213);
        stage.sectorOf(control).light = stage.sector(0).light = 96;
        const int dim = stage.floorTexel();
        actOn(control, 13);
        stage.playUntil(1);
        CHECK(stage.floorTexel() == 0);
        CHECK(stage.ceilingTexel() == dim);
    }
    SECTION("water") {
        stage.side().middle = named("ROWS");
        actOn(stage.control(242, 0, 96), 58);
        stage.playUntil(10);
        CHECK(stage.texelBelow(11) == 85);
        CHECK(stage.texelBelow(10) == kPlainTexel);
    }
}

TEST_CASE("walls scroll to the left, and Boom's floors along their line") {
    PortStage stage("boom", MapFormat::Doom);
    stage.side().middle = named("COLUMNS");
    stage.line().special = 48;
    stage.sector(0).floorMaterial = named("SOUTH");
    stage.sector(0).tag = 7;
    stage.control(251); // It runs 64 units south, which moves the floor south by 2 in each tic.
    const int wall = stage.texelBelow(64, 0);
    const int floor = stage.floorTexel();
    stage.play(Scope::Looks);
    stage.playUntil(5);
    CHECK(stage.texelBelow(64, 0) == wall + 5);
    CHECK(stage.floorTexel() == floor - 10);
}

TEST_CASE("a game's own animations show each frame for its tics, and every name in them is a frame ahead") {
    PortStage stage("vanilla", MapFormat::Doom);
    PictureWad game = testGame();
    game.flat("NUKAGE1", allOf(1)).flat("NUKAGE2", allOf(2)).flat("NUKAGE3", allOf(3));
    game.flat("FLTTELE1", allOf(11)).flat("FLTTELE4", allOf(14));
    stage.assets = resourcesOf({game.bytes()});
    stage.sector(0).floorMaterial = named("NUKAGE2");
    CHECK(floorTexelsAt(stage, {0, 8, 9, 16, 17, 25}) == std::vector{2, 2, 3, 3, 1, 2});

    // A later file that has both ends brings the frames between them.
    const formats::Bytes mod =
        PictureWad().flat("NUKAGE1", allOf(4)).flat("OOZE", allOf(5)).flat("NUKAGE3", allOf(6)).bytes();
    stage.assets = resourcesOf({game.bytes(), mod});
    stage.sector(0).floorMaterial = named("NUKAGE1");
    CHECK(floorTexelsAt(stage, {1, 9, 17, 25}) == std::vector{4, 5, 6, 4});

    stage.aimAt("vanilla", MapFormat::Doom, "heretic");
    CHECK(floorTexelsAt(stage, {1, 9}) == std::vector{4, 4});
    stage.sector(0).floorMaterial = named("FLTTELE1");
    CHECK(floorTexelsAt(stage, {6, 7, 13}) == std::vector{11, 14, 11});
}

TEST_CASE("ANIMDEFS times each frame by itself, or swings to and fro") {
    PortStage stage("zdoom", MapFormat::Doom);
    PictureWad game = testGame();
    for (const int texel : {1, 2, 3})
        game.flat(fmt::format("A{}", texel), allOf(texel)).flat(fmt::format("A{}B", texel), allOf(10 + texel));
    game.lump("ANIMDEFS", "flat A3 pic A3B tics 2 pic A2B rand 2 6\nflat A1 range A2 tics 1 oscillate");
    stage.assets = resourcesOf({game.bytes()});
    stage.sector(0).floorMaterial = named("A3");
    CHECK(floorTexelsAt(stage, {2, 3, 6, 7}) == std::vector{13, 12, 12, 13});
    stage.sector(0).floorMaterial = named("A1");
    CHECK(floorTexelsAt(stage, {1, 2, 3, 4, 5}) == std::vector{1, 11, 2, 11, 1});
}

TEST_CASE("a button shows its other face for a second, on the first of its parts that is a switch") {
    const auto [game, off, on] = GENERATE(table<std::string, const char*, const char*>({{"doom2", "SW1COMP", "SW2COMP"},
                                                                                        {"doom2", "SW2COMP", "SW1COMP"},
                                                                                        {"heretic", "SW1OFF", "SW1ON"},
                                                                                        {"doom2", "LEVER", "PULLED"}}));
    PortStage stage("vanilla", MapFormat::Doom, {{40, 90}});
    stage.aimAt("vanilla", MapFormat::Doom, game);
    const formats::Bytes switches("LEVER\0\0\0\0PULLED\0\0\0\1\0", 20);
    stage.assets = resourcesOf({withTextures({{off, 1}, {on, 2}}).lump("SWITCHES", switches).bytes()});
    stage.side().upper = stage.side().lower = named(off);
    stage.line().special = 62;
    stage.line().tag = stage.sector(1).tag = 7;
    pushLineAhead(stage);
    CHECK(stage.texelBelow(110) == 2);
    CHECK(stage.texelBelow(10) == 1);
    stage.playUntil(30);
    CHECK(stage.texelBelow(110) == 2);
    stage.playUntil(45);
    CHECK(stage.texelBelow(110) == 1);
}

TEST_CASE("things take turns through their frames, out of step with each other") {
    Stage stage;
    PictureWad game = testGame();
    for (const char frame : {'A', 'B', 'C', 'D'})
        game.sprite(fmt::format("BON1{}0", frame), patchOf(16, 64, allOf(frame), 8, 64));
    stage.assets = resourcesOf({game.bytes()});
    stage.put(64, 32, 0, 2014);
    stage.put(64, -32, 0, 2014);
    stage.play(Scope::Looks);
    std::map<int, int> ticsOfFrame;
    int apart = 0;
    for (int tic = 1; tic <= 36; ++tic) {
        stage.playUntil(tic);
        const raster::Frame frame = stage.frame();
        ++ticsOfFrame[Rgb::of(frame.at(64, 150)).red];
        apart += frame.at(64, 150) != frame.at(192, 150) ? 1 : 0;
    }
    CHECK(ticsOfFrame == std::map<int, int>{{'A', 6}, {'B', 12}, {'C', 12}, {'D', 6}});
    CHECK(apart > 18);
}

TEST_CASE("play hides what is picked up or on another skill, and shows a voodoo doll but not the player") {
    Stage stage;
    PictureWad game = testGame();
    game.sprite("CLIPA0", patchOf(16, 64, allOf(7), 8, 64)).sprite("PLAYA0", patchOf(16, 64, allOf(9), 8, 64));
    stage.assets = resourcesOf({game.bytes()});
    stage.put(100, 75, 0, doom::kPlayerStart);
    stage.put(100, 25, 0, 2007);
    stage.records.things.modify({1}).flags = 1;
    stage.put(100, -25, 0, 2007);
    stage.put(100, -75, 90, doom::kPlayerStart);
    const auto row = [&] {
        return std::vector{stage.texelAt(32, 160), stage.texelAt(96, 160), stage.texelAt(160, 160),
                           stage.texelAt(224, 160)};
    };
    CHECK(row() == std::vector{kPlainTexel, 7, 7, kPlainTexel});
    stage.play(Scope::Everything);
    CHECK(row() == std::vector{9, kPlainTexel, 7, kPlainTexel});
    stage.playUntil(12, {.forward = world::kWalkForward});
    CHECK(row() == std::vector{9, kPlainTexel, kPlainTexel, kPlainTexel});
}

TEST_CASE("Freedoom has every frame that its things take turns with") {
    const SectorLevel level = freedoomMap("MAP01");
    const std::shared_ptr<const Assets> assets = freedoomFile(2).assets();
    int animated = 0;
    for (const profile::ThingType& type : level.profile().things.all()) {
        if (type.unseen)
            continue;
        animated += type.frames.empty() ? 0 : 1;
        for (const profile::SpriteFrame& frame : type.frames) {
            CAPTURE(type.name, frame.frame);
            CHECK(assets->resources()->sprite(type.sprite, frame.frame).picture);
        }
    }
    CHECK(animated > 30);
}

} // namespace sw::test
