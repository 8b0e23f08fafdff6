// The heights that a sector may take, and whether a player can then get from one place to the next.
#pragma once

#include "common/doom.h"
#include "common/function_ref.h"
#include "world/map.h"

#include <algorithm>

namespace sw::solve {

/// Beyond every height, in whole units.
inline constexpr int kBoundless = 1 << 17;

/// In whole units. How low a ceiling gets is of no use to a player, and so is left out.
struct Span {
    int lowFloor = -kBoundless;
    int highFloor = -kBoundless;
    int ceiling = kBoundless;

    static Span of(world::Heights heights) {
        const int floor = world::wholeUnits(heights.floor);
        return {floor, floor, world::wholeUnits(heights.ceiling)};
    }

    /// Of a sector that may do either.
    Span widenedBy(const Span& other) const {
        return {std::min(lowFloor, other.lowFloor), std::max(highFloor, other.highFloor),
                std::max(ceiling, other.ceiling)};
    }
    /// Of a place at which the player is over both.
    Span narrowedBy(const Span& other) const {
        return {std::max(lowFloor, other.lowFloor), std::max(highFloor, other.highFloor),
                std::min(ceiling, other.ceiling)};
    }
    bool hasHeadroom() const { return ceiling - lowFloor >= doom::kPlayerHeight; }

    friend bool operator==(const Span&, const Span&) = default;
};

inline constexpr Span kAnyHeight{-kBoundless, kBoundless, kBoundless};

/// By sector.
using Spans = FunctionRef<Span(world::Index)>;

/// At some of their heights. `climb` is the highest step that can be taken.
inline bool canStep(const Span& from, const Span& to, int climb = doom::kMaxStep) {
    const int feet = std::max(from.lowFloor, to.lowFloor - climb);
    return feet <= from.highFloor && to.hasHeadroom() &&
           std::min(from.ceiling, to.ceiling) - feet >= doom::kPlayerHeight;
}

} // namespace sw::solve
