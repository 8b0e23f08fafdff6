#include "ui/maze/ray_caster_switch.h"

#include "ui/common/actions.h"
#include "ui/common/text.h"
#include "ui/maze/art/ray_fan.h"
#include "ui/maze/ray_steps_overlay.h"
#include "ui/plan/plan_canvas.h"
#include "ui/view/view_panel.h"

namespace sw::ui {

void addRayCaster(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view) {
    const auto toggle = [&workspace] {
        workspace.changeSettings([](editor::Settings& settings) { settings.rayCaster = !settings.rayCaster; });
    };
    const auto casting = [&workspace] { return workspace.settings().rayCaster && workspace.document().isMaze(); };
    actions.add(Menu::View, {.id = "view.ray-caster",
                             .text = tr("Ray Caster"),
                             .keys = "Ctrl+R",
                             .run = toggle,
                             .checked = casting,
                             .levels = Levels::Mazes});
    plan.addOverlay([casting, &view](QPainter& painter, const Viewport& viewport) {
        if (casting())
            view.rayFan().draw(painter, viewport);
    });
    QObject::connect(&view, &ViewPanel::invalidated, &plan, [casting, &plan] {
        if (casting())
            plan.update();
    });
    addRaySteps(actions, workspace, plan, view);
}

void addChaseCamera(Actions& actions, editor::Workspace& workspace) {
    const auto toggle = [&workspace] {
        workspace.changeSettings([](editor::Settings& settings) { settings.chaseCamera = !settings.chaseCamera; });
    };
    actions.add(Menu::Play, {.id = "play.chase-camera",
                             .text = tr("Chase Camera"),
                             .keys = "J",
                             .run = toggle,
                             .checked = [&workspace] { return workspace.settings().chaseCamera; },
                             .levels = Levels::Mazes});
}

} // namespace sw::ui
