// The last step: a labelled arrangement becomes records again, and is checked.
#pragma once

#include "edit/ancestry.h"
#include "level/error.h"

#include <set>

namespace sw::edit {

struct Rewrite {
    explicit Rewrite(const SectorLevel& level) : records(level.records()) {}

    Records records; ///< The level's, with any sectors that the edit adds.
    Labels labels;
    std::map<SectorId, SectorId> models; ///< For an added sector, the old one whose walls it imitates.
    std::set<LineId> dropped;            ///< Lines or pieces with one label on both sides, which are to go.
    bool keepsIdleLines = false;         ///< Those that have come to have one sector on both sides.
    bool mends = false;                  ///< It may correct the sectors of sides that are away from its strands.

    SectorId addSector(const Sector& sector, SectorId model);
};

/// Lines keep their ids, and their records wherever nothing about them changed. Lines with void on both sides go,
/// as do those that have come to divide nothing. Refuses a result with a new defect, and one in which a side away from
/// the strands comes to face anything but a sector from `addSector`.
Result<SectorLevel> apply(const Arrangement& arrangement, Rewrite rewrite);

} // namespace sw::edit
