// Lists the textures, flats and sprites of a stack of lumps.
#pragma once

#include "level/resources.h"

#include <memory>

namespace sw::formats {

class LumpStack;

/// Null where no file has a palette.
std::shared_ptr<Resources> readResources(const std::shared_ptr<const LumpStack>& stack);

} // namespace sw::formats
