// Runs any operation of the table together with its mirror images.
#pragma once

#include "operations/table.h"

namespace sw::operations {

/// `level` is a sector level, and `operation` has no mirrors of its own. What has no twin, or is its own image, is done
/// once. If an image is refused, so is the whole.
Result<Level::Content> runMirrored(const Operation& operation, const Level& level, const edit::Mirrors& mirrors,
                                   const Context& context);

} // namespace sw::operations
