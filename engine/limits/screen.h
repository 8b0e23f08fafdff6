// The original's full screen of 320 by 200 pixels, and its arithmetic for putting walls there.
#pragma once

#include "world/fixed.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

namespace sw::limits {

inline constexpr int kScreenWidth = 320;
inline constexpr int kScreenHeight = 200;

/// Columns of the screen, without the one at `end`.
struct Columns {
    int first = 0;
    int end = 0;

    int count() const { return end - first; }
    bool empty() const { return end <= first; }
};

/// It gives the numbers that `world` works out, but from tables, since a frame asks for thousands.
class Screen {
public:
    /// Made at first use.
    static const Screen& get();

    world::Fixed sine(world::Angle angle) const { return sines_[angle >> kDirectionShift]; }

    world::Angle angleOf(world::Vector way) const {
        if (way == world::Vector{})
            return 0;
        const auto x = static_cast<std::uint32_t>(way.x < 0 ? -way.x : way.x);
        const auto y = static_cast<std::uint32_t>(way.y < 0 ? -way.y : way.y);
        const std::uint32_t run = std::max(x, y);
        const std::uint32_t slope = run < 512 ? kSlopes : std::min((std::min(x, y) << 3) / (run >> 8), kSlopes);
        const Octant& octant = octants_[octantOf(way.x < 0, way.y<0, x> y)];
        return octant.start + octant.sense * arcTangents_[slope];
    }

    world::Fixed lengthOf(world::Vector way) const;

    /// Those between two directions that are less than half a turn apart, as seen from straight ahead.
    Columns columnsBetween(world::Angle left, world::Angle right) const {
        const world::Angle span = left - right;
        const world::Angle field = 2 * halfField_;
        if (const world::Angle fromRightEdge = left + halfField_; fromRightEdge > field) {
            if (fromRightEdge - field >= span)
                return {};
            left = halfField_;
        }
        if (const world::Angle fromLeftEdge = halfField_ - right; fromLeftEdge > field) {
            if (fromLeftEdge - field >= span)
                return {};
            right = -halfField_;
        }
        return {columnAt(left), columnAt(right)};
    }

    /// Pixels for each map unit, in one column of a wall. `normal` is as seen from straight ahead, and `distance` is
    /// along it.
    world::Fixed scaleAt(int column, world::Angle normal, world::Fixed distance) const;

private:
    static constexpr int kDirectionShift = 19;
    static constexpr int kDirections = 8192;
    static constexpr std::uint32_t kSlopes = 2048;

    struct Octant {
        world::Angle start = 0;
        world::Angle sense = 1; ///< 1 or -1.
    };

    Screen();
    static int octantOf(bool west, bool south, bool shallow) { return west * 4 + south * 2 + shallow; }
    int columnAt(world::Angle angle) const { return columns_[(angle + world::kQuarterTurn) >> kDirectionShift]; }

    std::array<world::Fixed, kDirections> sines_{};
    std::array<world::Angle, kSlopes + 1> arcTangents_{};
    std::array<Octant, 8> octants_{};
    std::array<std::int16_t, kDirections / 2> columns_{}; ///< By direction, from due right to due left.
    std::array<world::Angle, kScreenWidth> directions_{};
    world::Angle halfField_ = 0;
};

} // namespace sw::limits
