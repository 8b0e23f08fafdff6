// The bot in the window: its figures for the Inspector, its deaths on the plan, and the actions for both.
#pragma once

#include "ui/common/actions.h"

namespace sw::editor {
class MazePlay;
} // namespace sw::editor

namespace sw::ui {

class PlanCanvas;

/// Gives the Inspector's section, which the caller places. The plan shows no deaths while `planIsTaken()`.
QWidget* addBot(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, editor::MazePlay& play,
                const std::function<bool()>& planIsTaken);

} // namespace sw::ui
