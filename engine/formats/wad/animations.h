// The pictures that a game shows in place of one that a map names: the frames of an animation, and a switch's twin.
#pragma once

#include "level/animations.h"
#include "profile/profile.h"

#include <map>
#include <vector>

namespace sw::formats {

class PictureCatalogue;

/// The game's own, and those that a catalogue's stack defines. All names are normalised.
class Animations {
public:
    using Frames = std::vector<DoomName>;

    /// `profile` outlives this.
    Animations(const PictureCatalogue& catalogue, const PictureAnimations& defined, const profile::Profile& profile);

    const std::vector<Frames>& cyclesOn(Surface surface) const { return cycles_[static_cast<std::size_t>(surface)]; }
    /// The other faces of a switch. Empty for any other texture.
    Frames twinsOf(const DoomName& texture) const;

private:
    const profile::Profile& profile_;
    std::array<std::vector<Frames>, 2> cycles_;
    std::map<DoomName, Frames> twins_;
};

} // namespace sw::formats
