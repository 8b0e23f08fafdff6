#include "ui/shell/edit_actions.h"

#include "ui/common/text.h"

namespace sw::ui {

void addEditActions(Actions& actions, editor::Workspace& workspace) {
    actions.add(Menu::Edit,
                {.id = "edit.undo",
                 .text = tr("&Undo"),
                 .keys = "Ctrl+Z",
                 .run = [&] { workspace.undo(); },
                 .enabled = [&] { return workspace.document().history().canUndo() || workspace.tool().busy(); },
                 .icon = "undo",
                 .detail =
                     [&] {
                         const editor::History& history = workspace.document().history();
                         return history.canUndo() && !workspace.tool().busy() ? toQString(history.current().label)
                                                                              : QString();
                     }});
    actions.add(Menu::Edit, {.id = "edit.redo",
                             .text = tr("&Redo"),
                             .keys = "Ctrl+Shift+Z; Ctrl+Y",
                             .run = [&] { workspace.redo(); },
                             .enabled = [&] { return workspace.document().history().canRedo(); },
                             .icon = "redo",
                             .detail =
                                 [&] {
                                     const editor::History& history = workspace.document().history();
                                     return history.canRedo() ? toQString(history.steps()[history.position() + 1].label)
                                                              : QString();
                                 }});
}

} // namespace sw::ui
