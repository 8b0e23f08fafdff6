// The textures and flats that the user chose lately, and the favourite ones. Both are kept between runs, by name.
#pragma once

#include "level/material.h"

#include <vector>

namespace sw::editor {

/// The latest first.
std::vector<PictureName> recentTextures(Surface surface);
void noteRecentTexture(const PictureName& name, Surface surface);

std::vector<PictureName> favouriteTextures(Surface surface);
void toggleFavouriteTexture(const PictureName& name, Surface surface);

} // namespace sw::editor
