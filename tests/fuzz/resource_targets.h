// Fuzz targets for archives, pictures and the definitions of pictures.
#pragma once

#include "seeds.h"

namespace sw::fuzz {

bool runZip(formats::ByteView input);
/// The input serves as a flat, a patch, a sprite and a hires replacement.
bool runPicture(formats::ByteView input);
/// The input serves as TEXTURES, ANIMDEFS, ANIMATED, SWITCHES, a texture list, and the file MORE, which it may include.
bool runTextures(formats::ByteView input);

Seeds zipSeeds();
Seeds pictureSeeds();
Seeds textureSeeds();

} // namespace sw::fuzz
