// The palette of the built-in pictures: a ramp of tones for each hue.
#pragma once

#include "level/resources.h"

namespace sw::art {

/// The first are the colours of the built-in materials, in their order.
enum class Hue : std::uint8_t {
    Stone,
    Concrete,
    Plaster,
    Slate,
    Coal,
    Sand,
    Wood,
    Earth,
    Brick,
    Lava,
    Gold,
    Moss,
    Marble,
    Water,
    Steel,
    Door,
    Green,
    Red,
    Yellow,
    Blue,
    Orange,
    Purple,
    Cyan,
    White,
    Olive,
    Sky,
    None ///< A hole.
};

inline constexpr int kTones = 9;
/// The hue's own colour. Those below are darker, and the last is a highlight.
inline constexpr float kPlainTone = 5;

struct Ink {
    Hue hue = Hue::None;
    float tone = kPlainTone; ///< It is rounded when the picture is finished.
};

Rgb colourOf(Hue hue);
/// `tone` is from 0 to below `kTones`.
Rgb toneOf(Rgb colour, int tone);
/// Squared.
int distanceBetween(Rgb one, Rgb other);

/// Each hue's tones lie side by side in it.
const Palette& palette();

} // namespace sw::art
