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

TEST_CASE("a level is textured by default only if it names a Doom texture, and one key switches the look") {
    const bool named = GENERATE(true, false);
    Rig rig;
    rig.load(roomWithFloor(named ? Material::texture(doomName("FLAT1")) : Material::builtIn("brick")));
    rig.document().setResources(freedoomFile(2).assets());
    CHECK(showsPaletteOnly(rig) == named);
    rig.keys("Ctrl+T");
    CHECK(showsPaletteOnly(rig) != named);
    rig.keys("Ctrl+T");
    CHECK(showsPaletteOnly(rig) == named);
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
