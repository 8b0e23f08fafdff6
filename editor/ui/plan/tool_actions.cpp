#include "ui/plan/tool_actions.h"

#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"

#include <QMenu>

namespace sw::ui {

void addToolActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    for (const auto& owned : workspace.tools()) {
        editor::Tool* tool = owned.get();
        const editor::ToolInfo& info = tool->info();
        if (!info.inToolbar)
            continue;
        actions.add(Menu::Tools, {.id = "tool." + toQString(info.id),
                                  .text = toQString(info.name),
                                  .keys = toQString(info.shortcut),
                                  .run =
                                      [&, tool] {
                                          workspace.setTool(*tool);
                                          plan.setFocus();
                                      },
                                  .checked = [&, tool] { return &workspace.tool() == tool; },
                                  .icon = info.id,
                                  .levels = info.forMaze ? Levels::Mazes : Levels::Sectors});
    }
}

} // namespace sw::ui
