// The questions and messages of Export.
#pragma once

#include "document/workspace.h"

class QWidget;

namespace sw::ui {

/// Of the active document. `filter` is the kind of file that was chosen last.
void chooseAndExport(QWidget& window, editor::Workspace& workspace, QString& filter);

} // namespace sw::ui
