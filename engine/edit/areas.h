// Makes sectors of some of the areas that loops of new lines cut out of a level. The loops may cross themselves.
#pragma once

#include "edit/chosen_materials.h"
#include "edit/draw.h"

#include <functional>

namespace sw::edit {

/// Whether a face is wanted, from the sector or void that it is now, and from whether the loops wind round it.
using Claim = std::function<bool(SectorId ancestor, bool covered)>;

/// Each wanted area becomes a sector: an equal of the one that it is cut from, or in the void one like its neighbour
/// with the chosen materials. Only the lines that bound one are laid. `nothing` is the reason for refusing if none is.
Result<SectorLevel> claimAreas(const SectorLevel& level, std::span<const Loop> loops, const Claim& claim,
                               const ChosenMaterials& materials, std::string_view nothing);

} // namespace sw::edit
