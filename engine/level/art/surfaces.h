// The built-in pictures of walls, floors and the sky.
#pragma once

#include "level/art/inks.h"

namespace sw::art {

/// Of water and of lava.
inline constexpr int kLiquidFrames = 4;

/// `material` is the hue of a built-in material. Only liquids heed `frame`.
Picture wallPicture(Hue material, int frame);
Picture floorPicture(Hue material, int frame);
Picture switchPicture(bool pressed);
/// Laid out as Doom's: the word, and then the ends of its box.
Picture exitSignPicture();
/// Bars with holes between them.
Picture gratePicture();
/// In true colour.
Picture tintedPicture(Rgb colour, Surface surface);
Picture skyPicture();

} // namespace sw::art
