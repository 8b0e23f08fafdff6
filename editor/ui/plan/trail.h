// The way that the player has come, on a plan.
#pragma once

#include "plan_art/viewport.h"
#include "playtest/run.h"

#include <QImage>

class QPainter;

namespace sw::ui {

using Footprints = std::span<const playtest::Footprint>;

inline constexpr double kTrailOpacity = 0.65;

/// A teleport leaves a gap. Returns the place of the last footprint that it has joined, since it passes over those
/// that are close to the one before.
std::size_t drawTrail(QPainter& painter, const Viewport& view, Footprints trail);

/// Keeps its picture, and while the view stays the same draws only the new footprints.
class TrailPicture {
public:
    /// The picture is clear but for the trail, and carries `ratio`, which is the device's pixel ratio.
    const QImage& draw(const Viewport& view, double ratio, Footprints trail);
    /// By the last call.
    std::size_t footprintsRead() const { return footprintsRead_; }

private:
    QImage image_;
    Viewport view_;
    std::size_t joined_ = 0; ///< The place of the footprint at which the picture ends.
    Vec2 end_;               ///< That footprint, which tells whether the trail is still the same.
    std::size_t footprintsRead_ = 0;
};

} // namespace sw::ui
