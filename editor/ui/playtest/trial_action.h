// The action that shows what a line's special does.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;
class ViewPanel;

/// Also lets Esc end the trial, on the plan or in the view.
void addTrialAction(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

} // namespace sw::ui
