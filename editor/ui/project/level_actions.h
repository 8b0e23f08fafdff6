// What can be done with the current level of the Project dock.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class LevelList;

/// The list's own menu has them, and their keys work while it has the focus.
void addLevelActions(QWidget& window, editor::Workspace& workspace, Actions& actions, LevelList& list);

} // namespace sw::ui
