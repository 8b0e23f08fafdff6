// Where the bot dies, as red stains on the plan.
#pragma once

#include "check/bot_survey.h"
#include "plan_art/viewport.h"

class QPainter;

namespace sw::ui {

/// The survey may be of an earlier state of `maze`. What no longer fits that is left out.
void drawDeathMarks(QPainter& painter, const Viewport& view, const Maze& maze, const check::BotSurvey& survey);

} // namespace sw::ui
