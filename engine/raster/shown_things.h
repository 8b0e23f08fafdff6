// Which things are drawn, and how far each is into its animation. Both looks agree on it.
#pragma once

#include "level/picture_choice.h"
#include "playtest/moment.h"

namespace sw::raster {

/// `moment` is null when nothing plays. The only starts that a moment with a player has are voodoo dolls.
inline bool isSeen(const profile::ThingType& type, const playtest::Moment* moment) {
    return !type.unseen || (type.isStart && moment && moment->player());
}

/// From 0 to below `tics`. It is scattered, so that things in a row are out of step.
inline int phaseOf(ThingId thing, int tics) {
    constexpr std::uint32_t kGoldenRatio = 0x9E37'79B9;
    const std::uint32_t fraction = thing.value * kGoldenRatio;
    return static_cast<int>(std::uint64_t{fraction} * static_cast<std::uint32_t>(tics) >> 32);
}

inline profile::SpriteFrame frameOf(ThingId thing, const SpriteChoice& choice, const playtest::Moment* moment) {
    int round = 0;
    if (moment)
        for (const profile::SpriteFrame& frame : choice.frames)
            round += frame.tics;
    if (round <= 0)
        return {choice.frame};
    int left = (moment->tic() + phaseOf(thing, round)) % round;
    auto frame = choice.frames.begin();
    for (; left >= frame->tics; ++frame)
        left -= frame->tics;
    return *frame;
}

} // namespace sw::raster
