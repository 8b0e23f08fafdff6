// The engines' random numbers. All that draws one does so in Doom's order, so that chance plays out the same.
#pragma once

#include <cstdint>

namespace sw::world {

class Random {
public:
    /// Doom's table is the first 256 steps of Turbo Pascal's generator, from a seed of 1, over and over.
    static constexpr Random dooms() { return {1, 0}; }

    /// Boom has a generator for each purpose, and a demo gives their seed. It uses only one of them in play.
    static constexpr Random booms(std::uint32_t seed) {
        std::uint32_t state = seed * 2 + 1;
        for (std::uint32_t purpose = 0; purpose <= kBoomsPurpose; ++purpose)
            state *= 69069;
        return {state, kEndless};
    }

    /// From 0 to 255.
    constexpr int next() {
        if (step_ == kEndless) {
            const std::uint32_t before = state_;
            state_ = before * 1664525 + 221297 + kBoomsPurpose * 2;
            return static_cast<int>(before >> 20 & 0xFF);
        }
        step_ = (step_ + 1) % 256;
        state_ = step_ == 0 ? 1 : state_ * 134775813 + 1;
        return static_cast<int>(state_ >> 16 & 0xFF);
    }

    /// From -255 to 255, and mostly near 0.
    constexpr int spread() {
        const int first = next();
        return first - next();
    }

    /// For what the engines draw numbers for and this leaves out, such as a puff of smoke.
    constexpr void skip(int count) {
        for (int skipped = 0; skipped < count; ++skipped)
            next();
    }

private:
    static constexpr std::uint32_t kBoomsPurpose = 49;
    static constexpr std::uint32_t kEndless = 0xFFFF'FFFF;

    constexpr Random(std::uint32_t state, std::uint32_t step) : state_(state), step_(step) {}

    std::uint32_t state_;
    std::uint32_t step_; ///< In Doom's table.
};

} // namespace sw::world
