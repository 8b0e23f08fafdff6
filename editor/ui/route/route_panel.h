// The Route dock: what the solver found, as steps to go to, a line on the plan, a run to watch and a demo to save.
#pragma once

#include "document/route_finder.h"
#include "ui/common/actions.h"

namespace sw::ui {

class Docks;
class PlanCanvas;

/// It is set aside for a maze.
void addRouteDock(QWidget& window, Docks& docks, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan,
                  editor::RouteFinder& finder);

} // namespace sw::ui
