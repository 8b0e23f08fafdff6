// Draws a tool's guides over the plan.
#pragma once

#include "document/tools/tool.h"
#include "ui/plan/viewport.h"

class QPainter;

namespace sw::ui {

void drawGuides(QPainter& painter, const Viewport& view, const editor::Guides& guides);

} // namespace sw::ui
