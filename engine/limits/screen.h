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
        const auto x = static_cast<std::uint32_t>(way.x < 0 ? -way.x : way.x);
        const auto y = static_cast<std::uint32_t>(way.y < 0 ? -way.y : way.y);
        const std::uint32_t run = std::max(x, y);
        if (run < 512)
            return world::angleOf(way);
        const std::uint32_t slope = std::min((std::min(x, y) << 3) / (run >> 8), kSlopes);
        const Octant& octant = octants_[octantOf(way.x < 0, way.y<0, x> y)];
        return octant.start + octant.sense * arcTangents_[slope];
    }

    world::Fixed lengthOf(world::Vector way) const {
        const world::Fixed x = way.x < 0 ? -way.x : way.x;
        const world::Fixed y = way.y < 0 ? -way.y : way.y;
        const world::Fixed run = std::max(x, y);
        if (run <= 0)
            return 0;
        const auto slope = static_cast<std::uint64_t>(std::max(std::min(x, y), 0)) * kSlopes / run;
        return world::over(run, sine(arcTangents_[slope] + world::kQuarterTurn));
    }

    /// Those from a direction, as seen from straight ahead, to one that is `span` further right, which is
    /// less than half a turn.
    Columns columnsFrom(world::Angle left, world::Angle span) const {
        const world::Angle fromDueRight = left + world::kQuarterTurn;
        const world::Angle right = fromDueRight - std::min(span, fromDueRight);
        return {columns_[fromDueRight >> kDirectionShift], columns_[right >> kDirectionShift]};
    }

    /// Pixels for each map unit, in one column of a wall. `normal` is as seen from straight ahead, and `distance` is
    /// along it.
    world::Fixed scaleAt(int column, world::Angle normal, world::Fixed distance) const {
        constexpr std::int64_t kLeast = world::kOne / 256;
        constexpr std::int64_t kMost = world::units(64);
        const world::Angle ray = world::kQuarterTurn + directions_[column];
        const world::Fixed projected = kScreenWidth / 2 * sine(ray - normal);
        const world::Fixed depth = world::times(distance, sine(ray));
        if (depth <= world::wholeUnits(projected))
            return kMost;
        if (projected < 0)
            return depth < 0 ? kMost : kLeast;
        return static_cast<world::Fixed>(std::clamp(std::int64_t{projected} * world::kOne / depth, kLeast, kMost));
    }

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

    std::array<world::Fixed, kDirections> sines_{};
    std::array<world::Angle, kSlopes + 1> arcTangents_{};
    std::array<Octant, 8> octants_{};
    std::array<std::int16_t, kDirections> columns_{}; ///< By direction from due right, held within the field of view.
    std::array<world::Angle, kScreenWidth> directions_{};
};

} // namespace sw::limits
