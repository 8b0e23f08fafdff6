// The project and the tabs that were open when the editor last quit, with their cameras.
#pragma once

#include "document/workspace.h"

class QWidget;

namespace sw::ui {

/// Those that a file holds. The others have been saved or given up by now.
void rememberTabs(const editor::Workspace& workspace);

/// Returns whether anything was opened. Files that have gone are named in a notice.
bool reopenTabs(QWidget& window, editor::Workspace& workspace);

} // namespace sw::ui
