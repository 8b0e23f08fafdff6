#include "formats/text/level_text.h"
#include "level/resources.h"
#include "rig.h"
#include "support/freedoom.h"

#include <set>

namespace sw::test {
namespace {

SectorLevel roomWithFloor(const Material& floor) {
    Records records = Sketch().sector({rectangle(0, 0, 512, 512)}).thing(64, 256).records();
    records.sectors.modify({0}).floorMaterial = floor;
    return SectorLevel(records);
}

bool showsPaletteOnly(Rig& rig) {
    const raster::Frame frame = rig.frame();
    const Palette& palette = rig.document().resources()->palette();
    for (int row = 0; row < frame.height(); ++row)
        if (std::ranges::count(palette, Rgb::of(frame.at(frame.width() / 2, row))) == 0)
            return false;
    return true;
}

} // namespace

TEST_CASE("a level that names a Doom texture has its game's pictures, and one key switches to the flat look") {
    Rig rig;
    rig.load(roomWithFloor(Material::texture(doomName("FLAT1"))));
    rig.document().setResources(freedoomFile(2).assets());
    CHECK(showsPaletteOnly(rig));
    rig.keys("Ctrl+T");
    CHECK_FALSE(showsPaletteOnly(rig));
    rig.keys("Ctrl+T");
    CHECK(showsPaletteOnly(rig));
}

TEST_CASE("built-in materials show their own pictures with or without an IWAD, and their stand-ins on request") {
    Rig rig;
    rig.load(roomWithFloor(Material::builtIn("brick")));
    const raster::Frame pictured = rig.frame();
    rig.keys("Ctrl+T");
    CHECK(rig.frame() != pictured);
    rig.keys("Ctrl+T");
    rig.document().setResources(freedoomFile(2).assets());
    CHECK(rig.frame() == pictured);
    rig.trigger("view.stand-ins");
    CHECK(showsPaletteOnly(rig));
}

TEST_CASE("a level keeps the flat look in its file, and undo gives it its pictures back") {
    Rig rig;
    rig.load(roomWithFloor(Material::builtIn("brick")));
    const raster::Frame pictured = rig.frame();
    rig.trigger("edit.flat-look");
    const raster::Frame flat = rig.frame();
    CHECK(flat != pictured);
    const Level stored = must(formats::parseLevel(must(formats::levelText(rig.document().committed()))));
    CHECK(stored.asSectors().look() == LevelLook::Flat);
    rig.keys("Ctrl+Z");
    CHECK(rig.frame() == pictured);
    rig.keys("Ctrl+Shift+Z");
    rig.keys("Ctrl+T");
    CHECK(rig.frame() == pictured);
    CHECK(rig.level().look() == LevelLook::Flat);
}

TEST_CASE("a grating can be picked while it shows") {
    Records records =
        Sketch().sector({rectangle(0, 0, 256, 512)}).sector({rectangle(256, 0, 512, 512)}).thing(64, 256).records();
    const LineId portal{2};
    records.sides.modify(records.lines[portal].front).middle = Material::texture(doomName("MIDGRATE"));
    Rig rig;
    rig.load(SectorLevel(records));
    rig.document().setResources(freedoomFile(2).assets());
    rig.frame();
    rig.clickOn(rig.widget("view"));
    CHECK(rig.document().selection().includes(portal));
    rig.keys("Ctrl+T");
    rig.clickOn(rig.widget("view"));
    CHECK_FALSE(rig.document().selection().includes(portal));
}

TEST_CASE("the plan can fill a sector with its flat") {
    Rig rig;
    rig.load(roomWithFloor(Material::texture(doomName("FLOOR0_1"))));
    rig.document().setResources(freedoomFile(2).assets());
    const auto colours = [&] {
        const QImage plan = rig.widget("plan").grab().toImage();
        std::set<QRgb> seen;
        for (int x = 130; x < 400; ++x)
            seen.insert(plan.pixel(rig.pixel({1.0 * x, 405})));
        return seen.size();
    };
    const std::size_t plain = colours();
    rig.keys("Ctrl+4");
    CHECK(colours() > plain + 4);
}

} // namespace sw::test
