// Draws a sector level's plan from nothing: a part of its pixels, or all of it as shapes.
#pragma once

#include "plan_art/plan_things.h"
#include "plan_art/viewport.h"

#include <QImage>

namespace sw::ui {

/// No mark reaches more pixels than this beyond what it stands for.
inline constexpr double kMarkReach = 9;

/// Covers `part`. `paints` and `things` have followed the level and the look.
void drawPlanBand(QImage& image, const Viewport& view, const QRect& part, const SectorLevel& level,
                  const PlanLook& look, PlanPaints& paints, PlanThings& things);

/// The same drawing as shapes, without the grid and the tracing picture. Flats give way to their colours.
void drawPlanShapes(QPainter& painter, const Viewport& view, const SectorLevel& level, PlanLook look);

} // namespace sw::ui
