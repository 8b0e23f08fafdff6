// Which lines act on which sectors, by Doom's tags. A map with Hexen's specials has no such links.
#pragma once

#include "level/sector_level.h"

#include <map>

namespace sw {

inline constexpr int kTeleportDestination = 14;
/// The death of a boss moves the sectors that have these.
inline constexpr std::array kBossTags{666, 667};

class Links {
public:
    explicit Links(const SectorLevel& level);

    /// Tag 0 links nothing.
    std::span<const SectorId> sectorsTagged(int tag) const;
    /// The lines whose special acts on that tag, or is unknown and so may.
    std::span<const LineId> triggersOf(int tag) const;
    /// Where a teleport with that tag leads, if anywhere.
    ThingId destinationOf(int tag) const;

private:
    struct Group {
        std::vector<SectorId> sectors;
        std::vector<LineId> triggers;
        ThingId destination;
    };

    const Group& group(int tag) const;

    std::map<int, Group> groups_;
};

/// The lowest that no line or sector has, and that no boss's death acts on.
int nextFreeTag(const SectorLevel& level);

} // namespace sw
