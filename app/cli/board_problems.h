// What the board would make of a level, as problems beside those of the checks.
#pragma once

#include "check/problem.h"
#include "formats/flash/board_export.h"

namespace sw::cli {

/// Errors for a level that does not fit the board or cannot be finished there, and warnings for all else that is lost.
check::Problems boardProblems(const formats::OutputLevel& output);

} // namespace sw::cli
