// The actions that choose a tool.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addToolActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

/// The Tools menu, or the group's submenu of it, which is added when it is first asked for.
QMenu& menuOf(const Actions& actions, editor::ToolGroup group);

} // namespace sw::ui
