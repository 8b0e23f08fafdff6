#include "raster/marker_art.h"

#include <algorithm>
#include <cmath>

namespace sw::raster {
namespace {

float outsideBox(Vec2 place, Vec2 middle, Vec2 halfSize) {
    return std::max(std::abs(place.x - middle.x) - halfSize.x, std::abs(place.y - middle.y) - halfSize.y);
}

} // namespace

TokenPoint keyAt(Vec2 place, float turn) {
    // It never turns quite edge on, so that it does not vanish.
    const float cosine = heading(turn).x;
    const float width = std::max(std::abs(cosine), 0.3F);
    const Vec2 on{place.x / std::copysign(width, cosine), place.y};
    const float bow = std::abs(length(on - Vec2{0, 6.5F}) - 4.2F) - 1.7F;
    const float shank = outsideBox(on, {0, -5}, {1.5F, 7});
    const float teeth = std::min(outsideBox(on, {3, -10.7F}, {3, 1.3F}), outsideBox(on, {2.5F, -6.5F}, {2.5F, 1.1F}));
    const float outside = std::min({bow, shank, teeth});
    const float bevel = std::min(-outside, 1.0F);
    return {outside, 0.6F + 0.5F * bevel + 0.015F * place.y};
}

TokenPoint gemAt(Vec2 place, float turn) {
    constexpr float kHalfWidth = 6;
    constexpr float kHalfHeight = 9;
    constexpr float kFacetDegrees = 60;
    const float widthHere = kHalfWidth * (1 - std::abs(place.y) / kHalfHeight);
    // Each facet is lit by how far it faces the left.
    const float bearing = std::asin(std::clamp(place.x / std::max(widthHere, 0.01F), -1.0F, 1.0F)) * 57.3F;
    const float facet = (std::floor((bearing - turn) / kFacetDegrees) + 0.5F) * kFacetDegrees + turn;
    const float lit = heading(facet + 35).x;
    return {(std::abs(place.x) - widthHere) * 0.83F, place.y > 0 ? 0.85F + 0.45F * lit : 0.55F + 0.35F * lit};
}

} // namespace sw::raster
