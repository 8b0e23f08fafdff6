#include "port_stage.h"
#include "raster/facet_map.h"
#include "support/catch.h"

#include <random>

namespace sw::test {
namespace {

Extras keys(std::vector<Extras::Entry> entries) {
    return Extras(std::move(entries));
}

} // namespace

TEST_CASE("a flat shows on a wall, and a texture of any size on a floor, only where the port mixes them") {
    const auto [port, format] =
        GENERATE(table<std::string, MapFormat>({{"zdoom", MapFormat::Doom}, {"dsda", MapFormat::Udmf}}));
    PortStage stage(port, format);
    stage.side().middle = named("SOUTH");
    CHECK(stage.texelBelow(58) == 70 - 64);
    stage.sector(0).floorMaterial = named("COLUMNS");
    CHECK(stage.floorTexel() == 81 % 24);
    stage.sector(0).floorMaterial = named("TALL");
    stage.camera.position.y = 50;
    CHECK(stage.floorTexel() == (300 - 30) % 251);
    CHECK(stage.messages.empty());

    stage.aimAt("boom", MapFormat::Doom);
    stage.frame();
    CHECK(stage.messages.size() == 2);
}

TEST_CASE("of a texture and a flat with one name, each surface shows its own kind") {
    PortStage stage("zdoom", MapFormat::Udmf);
    stage.assets = resourcesOf({testGame().flat("PLAIN", allOf(9)).bytes()});
    CHECK(stage.texelBelow(64) == kPlainTexel);
    CHECK(stage.floorTexel() == 9);
}

TEST_CASE("a built-in material shows as its stand-in in the level's game") {
    PortStage stage("vanilla", MapFormat::Doom);
    stage.aimAt("vanilla", MapFormat::Doom, "heretic");
    stage.assets = resourcesOf({testGame().texture("GRSTNPB", 8, 8, allOf(3)).flat("FLOOR03", allOf(4)).bytes()});
    stage.side().middle = stage.sector(0).floorMaterial = Material::builtIn("stone");
    CHECK(stage.texelBelow(64) == 3);
    CHECK(stage.floorTexel() == 4);
}

TEST_CASE("each part of a UDMF wall has its own offsets, in texels, on top of the side's") {
    PortStage stage("dsda", MapFormat::Udmf, {{40, 90}});
    stage.side() = {{0}, named("ROWS"), named("ROWS"), named("ROWS"), 0, 2};
    stage.side().extras = keys({{"offsety_top", "-10.0"}, {"offsety_mid", "5"}, {"offsety_bottom", "20.0"}});
    CHECK(stage.texelBelow(91) == 91);
    CHECK(stage.texelBelow(90) == 7);
    CHECK(stage.texelBelow(40) == 22);
    stage.side() = {{0}, named("COLUMNS"), named("COLUMNS"), named("COLUMNS"), 1};
    stage.side().extras = keys({{"offsetx_top", "-4.75"}, {"offsetx_mid", "5"}, {"offsetx_bottom", "10"}});
    CHECK(stage.texelBelow(100, 0) == 20);
    CHECK(stage.texelBelow(90, 0) == 6);
    CHECK(stage.texelBelow(20, 0) == 11);
}

TEST_CASE("a scaled wall keeps its peg, and a negative scale mirrors it") {
    PortStage stage("zdoom", MapFormat::Udmf);
    stage.side().middle = named("ROWS");
    stage.side().extras = keys({{"scaley_mid", "0.25"}, {"offsety_mid", "3"}});
    CHECK(stage.texelBelow(88) == 13);
    stage.line().flags |= doom::kLowerUnpegged;
    CHECK(stage.texelBelow(1) == 2);
    stage.side().extras = keys({{"scaley_mid", "-1"}});
    CHECK(stage.texelBelow(10) == 9);
    stage.side().middle = named("COLUMNS");
    stage.side().extras = keys({{"scalex_mid", "0.5"}, {"offsetx_mid", "3"}});
    CHECK(stage.texelBelow(64, 20) == 13);
    stage.side().extras = keys({{"scalex_mid", "-1"}});
    CHECK(stage.texelBelow(64, 0) == 23);
    stage.side().extras = keys({{"scalex_mid", "0"}});
    CHECK(stage.texelBelow(64, 20) == 20);
}

TEST_CASE("a middle texture is scaled, turned over, and repeated by its line or its side") {
    PortStage stage("zdoom", MapFormat::Udmf, {{0, 128}});
    stage.side().middle = named("GRATE");
    stage.side().extras = keys({{"scaley_mid", "0.5"}});
    CHECK(stage.texelBelow(49) == 39);
    CHECK(stage.texelBelow(48) == kPlainTexel);
    stage.side().extras = keys({{"scaley_mid", "-1"}});
    CHECK(stage.texelBelow(128) == 39);
    CHECK(stage.texelBelow(89) == 0);
    CHECK(stage.texelBelow(88) == kPlainTexel);
    stage.side().extras = {};
    (GENERATE(true, false) ? stage.side().extras : stage.line().extras) = keys({{"wrapmidtex", "true"}});
    CHECK(stage.texelBelow(1) == 127 % 40);
    CHECK(stage.texelBelow(1, 133) == kPlainTexel);
    CHECK(stage.texelBelow(0) == kPlainTexel);
}

TEST_CASE("a UDMF flat is turned, then panned, then scaled") {
    PortStage stage("dsda", MapFormat::Udmf);
    stage.sector(0).floorMaterial = named("EAST");
    stage.sector(0).ceilingMaterial = named("SOUTH");
    stage.sector(0).extras = keys({{"xpanningfloor", "10"}, {"ypanningceiling", "-5"}});
    CHECK(stage.floorTexel() == 91 - 64);
    CHECK(stage.ceilingTexel() == 15);
    stage.sector(0).extras = keys({{"xpanningfloor", "10"}, {"xscalefloor", "0.5"}, {"yscaleceiling", "2"}});
    CHECK(stage.floorTexel() == 45);
    CHECK(stage.ceilingTexel() == 41);
    stage.sector(0).extras = keys({{"rotationfloor", "90"}, {"xpanningfloor", "10"}, {"rotationceiling", "90"}});
    CHECK(stage.floorTexel() == 30);
    CHECK(stage.ceilingTexel() == 128 - 82);
}

TEST_CASE("two floors that differ only in a UDMF field are drawn apart") {
    PortStage stage("zdoom", MapFormat::Udmf, {{0, 128}});
    stage.sector(0).floorMaterial = stage.sector(1).floorMaterial = named("EAST");
    const int near = stage.floorTexel();
    const int far = stage.texelAt(128, 170);
    stage.sector(1).extras = keys({{"xpanningfloor", "8"}});
    CHECK(stage.floorTexel() == near);
    CHECK(stage.texelAt(128, 170) == (far + 8) % 64);
}

TEST_CASE("UDMF's light is relative or absolute for a plane, a side and each of its parts") {
    PortStage stage("dsda", MapFormat::Udmf, {{40, 90}});
    stage.showShades();
    stage.sector(0).light = 64;
    const int wall = stage.texelBelow(20);
    const int plane = stage.floorTexel();
    // Each 16 of light is 4 shades.
    stage.side().extras = keys({{"light", "32"}, {"light_top", "16"}});
    CHECK(stage.texelBelow(20) == wall - 8);
    CHECK(stage.texelBelow(100) == wall - 12);
    stage.side().extras =
        keys({{"light", "80"}, {"lightabsolute", "true"}, {"light_top", "128"}, {"lightabsolute_top", "true"}});
    CHECK(stage.texelBelow(20) == wall - 4);
    CHECK(stage.texelBelow(100) == wall - 16);
    stage.side().extras = keys({{"light", "32"}, {"nofakecontrast", "true"}});
    CHECK(stage.texelBelow(20) == wall - 4);
    stage.sector(0).extras = keys({{"lightfloor", "16"}, {"lightceiling", "112"}, {"lightceilingabsolute", "true"}});
    CHECK(stage.floorTexel() == plane - 4);
    CHECK(stage.ceilingTexel() == plane - 12);
}

TEST_CASE("ZDoom's sectors colour, grey and fog their walls, planes and things, and dsda-doom's do not") {
    PortStage stage("zdoom", MapFormat::Udmf, {{0, 128}});
    stage.sector(0).light = 255;
    stage.put(100, 0, 0, kImp);
    const int imp = stage.texelBelow(20);
    stage.sector(0).extras = keys({{"lightcolor", "0x80FF00"}});
    CHECK(stage.colourAt(160, 228) == Rgb{128, 0, 0});
    CHECK(stage.texelBelow(20) == imp / 2);
    stage.sector(0).extras = keys({{"desaturation", "1.0"}});
    CHECK(stage.colourAt(160, 228) == Rgb{76, 76, 76});

    stage.camera.angle = 90;
    stage.sector(0).light = 0;
    stage.sector(0).extras = keys({{"fadecolor", "0x00FF00"}});
    CHECK(stage.colourAt(128, 128) == Rgb{255 / 32, 255 * 31 / 32, 0});
    stage.aimAt("dsda", MapFormat::Udmf);
    CHECK(stage.colourAt(128, 128) == Rgb{255, 0, 1});
}

TEST_CASE("a UDMF line mixes its middle texture with what is behind, or adds to it") {
    PortStage stage("zdoom", MapFormat::Udmf, {{0, 128}});
    stage.assets =
        resourcesOf({testGame().texture("PLAIN", 8, 8, allOf(200)).texture("GLASS", 8, 128, allOf(80)).bytes()});
    stage.side().middle = named("GLASS");
    stage.line().extras = keys({{"alpha", "0.25"}});
    CHECK(stage.texelBelow(64) == 170);
    stage.line().extras = keys({{"translucent", "true"}});
    CHECK(stage.texelBelow(64) == 110);
    stage.line().extras = keys({{"alpha", "0.5"}, {"renderstyle", "\"Add\""}});
    CHECK(stage.texelBelow(64) == 240);
    stage.line().extras = keys({{"renderstyle", "\"add\""}});
    CHECK(stage.colourAt(128, 128) == Rgb{255, 0, 2});
}

TEST_CASE("Boom's translucent line acts on itself or on the lines with its tag, and vanilla's on none") {
    PortStage stage("boom", MapFormat::Doom, {{0, 128}});
    stage.side().middle = named("ROWS");
    constexpr int kMixed = (64 * 169 + kPlainTexel * 87) / 256;
    stage.line().special = 260;
    CHECK(stage.texelBelow(64) == kMixed);
    stage.line().special = 0;
    const LineId control = stage.control(260);
    CHECK(stage.texelBelow(64) == 64);
    stage.line().tag = 7;
    CHECK(stage.texelBelow(64) == kMixed);
    stage.aimAt("vanilla", MapFormat::Doom);
    CHECK(stage.texelBelow(64) == 64);
    stage.aimAt("boom", MapFormat::Doom);
    CHECK(stage.texelBelow(64) == kMixed);
    stage.records.lines.erase(control);
    CHECK(stage.texelBelow(64) == 64);
}

TEST_CASE("ZDoom's translucent line takes its opacity and its style from its arguments") {
    const MapFormat format = GENERATE(MapFormat::Hexen, MapFormat::Udmf);
    PortStage stage("zdoom", format, {{0, 128}});
    stage.side().middle = named("ROWS");
    stage.line().special = 208;
    stage.line().arguments = {0, 64};
    CHECK(stage.texelBelow(64) == (64 + 3 * kPlainTexel) / 4);
    // Hexen's format gives a line its tag through a special.
    stage.line().special = format == MapFormat::Hexen ? 121 : 0;
    stage.line().arguments = {7};
    stage.line().tag = format == MapFormat::Hexen ? 0 : 7;
    stage.records.lines.modify(stage.control(208)).arguments = {7, 255, 1};
    CHECK(stage.colourAt(128, 128) == Rgb{255, 0, 2});
}

TEST_CASE("a light transfer lights one plane of the tagged sectors, and follows its control sector") {
    const auto [port, format, toFloor, toCeiling] = GENERATE(table<std::string, MapFormat, int, int>(
        {{"boom", MapFormat::Doom, 213, 261}, {"zdoom", MapFormat::Hexen, 210, 211}}));
    PortStage stage(port, format);
    stage.showShades();
    stage.sector(0).light = 96;
    const int wall = stage.texelBelow(64);
    const int plane = stage.floorTexel();
    const LineId floor = stage.control(toFloor);
    stage.sectorOf(floor).light = 128;
    CHECK(stage.floorTexel() == plane);
    stage.sector(0).tag = 7;
    CHECK(stage.floorTexel() == plane - 8);
    CHECK(stage.ceilingTexel() == plane);
    stage.sectorOf(floor).light = 112;
    stage.sectorOf(stage.control(toCeiling)).light = 80;
    CHECK(stage.floorTexel() == plane - 4);
    CHECK(stage.ceilingTexel() == plane + 4);
    CHECK(stage.texelBelow(64) == wall);
}

TEST_CASE("a sky transfer shows its line's upper texture, turned and raised by its offsets, in the tagged sectors") {
    PortStage stage("mbf21", MapFormat::Doom, {{0, 128}});
    stage.sector(0).ceilingMaterial = stage.sector(1).ceilingMaterial = named("F_SKY1");
    stage.sector(0).tag = 7;
    const LineId control = stage.control(272);
    stage.sideOf(control).upper = named("SKY2");
    CHECK(stage.texelAt(127, 60) == 0);
    CHECK(stage.texelAt(127, 90) == kSkyTexel);
    stage.sideOf(control).offsetX = 640;
    CHECK(stage.texelAt(127, 60) == 10);
    stage.records.lines.modify(control).special = 271;
    CHECK(stage.texelAt(127, 60) == 245);
    stage.sideOf(control).upper = named("SKY3");
    CHECK(stage.texelAt(127, 60) == 15);
    stage.sideOf(control).offsetY = 10;
    CHECK(stage.texelAt(127, 60) == 25);
}

TEST_CASE("deep water is drawn at its control sector's heights, from between them, below and above") {
    const auto [port, format, special] =
        GENERATE(table<std::string, MapFormat, int>({{"boom", MapFormat::Doom, 242}, {"zdoom", MapFormat::Udmf, 209}}));
    PortStage stage(port, format);
    stage.side().middle = named("ROWS");
    stage.sector(0).tag = 7;
    const LineId control = stage.control(special, 32, 96);
    CHECK(stage.texelBelow(97) == kPlainTexel);
    CHECK(stage.texelBelow(96) == 0);
    CHECK(stage.texelBelow(33) == 63);
    CHECK(stage.texelBelow(32) == kPlainTexel);

    // The surface is drawn a unit lower from below, which puts it at the real ceiling.
    stage.sectorOf(control).floor = 129;
    stage.sectorOf(control).ceiling = 200;
    stage.sector(0).ceiling = 200;
    CHECK(stage.texelBelow(128) == 0);
    CHECK(stage.floorTexel() == 17);
    CHECK(stage.ceilingTexel() == 20);
    stage.sectorOf(control).ceilingMaterial = named("F_SKY1");
    CHECK(stage.ceilingTexel() == 17);

    stage.sectorOf(control) = {-64, -1, named("EAST"), named("SOUTH")};
    stage.sector(0).floor = -100;
    stage.sector(0).ceiling = 128;
    CHECK(stage.floorTexel() == 17);
    CHECK(stage.ceilingTexel() == 20);
}

TEST_CASE("an eye level with a false plane still sees a whole room") {
    PortStage stage("boom", MapFormat::Doom);
    stage.sector(0).tag = 7;
    stage.control(242, 32, 96);
    stage.camera.z = GENERATE(31.0F, 31.5F, 32.0F, 96.0F, 97.0F);
    const raster::Frame frame = stage.frame();
    CHECK(std::ranges::count(frame.pixels(), raster::toPixel(render::kBackground)) == 0);
}

TEST_CASE("water hides what stands in it, and a click meets its surface") {
    PortStage stage("boom", MapFormat::Doom, {{-32, 128}});
    stage.sector(0).floor = -32;
    stage.sector(0).tag = stage.sector(1).tag = 7;
    stage.control(242);
    stage.put(128, 0, 180, kImp);
    CHECK(stage.texelBelow(1, 122) == 22);
    CHECK(stage.texelBelow(0, 122) == kPlainTexel);

    const bsp::LiveScene scene = stage.scene();
    const raster::FacetMap facets(stage.renderer, raster::TexturedScene{scene, "MAP01"}, stage.camera, 256, 256);
    CHECK(facets.at(128, 148)->part == scene::Part::Middle);
    CHECK(facets.at(128, 149) == scene::Facet{scene::Part::Floor, 1});
    CHECK(facets.at(128, 192) == scene::Facet{scene::Part::Floor, 0});
}

TEST_CASE("a thing's height lifts it from the floor, or lowers it from the ceiling") {
    PortStage stage("zdoom", MapFormat::Udmf, {{0, 128}});
    stage.put(128, 0, 180, kImp);
    stage.records.things.modify({0}).height = 20;
    CHECK(stage.texelBelow(76, 122) == 22);
    CHECK(stage.texelBelow(20, 122) == kPlainTexel);
    stage.records.things.modify({0}).type = 49;
    CHECK(stage.texelBelow(100) == 8);
}

TEST_CASE("after any edits, with any values, a kept renderer draws what a new one draws on several threads") {
    PortStage stage("zdoom", MapFormat::Udmf, {{16, 112}});
    stage.side().middle = named("GRATE");
    stage.sector(0).floorMaterial = named("TALL");
    stage.sector(1).ceilingMaterial = named("F_SKY1");
    stage.put(150, 0, 0, kImp);
    const std::array controls{stage.control(0, 40, 100), stage.control(0, 70, 80)};
    std::mt19937 random(3);
    const auto oneOf = [&](const auto& list) { return *(std::begin(list) + random() % std::size(list)); };
    const auto change = [&](Extras& extras, profile::RecordKind kind) {
        constexpr std::array kValues{"0", "-3.5", "0.3", "77", "1e30", "-1e30", "1e-30", "true", "\"7\"", "nan"};
        extras = extras.with(oneOf(stage.records.dialect->profile().fieldsOf(kind)).key, oneOf(kValues));
    };
    for (int round = 0; round < 300; ++round) {
        Sector& sector = stage.sector(random() % 4);
        change(sector.extras, profile::RecordKind::Sector);
        sector.tag = oneOf(std::array<std::uint16_t, 2>{0, 7});
        change(stage.side().extras, profile::RecordKind::Sidedef);
        change(stage.line().extras, profile::RecordKind::Linedef);
        stage.line().tag = oneOf(std::array<std::uint16_t, 2>{0, 7});
        if (round % 4 == 0)
            stage.records.lines.modify(oneOf(controls)).special =
                oneOf(std::array<std::uint16_t, 5>{0, 208, 209, 210, 211});
        raster::Frame fresh(256, 256);
        raster::Renderer(3).drawTextured({stage.scene(), stage.map}, stage.camera, fresh);
        INFO("round " << round);
        REQUIRE((stage.frame() == fresh));
    }
}

} // namespace sw::test
