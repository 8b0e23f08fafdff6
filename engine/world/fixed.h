// Doom's numbers: lengths in 16.16 bits, and angles in which a full turn is 2^32.
//
// Sums wrap round, as they do in Doom. The module is compiled with -fwrapv for that.
#pragma once

#include "common/vec2.h"

#include <cstdint>

namespace sw::world {

using Fixed = std::int32_t;
using Angle = std::uint32_t; ///< Anticlockwise from east.

inline constexpr int kFixedBits = 16;
inline constexpr Fixed kOne = 1 << kFixedBits;
inline constexpr Angle kQuarterTurn = 0x4000'0000;
inline constexpr Angle kHalfTurn = 0x8000'0000;

constexpr Fixed units(int whole) {
    return whole << kFixedBits;
}

/// Rounds down.
constexpr int wholeUnits(Fixed length) {
    return length >> kFixedBits;
}

constexpr float toFloat(Fixed length) {
    return static_cast<float>(length) / kOne;
}

constexpr Fixed fromFloat(float length) {
    return static_cast<Fixed>(static_cast<std::int64_t>(length * kOne));
}

constexpr float toDegrees(Angle angle) {
    return static_cast<float>(angle) * (90.0F / kQuarterTurn);
}

constexpr Angle fromDegrees(float degrees) {
    return static_cast<Angle>(static_cast<std::int64_t>(degrees / 90 * kQuarterTurn));
}

constexpr Fixed times(Fixed a, Fixed b) {
    return static_cast<Fixed>(std::int64_t{a} * b >> kFixedBits);
}

/// A quotient of 16,384 or more becomes the largest number of its sign.
Fixed over(Fixed a, Fixed b);
Fixed magnitude(Fixed length);

struct Vector {
    Fixed x = 0;
    Fixed y = 0;

    friend constexpr bool operator==(Vector, Vector) = default;
};

constexpr Vector operator+(Vector a, Vector b) {
    const auto sum = [](Fixed p, Fixed q) { return static_cast<Fixed>(std::int64_t{p} + q); };
    return {sum(a.x, b.x), sum(a.y, b.y)};
}

constexpr Vector operator-(Vector a, Vector b) {
    const auto difference = [](Fixed p, Fixed q) { return static_cast<Fixed>(std::int64_t{p} - q); };
    return {difference(a.x, b.x), difference(a.y, b.y)};
}

constexpr Vec2 toFloat(Vector way) {
    return {toFloat(way.x), toFloat(way.y)};
}

constexpr Vector fromFloat(Vec2 way) {
    return {fromFloat(way.x), fromFloat(way.y)};
}

constexpr Vector times(Vector way, Fixed factor) {
    return {times(way.x, factor), times(way.y, factor)};
}

/// The longer of the two parts and half of the shorter, which is up to 12% too much.
Fixed roughLength(Vector way);

// These give the very numbers of Doom's tables, which have 8,192 directions and 2,049 slopes.
Fixed sine(Angle angle);
Fixed cosine(Angle angle);
/// 0 for no way at all.
Angle angleOf(Vector way);

/// So far in that direction.
Vector towards(Angle angle, Fixed length);
Vector turned(Vector way, Angle angle);

} // namespace sw::world
