// The Project dock, and the Project menu.
#pragma once

#include "ui/common/docks.h"

namespace sw::ui {

/// The dock opens and closes with a project.
void addProjectDock(QWidget& window, Docks& docks, Actions& actions, editor::Workspace& workspace);

} // namespace sw::ui
