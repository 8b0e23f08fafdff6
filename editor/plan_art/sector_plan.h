// The picture of a sector level from above.
#pragma once

#include "plan_art/plan_things.h"

namespace sw::ui {

/// Keeps its picture, and while the view stays the same draws only the pixels that a change touches.
class SectorPlan {
public:
    /// The picture is RGB32, and carries `ratio`, which is the device's pixel ratio.
    const QImage& draw(const Viewport& view, double ratio, const SectorLevel& level, PlanLook look);
    // Of the last call.
    const QImage& image() const { return image_; }
    const Viewport& view() const { return view_; }
    const SectorLevel& level() const { return level_; }
    int pixelsDrawn() const { return pixelsDrawn_; }

private:
    QImage image_;
    Viewport view_;
    SectorLevel level_;
    PlanLook look_;
    PlanPaints paints_;
    PlanThings things_;
    int pixelsDrawn_ = 0;
};

} // namespace sw::ui
