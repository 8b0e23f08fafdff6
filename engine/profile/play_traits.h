// Reads the traits of a thing that only play minds: its frames, what it gives, and how it is destroyed.
#pragma once

#include "profile/entries.h"

namespace sw::profile {

/// Returns whether the word, such as `heals=10,100`, is one of these. Throws `Fault` if its value is wrong.
bool addPlayTrait(ThingType& type, std::string_view word);

} // namespace sw::profile
