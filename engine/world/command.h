// What the player asks for in one tic. A demo is a list of these.
#pragma once

#include <cstdint>

namespace sw::world {

inline constexpr int kTicsPerSecond = 35;

// What Doom's keys give, walking and running.
inline constexpr std::int8_t kWalkForward = 25;
inline constexpr std::int8_t kRunForward = 50;
inline constexpr std::int8_t kWalkSideways = 24;
inline constexpr std::int8_t kRunSideways = 40;
inline constexpr std::int16_t kWalkTurn = 640;
inline constexpr std::int16_t kRunTurn = 1280;
/// A version 1.9 demo holds only multiples of this turn.
inline constexpr std::int16_t kDemoTurn = 256;

struct Command {
    std::int8_t forward = 0;
    std::int8_t sideways = 0; ///< To the right.
    std::int16_t turn = 0;    ///< To the left, in 65,536ths of a full turn.
    bool use = false;         ///< It acts when it goes down, and not while it is held.
    bool fire = false;
    bool drawsPistol = false; ///< For an engine, which may hold another weapon. Here it is the only one.
    bool killsBosses = false; ///< Sets off what their deaths would. No demo can hold it.

    friend constexpr bool operator==(const Command&, const Command&) = default;
};

} // namespace sw::world
