// The window reuses what it has drawn or worked out, and ends with what it would have made afresh.
#include "document/perform.h"
#include "edit/maze_generator.h"
#include "plan_art/maze_plan.h"
#include "rig.h"
#include "support/freedoom.h"
#include "ui/plan/plan_canvas.h"

#include <random>

using namespace sw;
using namespace sw::test;

TEST_CASE("A large plan that is zoomed shows the last picture at once, and then the exact one") {
    Rig rig;
    rig.load(freedoomMap("MAP12"));
    rig.frame();
    ui::PlanCanvas& plan = rig.window().plan();
    plan.fit();
    plan.grab();
    plan.zoom(1.25, {100, 100});
    const QImage standIn = plan.grab().toImage();
    CHECK_FALSE(plan.pictureIsExact());
    Rig::waitFor([&] { return plan.pictureIsExact(); });
    const QImage caughtUp = plan.grab().toImage();
    CHECK((caughtUp != standIn));

    const editor::PlanPlace place = plan.viewport().place;
    plan.fit();
    plan.grab();
    CHECK(plan.pictureIsExact());
    rig.document().planPlace = place;
    CHECK((plan.grab().toImage() == caughtUp));
}

TEST_CASE("A maze's plan that is drawn again in part is the same as one that is drawn whole") {
    const auto [scale, ratio] =
        GENERATE(std::pair(0.05, 1.0), std::pair(0.37, 1.0), std::pair(0.37, 1.5), std::pair(3.0, 2.0));
    Maze maze = edit::generateMaze(19, 21, 1);
    const ui::Viewport view{{600, 680, scale}, {500, 500}};
    QImage kept((view.size * ratio).toSize(), QImage::Format_RGB32);
    kept.setDevicePixelRatio(ratio);
    QImage fresh = kept.copy();
    ui::drawMazePlan(kept, view, maze);
    std::mt19937 random(1);
    for (int stroke = 0; stroke < 60; ++stroke) {
        CAPTURE(scale, ratio, stroke);
        const CellPos place{static_cast<int>(random() % 19), static_cast<int>(random() % 21)};
        const Maze painted = maze.with(std::array{place}, static_cast<Cell>(random() % kCellKinds));
        ui::redrawMazePlan(kept, view, std::exchange(maze, painted), painted);
        ui::drawMazePlan(fresh, view, maze);
        REQUIRE((kept == fresh));
    }
}

TEST_CASE("A drag commits the very level that it showed") {
    Rig rig;
    rig.trigger("tool.rectangle");
    rig.drag({0, 0}, {256, 256});
    rig.trigger("tool.vertex");
    rig.press({256, 256});
    rig.hover({320, 320});
    Rig::waitFor([&] { return rig.document().previewing() && !rig.workspace().previewer().behind(); });
    const SectorLevel shown = *rig.document().shown().sectorLevel();
    rig.release({320, 320});
    CHECK(rig.level().bounds().high == Point::units(320, 320));
    CHECK(&rig.level().vertices()[{0}] == &shown.vertices()[{0}]);
}

TEST_CASE("An edit of the window gives up once it is cancelled") {
    Rig rig;
    rig.load(freedoomMap("E1M1"));
    const std::stop_source source;
    source.request_stop();
    const editor::Edit paste = editor::editOf(rig.document(), operations::Paste{.by = Point::units(8, 8)});
    const Result<SectorLevel> result = paste(source.get_token());
    REQUIRE_FALSE(result.has_value());
    CHECK(result.error().message == "it was cancelled");
}
