#include "ui/project/level_actions.h"

#include "ui/common/docks.h"
#include "ui/common/text.h"
#include "ui/project/level_list.h"
#include "ui/project/project_commands.h"

#include <QMenu>

namespace sw::ui {

void addLevelActions(QWidget& window, editor::Workspace& workspace, Actions& actions, LevelList& list) {
    auto* menu = new QMenu(tr("Project"), &list);
    const auto add = [&](ActionSpec spec, std::string_view icon = {}) {
        if (!spec.enabled)
            spec.enabled = [&list] { return list.currentLevel() != nullptr; };
        spec.icon = icon;
        spec.scope = &list;
        actions.add(*menu, std::move(spec));
    };
    // A copy, since the command may change the project.
    const auto current = [&list] { return *list.currentLevel(); };
    const auto rename = [&list] {
        focusDocked(list);
        list.renameCurrent();
    };
    add({"project.open-level", tr("&Open Level"), {}, [&, current] {
             openProjectLevel(window, workspace, current());
         }});
    add({"project.rename", tr("Re&name Level"), "F2", rename});
    add({"project.slot", tr("Choose &Slot…"), {}, [&, current] { chooseSlot(window, workspace, current()); }});
    add({"project.up", tr("Move Level &Up"), "Alt+Up", [&list] { list.moveCurrent(-1); },
         [&list] { return list.currentLevel() && list.currentRow() > 0; }},
        "up");
    add({"project.down", tr("Move Level &Down"), "Alt+Down", [&list] { list.moveCurrent(1); },
         [&list] { return list.currentLevel() && list.currentRow() + 1 < list.count(); }},
        "down");
    add({"project.remove", tr("&Remove from Project"), "Del", [&list] { list.removeCurrent(); }}, "minus");
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&list, &QWidget::customContextMenuRequested, menu,
                     [&list, menu](QPoint at) { menu->popup(list.viewport()->mapToGlobal(at)); });
}

} // namespace sw::ui
