// Draws a plan as shapes, through a painter. It is slow, and for pictures that must scale.
#pragma once

#include "plan_art/plan_look.h"

#include <QPainterPath>

#include <map>

class QPainter;

namespace sw::ui {

class PlanShapes final : public PlanSurface {
public:
    explicit PlanShapes(QPainter& painter) : painter_(painter) {}

    /// A shape for each sector, in the plain colour of its paint.
    void fillSectors(const SectorLevel& level, const Viewport& view, PlanPaints& paints);
    void trace(QLineF line, double width) override;
    void ink(QRgb colour) override;
    void square(QPointF centre, int side, QRgb colour) override;

private:
    QPainter& painter_;
    std::map<double, QPainterPath> traced_; ///< By width.
};

} // namespace sw::ui
