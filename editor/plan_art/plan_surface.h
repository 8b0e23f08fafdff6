// What the lines and dots of a plan are drawn on: pixels, or shapes for an SVG.
#pragma once

#include <QLineF>
#include <QRgb>

namespace sw::ui {

class PlanSurface {
public:
    virtual ~PlanSurface() = default;

    /// Anti-aliased. It shows once `ink` is called.
    virtual void trace(QLineF line, double width) = 0;
    /// Draws the lines that were traced since the last call.
    virtual void ink(QRgb colour) = 0;
    virtual void square(QPointF centre, int side, QRgb colour) = 0;
};

} // namespace sw::ui
