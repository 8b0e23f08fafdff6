// Gives the rows of a profile's sections their meanings.
#pragma once

#include "profile/profile.h"
#include "profile/profile_text.h"

namespace sw::profile {

/// Throws `Fault` for a heading or a setting that no profile has.
void checkNames(const Section& section);

Settings settingsIn(std::span<const Section* const> sections);

/// Of the sections that count, in order. The titles are left empty. Throws `Fault`.
Profile readProfile(const Choice& choice, std::span<const Section* const> sections);

} // namespace sw::profile
