#include "level/target.h"
#include "level/vectors.h"
#include "stage.h"
#include "support/catch.h"

namespace sw::test {

TEST_CASE("a one-sided wall hangs from the ceiling, or stands on the floor if unpegged, and repeats at its own size") {
    Stage stage;
    stage.side().middle = named("rows");
    CHECK(stage.texelBelow(128) == 0);
    CHECK(stage.texelBelow(29) == 99);
    CHECK(stage.texelBelow(28) == 0);
    stage.side().offsetY = -10;
    CHECK(stage.texelBelow(128) == 90);
    stage.line().flags |= doom::kLowerUnpegged;
    CHECK(stage.texelBelow(1) == 89);
    stage.side() = {.sector = {0}, .middle = named("TALL"), .offsetY = 290};
    stage.line().flags = 0;
    CHECK(stage.texelBelow(128) == 290 % 251);
    CHECK(stage.texelBelow(118) == 0);
    CHECK(stage.messages.empty());
}

TEST_CASE("a texture starts at the left end of either side, moved by its offset") {
    Stage stage({{96, 128}});
    stage.side().lower = named("COLUMNS");
    CHECK(stage.texelBelow(64, 1) == 1);
    CHECK(stage.texelBelow(64, 100) == 4);
    stage.side().offsetX = -7;
    CHECK(stage.texelBelow(64, 1) == 18);
    std::swap(stage.line().from, stage.line().to);
    std::swap(stage.line().front, stage.line().back);
    CHECK(stage.texelBelow(64, 1) == 18);
}

TEST_CASE("upper and lower walls are pegged to the opening, or to the ceiling if unpegged") {
    Stage stage({{40, 90}});
    stage.side().upper = stage.side().lower = named("ROWS");
    CHECK(stage.texelBelow(91) == 99);
    CHECK(stage.texelBelow(40) == 0);
    stage.line().flags |= doom::kUpperUnpegged | doom::kLowerUnpegged;
    CHECK(stage.texelBelow(128) == 0);
    CHECK(stage.texelBelow(40) == 88);
}

TEST_CASE("a door's texture rises with it, and a slow frame stops at its column") {
    Stage stage({{0, 0}});
    stage.side().upper = named("ROWS");
    CHECK(stage.texelBelow(40) == 60);
    stage.sector(1).ceiling = 30;
    CHECK(stage.texelBelow(40) == 90);
    stage.columnLimit = 100;
    CHECK(stage.texelBelow(40, 99) == 90);
    CHECK(stage.texelBelow(40, 100) == render::kBackground.red);
}

TEST_CASE("a middle texture shows once, within the opening, and what is behind shows through its holes") {
    Stage stage({{16, 112}});
    stage.side().middle = named("GRATE");
    CHECK(stage.texelBelow(112) == 0);
    CHECK(stage.texelBelow(73, 137) == 39);
    CHECK(stage.texelBelow(72) == kPlainTexel);
    CHECK(stage.texelBelow(100, 133) == kPlainTexel);
    stage.line().flags |= doom::kLowerUnpegged;
    CHECK(stage.texelBelow(17) == 39);
    stage.side().offsetY = -8;
    CHECK(stage.texelBelow(17) == 31);
    CHECK(stage.texelBelow(16) == kPlainTexel);
}

TEST_CASE("flats lie on the map's grid of 64, with their first row to the north") {
    Stage stage;
    stage.camera.position = {0, 10};
    // This pixel shows the floor 81.5 units east of the eye and 20.7 south of it.
    stage.sector(0).floorMaterial = named("EAST");
    CHECK(stage.texelAt(160, 228) == 17);
    stage.sector(0).floorMaterial = named("SOUTH");
    CHECK(stage.texelAt(160, 228) == 10);
}

TEST_CASE("the sky is the map's own, turns with the eye, and leaves no wall between two skies") {
    Stage stage({{0, 80}});
    stage.sector(0).ceilingMaterial = named("f_sky1");
    CHECK(stage.texelBelow(150) == kSkyTexel);
    CHECK(stage.texelBelow(100) == kPlainTexel);
    stage.sector(1).ceilingMaterial = named("F_SKY1");
    CHECK(stage.texelBelow(100) == kSkyTexel);
    stage.sector(1).ceiling = 32;
    CHECK(stage.texelBelow(60) == kSkyTexel);

    stage.map = GENERATE("MAP12", "e2m5");
    stage.camera.angle = 45;
    CHECK(stage.texelAt(127, 60) == 128);
    CHECK(stage.texelAt(128, 60) == 127);
    stage.map = "MAP21";
    CHECK(stage.texelAt(128, 60) == 15);
    stage.camera.pitch = 45;
    CHECK(stage.texelAt(128, 188) == 15);
}

TEST_CASE("light falls with depth through the colour maps, and walls along the axes differ") {
    Stage stage;
    stage.assets = resourcesOf({testGame().palette([](int, int shade) { return shade; }).bytes()});
    stage.sector(0).light = 128;
    stage.camera.position = {4, -4};
    CHECK(stage.texelBelow(64) == 24 - 10);
    CHECK(stage.texelAt(128, 228) == 28 - 13);
    stage.camera.angle = 270;
    CHECK(stage.texelBelow(64) == 32 - 10);
    stage.camera.position.y = 120;
    CHECK(stage.texelBelow(64) == 32 - 5);
}

TEST_CASE("a thing shows the side that it turns to the eye, mirrored where its sprite is shared") {
    const auto [angle, texel] = GENERATE(table<int, int>({{180, 22}, {135, 42}, {90, 62}, {0, 102}, {270, 73}}));
    Stage stage({{0, 128}});
    stage.put(128, 0, angle, kImp);
    CHECK(stage.texelBelow(56, 122) == texel);
    CHECK(stage.texelBelow(57, 122) == kPlainTexel);
}

TEST_CASE("a mod's thing is drawn at its scale, under the sky that the mod gives the map") {
    Stage stage({{0, 128}});
    stage.assets = resourcesOf({testGame()
                                    .lump("DECORATE", "actor Flat : DoomImp 7000 { XScale 2 YScale 0.5 }")
                                    .lump("UMAPINFO", R"(map MAP01 { skytexture = "NIGHT" })")
                                    .texture("NIGHT", 8, 128, allOf(7))
                                    .bytes()});
    stage.put(128, 0, 180, 7000);
    stage.sector(0).ceilingMaterial = named("F_SKY1");
    stage.records = withThingsOf(SectorLevel(stage.records), *stage.assets).records();
    CHECK(stage.texelBelow(28, 116) == 22);
    CHECK(stage.texelBelow(29, 116) == kPlainTexel);
    CHECK(stage.texelBelow(150) == 7);
}

TEST_CASE("a hanging thing is measured from the ceiling, and a start is not drawn") {
    Stage stage({{0, 128}});
    stage.put(128, 0, 0, 49);
    stage.put(64, 0, 0, doom::kPlayerStart);
    CHECK(stage.texelBelow(120) == 8);
    CHECK(stage.texelBelow(40) == kPlainTexel);
    CHECK(stage.messages.empty());
}

TEST_CASE("walls hide sprites, and sprites and gratings cover one another from far to near") {
    Stage stage({{-24, 128}});
    stage.side().middle = named("GRATE");
    stage.side().offsetY = -70;
    stage.put(192, 0, 180, kImp);
    CHECK(stage.texelBelow(30, 128) == 28);
    CHECK(stage.texelBelow(30, 127) == 27);
    stage.side().offsetY = -90;
    CHECK(stage.texelBelow(30, 128) == 8);
    stage.put(120, 0, 0, kImp);
    CHECK(stage.texelBelow(30, 128) == 108);

    Stage pit({{-60, 128}});
    pit.put(150, 0, 180, kImp);
    CHECK(pit.texelBelow(3) == 28);
    CHECK(pit.texelBelow(-2) == kPlainTexel);
}

TEST_CASE("what is missing or damaged shows as the placeholder, with a message that names it") {
    const auto [name, cause] = GENERATE(table<std::string, std::string>({{"NOWHERE", "no resource has the texture"},
                                                                         {"LOST", "patch GONE: no file has it"},
                                                                         {"HUGE", "32767 by 32767"},
                                                                         {"EMPTY", "0 by -1"},
                                                                         {"CUT", "column 1 runs past its end"}}));
    PictureWad wad = testGame();
    wad.composite("LOST", 64, 64, {{"GONE"}}).composite("HUGE", 32767, 32767, {}).composite("EMPTY", 0, -1, {});
    wad.lump("STUMP", patchOf(2, 1, allOf(1)).substr(0, 24)).composite("CUT", 64, 64, {{"STUMP"}});
    Stage stage;
    stage.assets = resourcesOf({wad.bytes()});
    stage.side().middle = named(name);
    const Picture& placeholder = stage.assets->resources()->placeholder();
    CHECK(stage.texelBelow(128, 4) == placeholder.at(4, 0));
    CHECK(stage.texelBelow(128, 12) == placeholder.at(12, 0));
    REQUIRE(stage.messages.size() == 1);
    CHECK(stage.messages[0].find(name) != std::string::npos);
    CHECK(stage.messages[0].find(cause) != std::string::npos);
}

TEST_CASE("every Freedoom start has all its pictures") {
    const std::array assets{freedoomFile(1).assets(), freedoomFile(2).assets()};
    raster::Renderer renderer;
    for (const Level& level : freedoomMaps()) {
        INFO(level.name);
        const bsp::LiveScene scene(level.asSectors(), assets[isEpisodeMap(level.name) ? 0 : 1]);
        const Thing& start = scene.level().things()[scene.level().playerStart()];
        const render::Camera camera{
            toVec2(start.at), static_cast<float>(scene.level().sectors()[scene.level().sectorAt(start.at)].floor + 41),
            static_cast<float>(start.angle), 10, 106};
        raster::Frame whole(160, 100);
        CHECK(renderer.drawTextured({scene, level.name}, camera, whole).messages.empty());
    }
}

} // namespace sw::test
