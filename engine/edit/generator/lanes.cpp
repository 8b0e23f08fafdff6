#include "edit/generator/lanes.h"

namespace sw::edit {
namespace {

constexpr int kClosestLanes = 2;

/// In hundredths of a cell: how much thicker than one cell the walls are on average.
int extraThickness(int density) {
    return density >= 75 ? 100 - density : 25 + 3 * (75 - density);
}

/// From 0 to 99. The quarter comes from the lowest bits, which the mazes of stored seeds depend on.
int rollPercent(std::mt19937& random) {
    const auto bits = random();
    return static_cast<int>(bits % 4 * 25 + bits / 4 % 25);
}

} // namespace

std::vector<int> chooseLanes(const LaneAxis& axis, int density, std::mt19937& random) {
    const int extra = extraThickness(density);
    const int usualGap = kClosestLanes + extra / 100;
    const auto fits = [&](int lane) {
        const int gapAfter = axis.mirrored ? axis.size - 1 - 2 * lane : axis.size - 2 - lane;
        return gapAfter == 0 || gapAfter >= kClosestLanes;
    };
    const auto laneAfter = [&](int lane) {
        for (const int edge : {axis.houseEdge, axis.size - 1 - axis.houseEdge}) {
            const int gap = edge - lane;
            if (gap >= kClosestLanes && gap <= usualGap + 2 && fits(edge))
                return gap <= usualGap + 1 ? edge : lane + gap / 2;
        }
        int next = lane + usualGap;
        while (!fits(next) && !fits(next + 1))
            --next;
        const bool wider = fits(next + 1) && (!fits(next) || rollPercent(random) < extra % 100);
        return wider ? next + 1 : next;
    };

    std::vector<int> lanes{1};
    while (fits(lanes.back() + kClosestLanes) || fits(lanes.back() + kClosestLanes + 1))
        lanes.push_back(laneAfter(lanes.back()));
    if (axis.mirrored)
        for (int index = static_cast<int>(lanes.size()) - 1; index >= 0; --index)
            if (const int image = axis.size - 1 - lanes[index]; image != lanes[index])
                lanes.push_back(image);
    return lanes;
}

} // namespace sw::edit
