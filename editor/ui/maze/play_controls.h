// Playing a maze in the window: the actions, the keys of the plan and the 3-D view, and the game on the plan.
#pragma once

#include "ui/common/actions.h"

#include <QString>

namespace sw::ui {

class PlanCanvas;
class ViewPanel;

void addPlayControls(Actions& actions, PlanCanvas& plan, ViewPanel& view);
/// From the beginning. The plan gets the keys, unless the view has them.
void startMaze(PlanCanvas& plan, ViewPanel& view);

/// What the keys do during a game, on the plan or in the view.
QString playHint(bool inView);

} // namespace sw::ui
