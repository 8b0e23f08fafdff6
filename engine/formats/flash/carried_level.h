// Takes a level out of an old flash pack, for a new one.
#pragma once

#include "formats/output_level.h"
#include "pack/pack.h"

namespace sw::formats {

/// A sector level of either version comes as it was baked, with its pictures. It keeps nothing of `old`.
OutputLevel carriedOver(const pack::Pack& old, std::size_t index);

} // namespace sw::formats
