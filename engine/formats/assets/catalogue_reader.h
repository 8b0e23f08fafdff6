// Fills a picture catalogue from its stack, file after file, with the ports' rules for what overrides what.
#pragma once

#include "formats/assets/picture_catalogue.h"
#include "formats/definitions/definition_files.h"

namespace sw::formats {

void readCatalogue(PictureCatalogue& catalogue, DefinitionFiles& files);

} // namespace sw::formats
