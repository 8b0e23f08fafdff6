// The colour, the size and the plain mark of a thing on a plan.
#pragma once

#include "profile/profile.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace sw::ui {

/// That of its category, or of a key itself.
QColor thingColour(const profile::Profile& profile, int type);
/// In map units.
int thingRadius(const profile::Profile& profile, int type);

/// A disc with an arrowhead. `centre` and `radius` are in pixels.
void drawThing(QPainter& painter, QPointF centre, float angle, const QColor& colour, double radius);
/// That arrowhead alone.
void drawFacing(QPainter& painter, QPointF centre, float angle, const QColor& colour, double radius);

} // namespace sw::ui
