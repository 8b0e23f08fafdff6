// The maps of an open WAD. Each gets a tab when it is first asked for.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// Switch Map and Add Map, for the WAD of the active document.
void addMapActions(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
