// The questions and messages of Build.
#pragma once

#include "document/workspace.h"

class QWidget;

namespace sw::ui {

/// Whether the project has an output that is written without asking: in its own folder, or one that this user chose.
bool knowsWhereToBuild(const editor::Workspace& workspace);

enum class BuildPlace { AsBefore, Ask };

/// With the unsaved edits of its open levels. `forBoard` offers a pack first, if it has to ask. Returns a line on the
/// outcome, with each warning after a " · ", or nothing if no file was written.
QString buildProject(QWidget& window, editor::Workspace& workspace, BuildPlace place, bool forBoard);

} // namespace sw::ui
