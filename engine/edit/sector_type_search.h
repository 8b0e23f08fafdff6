// Finds the sector type of a profile that behaves as one of the other kind of map does.
#pragma once

#include "edit/special_search.h"

namespace sw::edit {

struct SectorTypeCounterpart {
    int type = 0;
    bool same = false; ///< Otherwise it has as much of the behaviour as could be kept.
};

/// One of the profiles has tags and the other arguments.
SectorTypeCounterpart sectorTypeIn(const profile::Profile& to, const profile::Profile& from, int type);

/// The type that does all that `type` does, and is secret or not. Nothing if the profile has none.
std::optional<int> sectorTypeWithSecret(const profile::Profile& profile, int type, bool secret);

} // namespace sw::edit
