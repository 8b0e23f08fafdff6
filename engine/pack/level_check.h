// Validates the levels of a pack, and what they share.
#pragma once

#include "pack/fault.h"
#include "pack/level_view.h"

namespace sw::pack {

/// The level starts at an aligned address, from which `size` bytes can be read. Nothing else is taken on trust.
Fault checkSections(LevelView level, std::uint32_t size);

// These take what has passed that.
Fault checkShared(LevelView shared);
/// What it shares has passed too.
Fault checkLevel(LevelView level);

// The steps of `checkLevel` for a sector level. Each relies on those before it.
Fault checkGeometry(LevelView level);
Fault checkPlay(LevelView level);
Fault checkArt(LevelView level);

} // namespace sw::pack
