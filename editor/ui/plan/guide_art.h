// Draws a tool's guides over the plan.
#pragma once

#include "document/tools/tool.h"
#include "plan_art/viewport.h"

class QPainter;

namespace sw::ui {

/// `working` says that the level on show has not caught up with the pointer.
void drawGuides(QPainter& painter, const Viewport& view, const editor::Guides& guides, bool working);

} // namespace sw::ui
