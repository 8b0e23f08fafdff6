#include "ui/plan/plan_actions.h"

#include "level/vectors.h"
#include "ui/common/text.h"
#include "ui/plan/filter_controls.h"
#include "ui/plan/level_overlays.h"
#include "ui/plan/plan_canvas.h"
#include "ui/plan/plan_export.h"
#include "ui/plan/tracing_actions.h"

#include <QMenu>

namespace sw::ui {
namespace {

using editor::Settings;

std::function<void()> changing(editor::Workspace& workspace, const std::function<void(Settings&)>& change) {
    return [&workspace, change] { workspace.changeSettings(change); };
}

void addGridActions(Actions& actions, editor::Workspace& workspace) {
    QMenu& grid = *actions.menu(Menu::View).addMenu(tr("&Grid"));
    actions.add(grid, {.id = "grid.finer",
                       .text = tr("Finer Grid"),
                       .keys = "[",
                       .run = changing(workspace, [](Settings& s) { s.grid.size /= 2; }),
                       .enabled = [&] { return workspace.settings().grid.size > 1; },
                       .levels = Levels::Sectors});
    actions.add(grid, {.id = "grid.coarser",
                       .text = tr("Coarser Grid"),
                       .keys = "]",
                       .run = changing(workspace, [](Settings& s) { s.grid.size *= 2; }),
                       .enabled = [&] { return workspace.settings().grid.size < editor::Grid::kLargest; },
                       .levels = Levels::Sectors});
    actions.add(grid, {.id = "grid.snap",
                       .text = tr("Snap"),
                       .keys = "Shift+G",
                       .run = changing(workspace, [](Settings& s) { s.grid.snap = !s.grid.snap; }),
                       .checked = [&] { return workspace.settings().grid.snap; },
                       .levels = Levels::Sectors});
    QMenu& fills = *actions.menu(Menu::View).addMenu(tr("&Fill"));
    const auto addFill = [&](editor::PlanFill fill, const char* id, const QString& text, const char* keys) {
        actions.add(fills, {.id = id,
                            .text = text,
                            .keys = keys,
                            .run = changing(workspace, [fill](Settings& s) { s.fill = fill; }),
                            .checked = [&workspace, fill] { return workspace.settings().fill == fill; },
                            .levels = Levels::Sectors});
    };
    addFill(editor::PlanFill::FloorColour, "fill.colour", tr("Fill by Floor Colour"), "Ctrl+1");
    addFill(editor::PlanFill::Height, "fill.height", tr("Fill by Floor Height"), "Ctrl+2");
    addFill(editor::PlanFill::Light, "fill.light", tr("Fill by Light"), "Ctrl+3");
    addFill(editor::PlanFill::Flats, "fill.flats", tr("Fill with Flats"), "Ctrl+4");
}

} // namespace

void addPlanActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    const auto zoom = [&](double factor) { return [&plan, factor] { plan.zoom(factor, plan.rect().center()); }; };
    actions.add(Menu::View,
                {.id = "plan.fit", .text = tr("Fit Level"), .keys = "Home", .run = [&] { plan.fit(); }, .icon = "fit"});
    actions.add(Menu::View, {"plan.zoom-in", tr("Zoom In"), "+; =", zoom(1.5)});
    actions.add(Menu::View, {"plan.zoom-out", tr("Zoom Out"), "-", zoom(1 / 1.5)});
    actions.separate(Menu::View);
    addGridActions(actions, workspace);
    addFilterControls(actions, workspace, plan);
    addLevelOverlays(actions, workspace, plan);
    addTracingActions(actions, workspace, plan);
    addPlanExport(actions, workspace, plan);
    actions.separate(Menu::View);
    actions.add(Menu::View, {"camera.here", tr("Camera to Pointer"), "C", [&] {
                                 const Point at = plan.currentPointer().at;
                                 workspace.document().placeCamera(toVec2(at), workspace.document().camera().angle);
                             }});
    actions.add(Menu::View,
                {"camera.start", tr("Camera to Player Start"), "Shift+C", [&] { workspace.document().resetCamera(); }});
}

} // namespace sw::ui
