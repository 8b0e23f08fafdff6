// The automap, sound and secrets overlays: their submenu, their legends, and where the sound comes from.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addLevelOverlays(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
