// How much of each of the original renderer's fixed tables one frame takes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace sw::limits {

enum class Resource : std::uint8_t { Visplanes, Drawsegs, Openings, Sprites, SolidSegs };

inline constexpr std::array kResources{Resource::Visplanes, Resource::Drawsegs, Resource::Openings, Resource::Sprites,
                                       Resource::SolidSegs};

struct Counts {
    int visplanes = 0;
    int drawsegs = 0;
    int openings = 0;
    int sprites = 0;
    int solidSegs = 0; ///< The most at any time in the frame.

    static constexpr int Counts::* member(Resource resource) {
        constexpr std::array kMembers{&Counts::visplanes, &Counts::drawsegs, &Counts::openings, &Counts::sprites,
                                      &Counts::solidSegs};
        return kMembers[static_cast<std::size_t>(resource)];
    }
    constexpr int operator[](Resource resource) const { return this->*member(resource); }
    constexpr int& operator[](Resource resource) { return this->*member(resource); }
    friend constexpr bool operator==(const Counts&, const Counts&) = default;
};

/// Doom's. A frame may take just so many, and one more overflows.
inline constexpr Counts kDoomLimits{
    .visplanes = 128, .drawsegs = 256, .openings = 320 * 64, .sprites = 128, .solidSegs = 32};

/// Such as "solid segs". For display.
constexpr std::string_view nameOf(Resource resource) {
    constexpr std::array kNames{"visplanes", "drawsegs", "openings", "sprites", "solid segs"};
    return kNames[static_cast<std::size_t>(resource)];
}

/// The part of a limit from which another build of the nodes, or a step aside, may well pass it.
inline constexpr double kNearLimit = 0.9;

/// Above 1 it overflows.
constexpr double shareOf(const Counts& counts, const Counts& limits, Resource resource) {
    return static_cast<double>(counts[resource]) / limits[resource];
}

/// Whether an overflow ends the game. The others leave walls or things undrawn.
constexpr bool stopsTheGame(Resource resource) {
    return resource != Resource::Drawsegs && resource != Resource::Sprites;
}

/// What an overflow does, such as "the game stops". For display.
constexpr std::string_view outcomeOf(Resource resource) {
    if (stopsTheGame(resource))
        return "the game stops";
    return resource == Resource::Drawsegs ? "far walls are left undrawn" : "some things are left undrawn";
}

constexpr bool stopsTheGame(const Counts& counts, const Counts& limits = kDoomLimits) {
    return std::ranges::any_of(
        kResources, [&](Resource resource) { return stopsTheGame(resource) && counts[resource] > limits[resource]; });
}

} // namespace sw::limits
