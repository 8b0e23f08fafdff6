// The sizes of the renderer's tables in a game and a port, as its profile gives them.
#pragma once

#include "limits/counts.h"
#include "profile/weaknesses.h"

namespace sw::limits {

profile::Weakness weaknessOf(Resource resource);

/// Empty for a port that has lifted them all. Doom's stands in for one that the profile leaves out.
std::optional<Counts> limitsOf(const profile::Profile& profile);

} // namespace sw::limits
