// The settings that outlast a run: the grid, snapping, the plan's fill and the theme.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// A stored value that makes no sense leaves the default.
void restorePreferences(editor::Workspace& workspace);
void savePreferences(const editor::Workspace& workspace);

void addThemeActions(Actions& actions, editor::Workspace& workspace);

} // namespace sw::ui
