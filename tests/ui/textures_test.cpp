// The IWAD, the texture browser, and textures' offsets.
#include "edit/offsets.h"
#include "edit/properties.h"
#include "formats/wad/wad.h"
#include "level/resources.h"
#include "rig.h"
#include "wad_rig.h"

#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>

using namespace sw;
using namespace sw::test;

namespace {

/// The side that faces a room, of the line that has this middle.
HalfEdge sideAround(const SectorLevel& level, int x, int y) {
    for (const auto& [id, line] : level.lines())
        if (const Segment segment = level.segment(id); segment.from.x + segment.to.x == 2 * Point::units(x, y).x &&
                                                       segment.from.y + segment.to.y == 2 * Point::units(x, y).y)
            return {id, !line.front};
    throw std::runtime_error("no line has this middle");
}

} // namespace

TEST_CASE("Doom: the IWAD is read only when needed, and can be chosen") {
    WadRig rig;
    REQUIRE(rig.document().resources());
    CHECK(rig.document().resources()->files == std::vector{freedoomPath(2), rig.folder / "mine.wad"});
    rig.chooseFrom("iwads", "freedoom1");
    CHECK(rig.document().resources()->files.front() == freedoomPath(1));
    rig.chooseFrom("iwads", "None");
    CHECK_FALSE(rig.document().resources());
    rig.onMessageBox(QMessageBox::Ok);
    rig.keys("F5");
    CHECK_THAT(rig.lastMessage, mentions("IWAD"));

    rig.chooseFrom("iwads", "Automatic");
    rig.window().start({});
    rig.frame();
    CHECK_FALSE(rig.document().resources());
}

TEST_CASE("Doom: the browser finds flats for floors and textures for walls, and neither goes on the other") {
    WadRig rig;
    rig.document().select(editor::Selection(SectorId{0}));
    CHECK(rig.thumbnails().model()->rowCount() > 100);
    rig.widget("textures.group").setProperty("currentText", "Used in this map");
    CHECK(rig.thumbnails().model()->index(0, 0).data().toString() == "FLAT1");
    CHECK(rig.thumbnails().model()->rowCount() == 2);
    rig.widget("textures.group").setProperty("currentText", "All");
    rig.enter("textures.search", "nukage1");
    CHECK(rig.level().sectors()[{0}].floorMaterial == doomTexture("NUKAGE1"));

    const SectorLevel before = rig.level();
    rig.frame();
    rig.clickOn(rig.window().view());
    for (const char* keys : {"Ctrl+V", "Ctrl+Shift+V"}) {
        rig.keys(keys);
        CHECK_THAT(rig.notice(), mentions("NUKAGE1 is a flat"));
        CHECK(rig.level() == before);
    }
    rig.enter("textures.search", "bigdoor2");
    CHECK(rig.level().sidedef(sideAround(rig.level(), 256, 50))->middle == doomTexture("BIGDOOR2"));
    CHECK_FALSE(rig.document().apply("Paint", edit::changeSectors(rig.level(), std::array{SectorId{0}},
                                                                  {.floorMaterial = doomTexture("BIGDOOR2")})));

    auto& dock = *rig.window().findChild<QDockWidget*>("dock.materials");
    rig.keys("Ctrl+Shift+N");
    CHECK(dock.isHidden());
    rig.keys("Ctrl+W");
    CHECK_FALSE(dock.isHidden());
}

