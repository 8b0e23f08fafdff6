// The mirrors in which edits of a sector level are repeated.
#pragma once

#include "geometry/point.h"

#include <vector>

namespace sw::edit {

/// In one axis, or in both, which is a half turn.
struct Reflection {
    Point centre;
    bool flipsX = false;
    bool flipsY = false;

    /// Whether it swaps left and right hands.
    bool reverses() const { return flipsX != flipsY; }
    Point ofOffset(Point offset) const { return {flipsX ? -offset.x : offset.x, flipsY ? -offset.y : offset.y}; }
    /// The image may be off the map.
    Point operator()(Point place) const { return centre + ofOffset(place - centre); }
    /// Degrees anticlockwise from east, from 0 to 359.
    int ofAngle(int degrees) const {
        const int flipped = flipsX ? 180 - degrees : degrees;
        return ((flipsY ? -flipped : flipped) % 360 + 360) % 360;
    }
};

struct Mirrors {
    Point centre; ///< Both axes pass through it. It is in whole units.
    bool leftRight = false;
    bool topBottom = false;

    bool any() const { return leftRight || topBottom; }
    /// One for each image: none, one or three.
    std::vector<Reflection> reflections() const {
        std::vector<Reflection> all;
        if (leftRight)
            all.push_back({centre, true, false});
        if (topBottom)
            all.push_back({centre, false, true});
        if (leftRight && topBottom)
            all.push_back({centre, true, true});
        return all;
    }
};

} // namespace sw::edit
