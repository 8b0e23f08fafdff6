// Draws some rows of a sector level's plan from nothing.
#pragma once

#include "ui/art/viewport.h"
#include "ui/plan/plan_look.h"

#include <QImage>

class QPainter;

namespace sw::ui {

/// No mark reaches more pixels than this beyond what it stands for.
inline constexpr double kMarkReach = 9;

/// A disc with an arrowhead. `centre` and `radius` are in pixels.
void drawThing(QPainter& painter, QPointF centre, float angle, const QColor& colour, double radius);
/// That arrowhead alone.
void drawFacing(QPainter& painter, QPointF centre, float angle, const QColor& colour, double radius);

/// Of the square that a thing fills.
Segment diagonalOf(const SectorLevel& level, const Thing& thing);

/// Covers the rows from `top` to before `bottom`. `things` holds each thing's diagonal.
void drawPlanBand(QImage& image, const Viewport& view, int top, int bottom, const SectorLevel& level,
                  const PlanLook& look, PlanPaints& paints, const SegmentIndex& things);

} // namespace sw::ui