TEST_CASE("Doom: offsets are nudged, aligned by the pegging rules and reset, a step each") {
    WadRig rig;
    const bool unpegged = GENERATE(false, true);
    if (unpegged)
        rig.document().apply("Peg", edit::changeLines(rig.level(), std::array{sideAround(rig.level(), 256, 178).line},
                                                      {.flags = doom::kLowerUnpegged}));
    const auto offsets = [&](int x, int y) {
        const Sidedef& side = *rig.level().sidedef(sideAround(rig.level(), x, y));
        return std::pair<int, int>(side.offsetX, side.offsetY);
    };
    const std::size_t steps = rig.document().history().position();
    rig.frame();
    rig.clickOn(rig.window().view());
    rig.keys("Ctrl+Left");
    rig.keys("Ctrl+Shift+Up");
    CHECK(offsets(256, 50) == std::pair(8, 1));

    // STARTAN3 is 128 square. The wall to the left is 156 long, and runs from 8 to 104.
    rig.keys("Alt+A");
    CHECK(offsets(128, 0) == std::pair(108, 1));
    CHECK(offsets(256, 178) == std::pair(8 - 156 + 256, unpegged ? 121 : 25));
    rig.keys("Alt+R");
    CHECK(offsets(256, 50) == std::pair(0, 0));
    CHECK(rig.document().history().position() == steps + 4);
}

TEST_CASE("Doom: splitting a line keeps its texture in place on both sides") {
    Rig rig;
    const SectorLevel hall = texturedHall();
    const HalfEdge old = sideAround(hall, 128, 100);
    rig.load(must(edit::nudgeOffsets(hall, std::array{old, old.twin()}, 5, 3)));
    rig.keys("Ctrl+Shift+D");
    rig.drag({64, 32}, {128, 160});
    int parts = 0;
    for (const auto& [id, line] : rig.level().lines())
        for (const HalfEdge edge : {HalfEdge{id, false}, HalfEdge{id, true}}) {
            const Segment part = rig.level().segment(edge);
            if (toUnits(part.from.y) != 100 || toUnits(part.to.y) != 100)
                continue;
            ++parts;
            const double from = toUnits(part.from.x);
            CHECK(rig.level().sidedef(edge)->offsetX == 5 + (part.to.x > part.from.x ? from : 256 - from));
            CHECK(rig.level().sidedef(edge)->offsetY == 3);
        }
    CHECK(parts == 6);
}

TEST_CASE("Doom: the Inspector's material fields open the browser") {
    WadRig rig;
    rig.document().select(editor::Selection(SectorId{0}));
    rig.onDialog([&](QDialog&) {
        rig.type("lava1");
        rig.keys("Return");
    });
    rig.widget("sector.ceiling-material").findChild<QMenu*>()->actions().back()->trigger();
    CHECK(rig.level().sectors()[{0}].ceilingMaterial == doomTexture("LAVA1"));
}

TEST_CASE("Doom: a damaged picture in a PWAD is announced once") {
    WadRig rig;
    const formats::LevelFile sound = rig.onDisk();
    std::vector lumps(sound.wad()->lumps().begin(), sound.wad()->lumps().end());
    lumps.insert(lumps.end(), {{doomName("FF_START")}, {doomName("FLAT1"), "short"}, {doomName("FF_END")}});
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.window().start({rig.folder.write("damaged.wad", must(formats::encodeWad(lumps))).c_str()});
    rig.frame();
    CHECK_THAT(rig.notice(), mentions("FLAT1"));
    rig.setLight(100);
    rig.frame();
    CHECK(rig.notice().empty());
}

TEST_CASE("the picture of a Doom map in the manual", "[.picture]") {
    Rig rig;
    rig.window().resize(1500, 900);
    rig.trigger("sample.outpost");
    Rig::waitFor([&] { return rig.document().built().scene.resources() != nullptr; });
    rig.clickOn(rig.widget("materials.walls"));
    rig.document().placeCamera({-128, -40}, 62);
    rig.window().plan().setFocus();
    rig.keys("S");
    rig.keys("Home");
    rig.click({432, 192});
    rig.photograph("doom");
}

TEST_CASE("Doom: the menus offer its engines, IWADs and textures for a sector level, and not for a maze") {
    Rig rig;
    const bool isMaze = GENERATE(false, true);
    rig.trigger(isMaze ? "file.new-maze" : "file.new");
    for (const char* menu : {"engines", "iwads"})
        CHECK(rig.window().findChild<QMenu*>(menu)->menuAction()->isVisible() == !isMaze);
    for (const char* action : {"play.doom", "view.textured"})
        CHECK(rig.window().registry()[action].isVisible() == !isMaze);
}
