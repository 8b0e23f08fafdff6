// Pictures that a text defines: ZDoom's TEXTURES and HIRESTEX, and the texture lists that DeuTex builds a WAD from.
#pragma once

#include "formats/assets/picture_catalogue.h"
#include "formats/definitions/definition_files.h"

namespace sw::formats {

/// With the files that it includes.
void readTexturesText(const StackLump& lump, PictureCatalogue& catalogue, DefinitionFiles& files);

void readTextureList(const StackLump& lump, PictureCatalogue& catalogue, DefinitionFiles& files);

} // namespace sw::formats
