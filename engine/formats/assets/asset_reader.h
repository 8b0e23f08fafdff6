// Reads what a stack of lumps gives a level.
#pragma once

#include "level/assets.h"

namespace sw::formats {

class LumpStack;

/// Only tables and definitions are read now, so it is quick. Never null; where no file has a palette, it has no
/// resources.
std::shared_ptr<const Assets> readAssets(const std::shared_ptr<const LumpStack>& stack);

} // namespace sw::formats
