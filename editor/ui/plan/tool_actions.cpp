#include "ui/plan/tool_actions.h"

#include "ui/common/docks.h"
#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"

#include <QMenu>

namespace sw::ui {

QMenu& menuOf(const Actions& actions, editor::ToolGroup group) {
    QMenu& tools = actions.menu(Menu::Tools);
    if (group == editor::ToolGroup::None)
        return tools;
    const bool isShapes = group == editor::ToolGroup::Shapes;
    const QString name = isShapes ? "tools.shapes" : "tools.helpers";
    auto* submenu = tools.findChild<QMenu*>(name);
    if (!submenu) {
        submenu = tools.addMenu(isShapes ? tr("&Shapes") : tr("&Helpers"));
        submenu->setObjectName(name);
    }
    return *submenu;
}

void addToolActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    for (const auto& owned : workspace.tools()) {
        editor::Tool* tool = owned.get();
        const editor::ToolInfo& info = tool->info();
        if (!info.inToolbar)
            continue;
        QMenu& menu = menuOf(actions, info.group);
        actions.add(menu, {.id = "tool." + toQString(info.id),
                           .text = toQString(info.name),
                           .keys = toQString(info.shortcut),
                           .run =
                               [&, tool] {
                                   workspace.setTool(*tool);
                                   focusForTool(plan, tool->info().crosshair && !tool->info().forMaze);
                               },
                           .checked = [&, tool] { return &workspace.tool() == tool; },
                           .icon = info.id,
                           .levels = info.forMaze ? Levels::Mazes : Levels::Sectors});
    }
}

} // namespace sw::ui
