// The Prefabs dock: thumbnails to choose from, and the commands that save and remove the user's own.
#pragma once

#include "ui/common/docks.h"

namespace sw::ui {

void addPrefabDock(Docks& docks, Actions& actions, editor::Workspace& workspace);

} // namespace sw::ui
