// Which things are drawn, and how far each is into its animation. Both looks agree on it.
#pragma once

#include "level/picture_choice.h"
#include "playtest/moment.h"
#include "render/thing_sprite.h"

namespace sw::raster {

/// `moment` is null when nothing plays. The only starts that a moment with a player has are voodoo dolls.
inline bool isSeen(const profile::ThingType& type, const playtest::Moment* moment) {
    return !type.unseen || (type.isStart && moment && moment->player());
}

inline profile::SpriteFrame frameOf(ThingId thing, const SpriteChoice& choice, const playtest::Moment* moment) {
    int round = 0;
    if (moment)
        for (const profile::SpriteFrame& frame : choice.frames)
            round += frame.tics;
    if (round <= 0)
        return {choice.frame};
    int left = (moment->tic() + render::phaseOf(thing.value, round)) % round;
    auto frame = choice.frames.begin();
    for (; left >= frame->tics; ++frame)
        left -= frame->tics;
    return *frame;
}

} // namespace sw::raster
