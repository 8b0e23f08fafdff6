// What the markers of keys and of other pick-ups look like. They are worked out, so no picture is stored.
#pragma once

#include "common/vec2.h"

namespace sw::raster {

/// Neither reaches further from its middle than this, in map units.
inline constexpr float kTokenRadius = 13;

/// A place on a picture that faces the eye.
struct TokenPoint {
    float outside = 0; ///< Map units to the outline, and below 0 within it.
    float shade = 1;   ///< 1 is the plain colour, 0 is black and 2 is white.
};

/// `place` is in map units to the right of the middle and above it. `turn` is in degrees about the upright axis.
TokenPoint keyAt(Vec2 place, float turn);
TokenPoint gemAt(Vec2 place, float turn);

} // namespace sw::raster
