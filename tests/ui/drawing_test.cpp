#include "rig.h"
#include "ui/common/theme.h"

using namespace sw;
using namespace sw::test;

namespace {

SectorLevel oneRoom() {
    return Sketch().sector({rectangle(0, 0, 256, 256)}).thing(32, 128).level();
}

/// A ring of corridors with a gap in its east side, between y = 192 and y = 320.
SectorLevel horseshoe() {
    return Sketch()
        .sector({points({{0, 0},
                         {0, 512},
                         {512, 512},
                         {512, 320},
                         {448, 320},
                         {448, 448},
                         {64, 448},
                         {64, 64},
                         {448, 64},
                         {448, 192},
                         {512, 192},
                         {512, 0}})})
        .thing(32, 32)
        .level();
}

/// Whether the plan shows stripes of the guides' colour around a place.
bool isHatched(Rig& rig, At at) {
    QWidget& plan = rig.window().plan();
    const QImage patch = plan.grab(QRect(rig.pixel(at) - QPoint(8, 8), QSize(16, 16))).toImage();
    int stripes = 0;
    for (int y = 0; y < patch.height(); ++y)
        for (int x = 0; x < patch.width(); ++x)
            stripes += patch.pixelColor(x, y) == ui::theme().selected ? 1 : 0;
    return stripes >= 16;
}

} // namespace

TEST_CASE("the view follows a gesture before it ends, and Esc leaves no trace of it") {
    Rig rig;
    rig.load(oneRoom());
    const raster::Frame before = rig.frame();
    rig.keys("P");
    rig.press({128, 96});
    rig.hover({192, 160});
    CHECK(rig.frame() != before);
    CHECK(rig.level() == oneRoom());

    rig.keys("Esc");
    rig.release({192, 160});
    CHECK(rig.frame() == before);
    CHECK_FALSE(rig.document().modified());
}

TEST_CASE("a stroke of many clicks is one step to undo and redo") {
    Rig rig;
    rig.keys("Ctrl+D");
    for (const At corner : {At{2, 3}, At{-3, 130}, At{500, 500}})
        rig.click(corner);
    rig.keys("Backspace");
    for (const At corner : {At{125, 190}, At{190, 2}, At{1, 1}})
        rig.click(corner);
    const SectorLevel drawn = rig.level();
    CHECK(shapeOf(drawn) == shapeOf(Sketch().sector({points({{0, 0}, {0, 128}, {128, 192}, {192, 0}})}).level()));

    rig.keys("Ctrl+Z");
    CHECK(rig.level().lines().empty());
    rig.keys("Ctrl+Y");
    CHECK(rig.level() == drawn);
}

TEST_CASE("an open stroke that would vanish in the void says so") {
    Rig rig;
    rig.keys("Ctrl+D");
    rig.click({0, 0});
    rig.click({128, 0});
    rig.keys("Return");
    CHECK_THAT(rig.notice(), mentions("Nothing was drawn"));
    CHECK_FALSE(rig.document().history().canUndo());
}

TEST_CASE("a stroke that would fill void beyond itself hatches that void until it ends") {
    Rig rig;
    rig.load(horseshoe());
    rig.keys("Ctrl+D");
    rig.click({448, 192});
    rig.hover({448, 256});
    CHECK_FALSE(isHatched(rig, {144, 400}));
    rig.hover({448, 320});
    CHECK(isHatched(rig, {144, 400}));
    CHECK_FALSE(isHatched(rig, {32, 400}));
    CHECK_FALSE(isHatched(rig, {560, 400}));
    CHECK_FALSE(rig.sectorAt({144, 400}));

    rig.click({448, 320});
    rig.hover({576, 256});
    CHECK(isHatched(rig, {144, 400}));
    rig.keys("Return");
    CHECK(rig.sectorAt({144, 400}));
    CHECK_FALSE(isHatched(rig, {144, 400}));
}

TEST_CASE("an arc hatches the void that it would fill, and a rectangle in its place fills none beyond itself") {
    Rig rig;
    rig.load(horseshoe());
    rig.keys("Shift+A");
    rig.drag({512, 192}, {512, 320});
    rig.hover({576, 256});
    CHECK(isHatched(rig, {144, 400}));
    rig.keys("Esc");
    CHECK_FALSE(isHatched(rig, {144, 400}));

    rig.keys("Ctrl+Shift+D");
    rig.drag({448, 192}, {512, 320});
    CHECK(rig.sectorAt({480, 256}));
    CHECK_FALSE(rig.sectorAt({144, 400}));
}

TEST_CASE("mirroring a joined room keeps the ids of its sector and things, so the player does not become a doll") {
    const SectorLevel start = Sketch()
                                  .sector({rectangle(256, 0, 512, 256)}, 16)
                                  .sector({rectangle(0, 0, 256, 256)})
                                  .thing(32, 128)
                                  .thing(320, 64)
                                  .level();
    Rig rig;
    rig.load(start);
    rig.keys("S");
    rig.click({448, 128});
    rig.keys("Shift+H");
    CHECK(rig.level().sectors() == start.sectors());
    CHECK(rig.level().things().size() == 2);
    REQUIRE(rig.level().playerStart() == start.playerStart());
    CHECK(rig.level().things()[start.playerStart()].at == Point::units(320, 192));
}

