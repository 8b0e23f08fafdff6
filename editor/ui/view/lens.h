// Between the level and the pixels of the 3-D view's widget.
#pragma once

#include "geometry/segment.h"
#include "render/view.h"

#include <QLineF>
#include <QSize>

#include <optional>

namespace sw::ui {

/// The way that a wall faces, with a length of 1.
Vec2 frontOf(const Segment& wall);

class Lens {
public:
    /// The frame is stretched over the widget.
    Lens(const render::Camera& camera, QSize frame, QSize widget);

    const render::View& view() const { return view_; }
    float depthOf(Vec2 place) const { return view_.transform(place).y; }
    /// How many map units a move of the pointer spans at a depth, to the right and upwards.
    Vec2 unitsOf(QPointF pixels, float depth) const;

    /// Empty behind the eye.
    std::optional<QPointF> toScreen(Vec2 place, float z) const;
    /// The part of a level line that is before the eye.
    std::optional<QLineF> toScreen(Vec2 from, Vec2 to, float z) const;

    /// Where the ray through a pixel meets a level plane. Empty if it does not, or only too far away to aim.
    std::optional<Vec2> onPlane(QPointF pixel, float z) const;
    /// Where it meets a wall, or else the nearer end of that.
    Vec2 onWall(QPointF pixel, const Segment& wall) const;

private:
    Vec2 rayThrough(QPointF pixel) const;
    QPointF projected(Vec2 seen, float z) const;

    render::View view_;
    float across_; ///< Pixels of the frame to one of the widget, as is the next.
    float down_;
};

} // namespace sw::ui
