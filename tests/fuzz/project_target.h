// The fuzz targets for the .swproject, and for the list of dismissed warnings.
#pragma once

#include "seeds.h"

namespace sw::fuzz {

bool runProject(formats::ByteView input);
Seeds projectSeeds();

bool runDismissed(formats::ByteView input);
Seeds dismissedSeeds();

} // namespace sw::fuzz