TEST_CASE("the brackets change the grid, and Shift overrides it") {
    Rig rig;
    rig.keys("Ctrl+Shift+D");
    rig.keys("]");
    rig.drag({10, 10}, {100, 140});
    CHECK(rig.level().bounds() == Box{Point::units(0, 0), Point::units(128, 128)});
    rig.drag({300, 300}, {410, 410}, Qt::ShiftModifier);
    CHECK(std::abs(toUnits(rig.level().bounds().high.x) - 410) <= 1);
}

TEST_CASE("hover shows what a click takes, and the Inspector changes it") {
    Rig rig;
    rig.load(oneRoom());
    rig.hover({200, 200});
    CHECK(rig.document().hover() == rig.sectorAt({200, 200}));
    rig.click({200, 200});
    const raster::Frame before = rig.frame();
    rig.enter("sector.light", "100");
    CHECK(rig.sector({9, 9}).light == 100);
    CHECK(rig.frame() != before);
}

TEST_CASE("bad values in the Inspector get a message and change nothing") {
    Rig rig;
    rig.load(oneRoom());
    rig.click({200, 200});
    for (const auto& [field, text, cause] : {std::tuple("sector.floor", "high", "takes a whole number"),
                                             {"sector.floor", "200", "below the floor"},
                                             {"sector.floor", "", "takes a whole number"},
                                             {"sector.light", "300", "from 0 to 255"}}) {
        rig.enter(field, *text ? text : " ");
        CHECK_THAT(rig.notice(), mentions(cause));
        CHECK(rig.level() == oneRoom());
    }
    CHECK(rig.widget("sector.light").property("text").toString().toStdString() == "192");
}

TEST_CASE("the wheel zooms at the pointer, the middle button pans, and Home fits") {
    Rig rig;
    rig.load(oneRoom());
    ui::PlanCanvas& plan = rig.window().plan();
    const QPoint corner = rig.pixel({256, 256});
    const double scale = plan.viewport().place.scale;
    rig.wheelOn(plan, corner, 2);
    CHECK(plan.viewport().place.scale > scale);
    CHECK((rig.pixel({256, 256}) - corner).manhattanLength() <= 1);

    rig.dragOn(plan, {200, 200}, {260, 240}, Qt::MiddleButton);
    CHECK((rig.pixel({256, 256}) - corner - QPoint(60, 40)).manhattanLength() <= 1);
    rig.keys("Home");
    CHECK((rig.pixel({128, 128}) - plan.rect().center()).manhattanLength() <= 3);
}

TEST_CASE("a level that was fitted stays in sight when a dock opens, and one that was zoomed keeps its scale") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 2048, 256)}).level());
    ui::PlanCanvas& plan = rig.window().plan();
    rig.keys("Home");
    const int width = plan.width();
    rig.trigger("dock.board");
    Rig::waitFor([&] { return plan.width() < width && plan.rect().contains(rig.pixel({2048, 256})); });

    rig.keys("+");
    const double scale = plan.viewport().place.scale;
    rig.trigger("dock.board");
    Rig::waitFor([&] { return plan.width() == width; });
    plan.repaint();
    CHECK(plan.viewport().place.scale == scale);
}

TEST_CASE("the camera is dragged on the plan, whatever the tool, and the level stays as it is") {
    Rig rig;
    rig.load(oneRoom());
    rig.keys("Ctrl+Shift+D");
    rig.drag({32, 128}, {200, 60});
    CHECK(length(rig.document().camera().position - Vec2{200, 60}) < 2);
    CHECK_FALSE(rig.document().modified());
}

TEST_CASE("a new maze is 19 by 21, and a drag of the brush paints an unbroken wall in one step") {
    Rig rig;
    rig.keys("Ctrl+Shift+N");
    const Maze blank = rig.document().maze();
    CHECK(blank.width() == 19);
    CHECK(blank.height() == 21);
    const raster::Frame before = rig.frame();
    rig.keys("Home");
    rig.drag({2.5 * 64, 15.5 * 64}, {12.5 * 64, 15.5 * 64});
    CHECK(rig.document().maze().find(Cell::Wall).size() == blank.find(Cell::Wall).size() + 11);
    CHECK(rig.document().maze().at(7, 5) == Cell::Wall);
    CHECK(rig.frame() != before);

    rig.keys("E");
    rig.click({7.5 * 64, 15.5 * 64});
    CHECK(rig.document().maze().at(7, 5) == Cell::Empty);
    rig.keys("Ctrl+Z");
    rig.keys("Ctrl+Z");
    CHECK(rig.document().maze() == blank);
}
