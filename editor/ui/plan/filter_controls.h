// The filter of things: its submenu, and the bar over the plan that says it is on.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

/// Such as "Single player".
QString titleOf(GameMode mode);
/// Such as "Skill 3, Medium", for a skill from 1 to 5.
QString skillTitle(int skill);

void addFilterControls(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
