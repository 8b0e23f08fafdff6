// What stands for a thing in the flat look, which has no sprites: a key, a gem, a pillar or a figure in its colour.
#pragma once

#include "console/inks.h"
#include "console/pack_texture.h"
#include "render/thing_sprite.h"

namespace sw::console {

using MarkerInks = std::array<Ink, pack::kPictureColours>;

/// `marker` is not `None`. `tic` makes keys and gems bob.
render::SpriteShape markerShape(pack::Marker marker, int tic);
/// In a sector with this light. Keys and gems glow, so that they can be found in the dark.
MarkerInks markerInks(const pack::ThingLook& look, std::uint8_t light, float depth);
/// It lasts as long as `inks` does, and is for a canvas with `markerShades()`.
PackTexture markerTexture(pack::Marker marker, const MarkerInks& inks);
/// One row of shades, in which each ink stands for itself.
const std::uint8_t* markerShades();

} // namespace sw::console
