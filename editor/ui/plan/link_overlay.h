// Over the plan: arrows between triggers and their targets, and the name of what the pointer is on.
#pragma once

#include "ui/plan/relief_overlay.h"

namespace sw::ui {

class PlanCanvas;

void addLinkOverlay(editor::Workspace& workspace, PlanCanvas& plan, const ReliefWords& reliefWords);

} // namespace sw::ui
