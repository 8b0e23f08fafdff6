// The inner loop of the choice of a partition: how many segs a line has on each side.
#pragma once

#include "bsp/fragment.h"

#include <span>

namespace sw::bsp {

/// Fragments in single precision, from some origin near them, and by field so that the loop vectorises.
struct FragmentFields {
    std::span<const float> startX, startY, endX, endY;
    std::span<const int> segs; ///< As many as this has are counted.
};

struct SideCount {
    int left = 0;
    int right = 0;
    int split = 0; ///< These count on both sides too.
};

inline SideCount countSides(const Ruler& ruler, Place origin, const FragmentFields& fragments) {
    constexpr float kNearLine = 1.0F / 64; // `kOnLine` for this precision.
    const auto normalX = static_cast<float>(ruler.normal.x);
    const auto normalY = static_cast<float>(ruler.normal.y);
    const auto offset = static_cast<float>(-ruler.distance(origin));
    const float leftEdge = offset + kNearLine;
    const float rightEdge = offset - kNearLine;

    int left = 0;
    int right = 0;
    int split = 0;
    for (std::size_t index = 0; index < fragments.segs.size(); ++index) {
        const float start = normalX * fragments.startX[index] + normalY * fragments.startY[index];
        const float end = normalX * fragments.endX[index] + normalY * fragments.endY[index];
        // Masks of all ones or all zeros stand for branches.
        const int onLeft = -int{(start > end ? start : end) > leftEdge} & fragments.segs[index];
        const int onRight = -int{(start < end ? start : end) < rightEdge} & fragments.segs[index];
        left += onLeft;
        right += onRight;
        split += onLeft & onRight;
    }
    return {left, right, split};
}

} // namespace sw::bsp
