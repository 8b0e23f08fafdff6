// The pictures that a game shows in place of one that a map names: the frames of an animation, and a switch's twin.
#pragma once

#include "formats/wad/wad.h"

#include <set>

namespace sw::formats {

/// The game's own, and those of a WAD's ANIMATED and SWITCHES. All names are normalised.
class Animations {
public:
    Animations(const Wad& wad, const profile::Profile& profile);

    /// Those of `pictures` that take turns with any of `shown`. The frames of an animation are all from its first to
    /// its last in `pictures`, which is a WAD's list of one kind, in order.
    std::set<DoomName> alternatesOf(const std::set<DoomName>& shown, std::span<const DoomName> pictures) const;
    /// Those of `pictures` that a game may ask for when it starts, whatever the map.
    std::set<DoomName> allIn(std::span<const DoomName> pictures) const;

private:
    using Pair = std::pair<DoomName, DoomName>;

    std::set<Pair> cycles_; ///< First and last frames.
    std::set<Pair> switches_;
};

} // namespace sw::formats
