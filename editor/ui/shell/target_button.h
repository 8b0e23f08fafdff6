// The status bar's button that names the level's game and port, and offers the others.
#pragma once

#include "document/workspace.h"

class QWidget;

namespace sw::ui {

QWidget* makeTargetButton(editor::Workspace& workspace);

/// Says which of the user's profiles were left out, and why.
void announceProblems(editor::Workspace& workspace, const profile::Library& library);

} // namespace sw::ui
