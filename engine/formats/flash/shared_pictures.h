// Writes the pictures that a pack's levels share, with a palette that is made for them.
#pragma once

#include "formats/flash/picture_detail.h"
#include "formats/flash/sections.h"

namespace sw::formats {

/// Without pictures, it adds nothing.
void addPictures(std::span<const ChosenPicture> pictures, Sections& shared);

/// What that adds besides the pictures' own bytes, at most.
std::size_t pictureTableBytes();

} // namespace sw::formats
