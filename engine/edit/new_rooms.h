// Gives rooms that an edit has just made of the void the materials that were chosen for them.
#pragma once

#include "edit/chosen_materials.h"
#include "level/sector_level.h"

namespace sw::edit {

/// The wall material goes on each side that faces one of the rooms, wherever that has a material, seen or not. The
/// sides that face their neighbours keep theirs.
SectorLevel withChosenMaterials(const SectorLevel& level, std::span<const SectorId> rooms,
                                const ChosenMaterials& chosen);

} // namespace sw::edit
