// Fuzz targets for the definitions of things and maps.
#pragma once

#include "seeds.h"

namespace sw::fuzz {

/// The input serves as each of the lumps of its kind, and as the lump MORE, which it may include.
bool runActors(formats::ByteView input);
bool runDehacked(formats::ByteView input);
bool runMapinfo(formats::ByteView input);

Seeds actorSeeds();
Seeds dehackedSeeds();
Seeds mapinfoSeeds();

} // namespace sw::fuzz
