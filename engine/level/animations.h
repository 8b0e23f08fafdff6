// The pictures that take turns, and the switches, that a level's resources define. A game's own are in its profile.
#pragma once

#include "level/material.h"

#include <vector>

namespace sw {

struct AnimationFrame {
    PictureName name;
    int tics = 8;
    int mostTics = 8; ///< Above `tics` where chance chooses between the two.

    friend bool operator==(const AnimationFrame&, const AnimationFrame&) = default;
};

struct PictureCycle {
    Surface surface = Surface::Wall;
    PictureName base;                   ///< The name that shows them. In a range, each frame's name does.
    std::vector<AnimationFrame> frames; ///< Two or more.
    bool isRange = false;
    bool oscillates = false;
};

struct SwitchPictures {
    PictureName base;
    std::vector<AnimationFrame> on;  ///< Shown in turn when it is used. The last one stays.
    std::vector<AnimationFrame> off; ///< The way back. Empty if that goes straight to `base`.
};

/// In the order of their files, so a later one overrides. Each name is one that the resources have.
struct PictureAnimations {
    std::vector<PictureCycle> cycles;
    std::vector<SwitchPictures> switches;
};

} // namespace sw
