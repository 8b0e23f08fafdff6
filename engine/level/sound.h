// Where a shot is heard, by Doom's rules, and which monsters that wakes.
#pragma once

#include "level/sector_level.h"

namespace sw {

/// A sound passes one line that blocks sound, and stops at the second.
enum class Loudness : std::uint8_t { Silent, PastOneBlock, Full };

enum class SoundGate : std::uint8_t { Wall, Shut, Blocks, Open };

/// What a line is to a sound, as the level starts. It is shut where no gap is left between floor and ceiling.
SoundGate soundGateOf(const SectorLevel& level, LineId line);

struct SoundReach {
    std::vector<Loudness> sectors; ///< By the values of their ids.
    std::vector<ThingId> woken;    ///< In order, as is the next.
    std::vector<ThingId> inAmbush; ///< These hear it, and wake once the player is in sight, on any side.

    Loudness in(SectorId sector) const {
        return sector && sector.value < sectors.size() ? sectors[sector.value] : Loudness::Silent;
    }
    bool operator==(const SoundReach&) const = default;
};

/// Finds the sectors of a level's monsters once, for any number of sounds.
class Listeners {
public:
    explicit Listeners(SectorLevel level);

    const SectorLevel& level() const { return level_; }
    SoundReach hearing(std::span<const SectorId> sources) const;

private:
    struct Monster {
        ThingId id;
        SectorId sector;
        bool inAmbush = false;
    };

    SectorLevel level_;
    std::vector<Monster> monsters_; ///< But for dormant ones, which hear nothing.
};

} // namespace sw
