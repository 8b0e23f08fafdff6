// Reads what a stack of lumps defines of things and maps. docs/definitions.md says what counts.
#pragma once

#include "level/definitions.h"

namespace sw::formats {

class LumpStack;

enum class WithThings : bool { No, Yes };

/// Never fails: what cannot be read gets a note. Titles and skies alone are much quicker to read.
Definitions readDefinitions(const LumpStack& stack, WithThings withThings = WithThings::Yes);

} // namespace sw::formats
