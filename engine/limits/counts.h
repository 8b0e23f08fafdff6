// How much of each of the original renderer's fixed tables one frame takes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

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

/// Whether an overflow ends the game. The others leave walls or things undrawn.
constexpr bool stopsTheGame(Resource resource) {
    return resource != Resource::Drawsegs && resource != Resource::Sprites;
}

constexpr bool stopsTheGame(const Counts& counts, const Counts& limits = kDoomLimits) {
    return std::ranges::any_of(
        kResources, [&](Resource resource) { return stopsTheGame(resource) && counts[resource] > limits[resource]; });
}

} // namespace sw::limits
