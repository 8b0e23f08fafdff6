#include "world/fixed.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

namespace sw::world {
namespace {

/// Doom's tables were made with this value, and with some steps in single precision. Both show in their last bits.
constexpr double kDoomsPi = 3.141592657;
constexpr int kDirections = 8192;
constexpr int kDirectionShift = 19;
constexpr std::uint32_t kSlopes = 2048;

/// The sum of a power series in x squared, whose coefficients are listed from the highest power down.
template <std::size_t kTerms>
double series(const std::array<double, kTerms>& coefficients, double x) {
    double sum = 0;
    for (const double coefficient : coefficients)
        sum = sum * (x * x) + coefficient;
    return sum;
}

constexpr auto kSineSeries = [] {
    std::array<double, 9> coefficients{};
    double coefficient = 1;
    for (std::size_t term = 0; term < coefficients.size(); ++term) {
        coefficients[coefficients.size() - 1 - term] = coefficient;
        coefficient /= -static_cast<double>((2 * term + 2) * (2 * term + 3));
    }
    return coefficients;
}();

constexpr auto kArcTangentSeries = [] {
    std::array<double, 16> coefficients{};
    for (std::size_t term = 0; term < coefficients.size(); ++term)
        coefficients[coefficients.size() - 1 - term] = (term % 2 == 0 ? 1.0 : -1.0) / static_cast<double>(2 * term + 1);
    return coefficients;
}();

/// Each direction is the middle of its step, so no sine is 0 or 1. Cosines run on past a full turn.
Fixed sineOfDirection(int direction) {
    const auto radians = static_cast<float>((direction + 0.5) * kDoomsPi * 2 / kDirections);
    const int halfTurns = (direction + kDirections / 4) / (kDirections / 2);
    const double rest = static_cast<double>(radians) - halfTurns * std::numbers::pi;
    const auto value = static_cast<Fixed>(kOne * rest * series(kSineSeries, rest));
    return halfTurns % 2 == 0 ? value : -value;
}

/// From 0 to an eighth of a turn, for a rise that is no longer than its run.
Angle angleOfSlope(std::uint32_t rise, std::uint32_t run) {
    const std::uint32_t step = run < 512 ? kSlopes : std::min((rise << 3) / (run >> 8), kSlopes);
    const double slope = static_cast<double>(step) / kSlopes;
    // The series is quick only near 0, so steep slopes are measured from the diagonal.
    const bool steep = slope > std::numbers::sqrt2 - 1;
    const double rest = steep ? (slope - 1) / (slope + 1) : slope;
    const double radians = (steep ? std::numbers::pi / 4 : 0) + rest * series(kArcTangentSeries, rest);
    return static_cast<Angle>(static_cast<float>(radians / (kDoomsPi * 2)) * 0x1p32F);
}

} // namespace

Fixed magnitude(Fixed length) {
    return length < 0 ? -length : length;
}

Fixed over(Fixed a, Fixed b) {
    if (b == 0 || magnitude(a) >> 14 >= magnitude(b))
        return (a < 0) != (b < 0) ? std::numeric_limits<Fixed>::min() : std::numeric_limits<Fixed>::max();
    return static_cast<Fixed>((std::int64_t{a} << kFixedBits) / b);
}

Fixed roughLength(Vector way) {
    const Fixed x = magnitude(way.x);
    const Fixed y = magnitude(way.y);
    return x + y - (std::min(x, y) >> 1);
}

Fixed sine(Angle angle) {
    return sineOfDirection(static_cast<int>(angle >> kDirectionShift));
}

Fixed cosine(Angle angle) {
    return sineOfDirection(static_cast<int>(angle >> kDirectionShift) + kDirections / 4);
}

Angle angleOf(Vector way) {
    if (way == Vector{})
        return 0;
    const Fixed x = magnitude(way.x);
    const Fixed y = magnitude(way.y);
    const bool east = way.x >= 0;
    const bool north = way.y >= 0;
    // It is measured from the nearest axis. Going clockwise from one, Doom starts a bit early, except from east.
    if (x > y) {
        const Angle part = angleOfSlope(y, x);
        if (east)
            return north ? part : -part;
        return north ? kHalfTurn - 1 - part : kHalfTurn + part;
    }
    const Angle part = angleOfSlope(x, y);
    const Angle axis = north ? kQuarterTurn : kHalfTurn + kQuarterTurn;
    return east == north ? axis - 1 - part : axis + part;
}

Vector towards(Angle angle, Fixed length) {
    return times({cosine(angle), sine(angle)}, length);
}

Vector turned(Vector way, Angle angle) {
    const Fixed along = cosine(angle);
    const Fixed across = sine(angle);
    return {times(way.x, along) - times(way.y, across), times(way.y, along) + times(way.x, across)};
}

} // namespace sw::world
