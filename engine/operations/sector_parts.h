// Lets an edit of whole sectors act on the selected part of a joined one.
#pragma once

#include "level/error.h"
#include "operations/selection.h"

#include <functional>

namespace sw::operations {

using SelectionChange = std::function<Result<SectorLevel>(const SectorLevel&, const Selection&)>;

/// Gives `change` a level in which each such part is a sector of its own, and a selection of whole sectors. A part
/// that is still there afterwards joins its sector again.
Result<SectorLevel> withPartsApart(const SectorLevel& level, const Selection& selection, const SelectionChange& change);

} // namespace sw::operations
