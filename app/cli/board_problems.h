// What the board would make of a level, as problems beside those of the checks.
#pragma once

#include "check/play.h"
#include "formats/flash/board_play.h"

namespace sw::cli {

struct BoardFindings {
    /// Errors for a level that does not fit the board or needs what it lacks, and warnings for all else that is lost.
    check::Problems problems;
    std::optional<formats::BoardVerdict> verdict;
};

/// As if the level were alone in its pack. `play` is its report on the skill that a pack holds. Without one, as for a
/// maze, there is no verdict.
BoardFindings checkForBoard(const formats::OutputLevel& output, const check::PlayReport* play);

} // namespace sw::cli
