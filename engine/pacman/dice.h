// The random numbers of the ghosts and the bot, which are the same on every machine.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sw::pacman {

/// From 0 to one less than `sides`. It is a linear congruential generator, whose high bits are the good ones.
constexpr std::size_t roll(std::uint32_t& random, std::size_t sides) {
    random = random * 1664525U + 1013904223U;
    return (random >> 16U) * sides >> 16U;
}

} // namespace sw::pacman
