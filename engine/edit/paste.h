// Copying parts of a level, and laying them into another.
#pragma once

#include "edit/mirrors.h"
#include "edit/move.h"

namespace sw::edit {

/// A small level of those lines, with their sides and sectors, and those things.
SectorLevel copy(const SectorLevel& level, std::span<const LineId> lines, std::span<const ThingId> things);

/// The clip's image, within the box of its lines, or else of its things.
SectorLevel flipped(const SectorLevel& clip, Reflection reflection);

/// What the clip's lines enclose, be it a sector or void, replaces what lay there. All around them is left as it
/// was. A level that has a player start gets no second one. A clip from another kind of map is converted.
Result<SectorLevel> paste(const SectorLevel& level, const SectorLevel& copied, const Transform& how);

/// Pastes those lines of `whole` into `rest`, which is what was left of it when their sectors were lifted out. These
/// keep their ids, and so their order, on which Doom's stairs and tagged specials depend.
Result<SectorLevel> putBack(const SectorLevel& rest, const SectorLevel& whole, std::span<const LineId> lines,
                            const Transform& how);

} // namespace sw::edit
