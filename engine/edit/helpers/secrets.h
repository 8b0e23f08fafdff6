// Secret sectors, and doors that look like the wall that they are in.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

/// Keeps what else their types do. Refused where the game and port have no type for both.
Result<SectorLevel> markSecret(const SectorLevel& level, std::span<const SectorId> sectors, bool secret);

/// A door in the box between two corners. The room nearest to `inner` counts as a secret, in a game that has any.
/// From every other room, and on the automap, the door looks like the wall that it replaces.
Result<SectorLevel> secretDoor(const SectorLevel& level, Point outer, Point inner, const Styling& styling = {});

} // namespace sw::edit
