#include "limits/screen.h"

#include <cmath>
#include <numbers>

namespace sw::limits {

using world::Angle;
using world::Fixed;

namespace {

constexpr Fixed kHalfWidth = world::units(kScreenWidth / 2);

/// Of the middle of one of the steps from due right to due left.
Fixed tangentOf(int direction, int directions) {
    const auto radians = static_cast<float>((direction + 0.5 - directions / 2.0) * std::numbers::pi / directions);
    return static_cast<Fixed>(world::kOne * std::tan(static_cast<double>(radians)));
}

} // namespace

const Screen& Screen::get() {
    static const Screen screen;
    return screen;
}

Screen::Screen() {
    for (Angle direction = 0; direction < sines_.size(); ++direction)
        sines_[direction] = world::sine(direction << kDirectionShift);
    constexpr Fixed kRun = (kSlopes << 8) + 1;
    for (int slope = 0; slope < std::ssize(arcTangents_); ++slope)
        arcTangents_[slope] = world::angleOf({kRun, slope << 8});
    for (int index = 0; index < std::ssize(octants_); ++index) {
        const bool west = (index & 4) != 0;
        const bool south = (index & 2) != 0;
        const bool shallow = (index & 1) != 0;
        const world::Vector nearAxis{(west ? -1 : 1) * (shallow ? kRun : 1), (south ? -1 : 1) * (shallow ? 1 : kRun)};
        const bool anticlockwise = (west == south) == shallow;
        octants_[octantOf(west, south, shallow)] = {world::angleOf(nearAxis), anticlockwise ? 1 : ~Angle{0}};
    }

    const int directions = kDirections / 2;
    const Fixed focalLength = world::over(kHalfWidth, tangentOf(directions * 3 / 4, directions));
    for (int direction = 0; direction < directions; ++direction) {
        const Fixed tangent = std::clamp(tangentOf(direction, directions), -2 * world::kOne, 2 * world::kOne);
        const int column = world::wholeUnits(kHalfWidth - world::times(tangent, focalLength) + world::kOne - 1);
        columns_[direction] = static_cast<std::int16_t>(std::clamp(column, 0, kScreenWidth));
    }
    for (int column = 0; column < kScreenWidth; ++column) {
        const auto rightmost = std::ranges::find_if(columns_, [&](int other) { return other <= column; });
        directions_[column] =
            (static_cast<Angle>(rightmost - columns_.begin()) << kDirectionShift) - world::kQuarterTurn;
    }
    const Angle rightEdge = (world::kQuarterTurn - directions_[0]) >> kDirectionShift;
    std::fill_n(columns_.begin(), rightEdge, columns_[rightEdge]);
}

} // namespace sw::limits
