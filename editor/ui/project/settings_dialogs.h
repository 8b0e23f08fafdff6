// Project Settings, and Resources for a level without a project. Both are modal.
#pragma once

#include "document/workspace.h"

class QWidget;

namespace sw::ui {

void editProjectSettings(QWidget& window, editor::Workspace& workspace);

/// Of the active sector level. Those of a level that follows the project are the project's settings.
void editResources(QWidget& window, editor::Workspace& workspace);

} // namespace sw::ui
