// The levels that come with the editor.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// By the name of its file in `maps/`, without the ending.
void openSample(editor::Workspace& workspace, const QString& name);
/// Help > Samples.
void addSamples(Actions& actions, editor::Workspace& workspace);

} // namespace sw::ui
