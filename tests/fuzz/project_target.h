// The fuzz target for the .swproject.
#pragma once

#include "seeds.h"

namespace sw::fuzz {

bool runProject(formats::ByteView input);
Seeds projectSeeds();

} // namespace sw::fuzz
