// The chip's clocks, and time. No interrupt is used: SysTick runs freely and is read.
#pragma once

#include "registers.h"

namespace sw::firmware {

inline constexpr std::uint32_t kCoreMegahertz = 168;
inline constexpr std::uint32_t kApb1Megahertz = kCoreMegahertz / 4;

/// Starts the core's clock and the pixel clock, from the internal oscillator if the crystal is dead. False if a PLL
/// does not lock, or the core's voltage does not rise.
bool startClocks();

/// The peripheral can be used at once.
void enableClock(Register enables, std::uint32_t bit);

/// Wraps. Calls that are more than 0.79 s apart, as around an erase, lose time.
std::uint32_t milliseconds();

/// False if `done()` is still false after at least `limit` milliseconds.
template <class Condition>
bool waitUntil(std::uint32_t limit, Condition done) {
    const std::uint32_t start = milliseconds();
    while (!done())
        if (milliseconds() - start > limit)
            return done();
    return true;
}

/// For at least that many milliseconds.
inline void pause(std::uint32_t length) {
    waitUntil(length, [] { return false; });
}

} // namespace sw::firmware
