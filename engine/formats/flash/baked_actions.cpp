#include "formats/flash/baked_actions.h"

#include "formats/flash/played_action.h"
#include "level/actions.h"
#include "pack/version1_actions.h"

namespace sw::formats {

pack::Action bakedAction(const SectorLevel& level, const Linedef& line) {
    const PlayedAction wanted(actionOf(level, line));
    const auto playsAs = [&](std::uint16_t number) { return PlayedAction(pack::version1Action(number, wanted.tag)); };
    if (!level.hasHexenSpecials() && playsAs(line.special) == wanted)
        return {line.flags, line.special, line.tag};
    std::uint16_t nearest = 0;
    for (std::uint16_t number = 1; number <= pack::kHighestVersion1Special && wanted.doesAnything(); ++number) {
        PlayedAction played = playsAs(number);
        if (played == wanted)
            return {line.flags, number, wanted.tag};
        // Some doors exist at one speed only, and no pack has a line that is both used and crossed.
        played.fast = wanted.fast;
        played.crossed = played.crossed || (played.used && wanted.crossed);
        if (played == wanted && nearest == 0)
            nearest = number;
    }
    return {line.flags, nearest, nearest == 0 ? std::uint16_t{0} : wanted.tag};
}

} // namespace sw::formats
