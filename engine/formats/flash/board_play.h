// What the solver shows of a sector level on the board, where the player cannot jump and monsters stand still.
#pragma once

#include "formats/flash/board_export.h"
#include "pack/meanings.h"
#include "solve/territory.h"

namespace sw::formats {

solve::Leeway leewayOnBoard(const SectorLevel& level);

/// False only where it is shown that no exit can be reached.
bool mayReachExitOnBoard(const world::Map& map, const solve::Leeway& leeway);

struct BoardVerdict {
    solve::Verdict verdict = solve::Verdict::Unknown;
    std::string text;          ///< Such as "can be finished on the board".
    bool needsMonster = false; ///< It is blocked there, and would not be if monsters moved.
};

/// `output` is a sector level, and `prepared` was made of it. `solved` is its solution on the skill that a pack holds,
/// and without one the level is solved here.
BoardVerdict verdictOnBoard(const OutputLevel& output, const BoardLevel& prepared, const solve::Solution* solved,
                            const std::stop_token& stop = {});

inline constexpr int kBoardSkill = pack::kPackedSkill + 1;

} // namespace sw::formats
