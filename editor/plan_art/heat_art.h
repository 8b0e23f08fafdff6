// A heat map of the original renderer's limits, over the plan.
#pragma once

#include "limits/heat_map.h"
#include "plan_art/viewport.h"

#include <QColor>

class QPainter;

namespace sw::ui {

/// For a part of a limit: from blue at none through green and yellow to red at all of it, and magenta past it. The
/// less it matters, the more of the plan shows through.
QColor heatColour(double share);

void drawHeat(QPainter& painter, const Viewport& view, const limits::HeatMap& heat, limits::Resource resource);

} // namespace sw::ui
