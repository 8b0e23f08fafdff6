// A maze's times and extras, byte for byte as both a pack and the save log hold them.
#pragma once

#include "common/arcade_settings.h"
#include "pack/records.h"

namespace sw::pack {

struct ArcadeRecord {
    static constexpr SectionId kSection = SectionId::Arcade;
    static constexpr unsigned kFruit = 1;
    static constexpr unsigned kChaserSpeedsUp = 2;
    static constexpr unsigned kEarlyTurns = 4;
    static constexpr unsigned kRisingDifficulty = 8;

    static constexpr ArcadeRecord of(const MazeRules& rules) {
        const auto flag = [](bool on, unsigned bit) { return on ? bit : 0U; };
        const unsigned set = flag(rules.fruit, kFruit) | flag(rules.chaserSpeedsUp, kChaserSpeedsUp) |
                             flag(rules.earlyTurns, kEarlyTurns) | flag(rules.risingDifficulty, kRisingDifficulty);
        return {static_cast<std::uint16_t>(set), rules.extraLifeScore, rules.frightSeconds, rules.periodSeconds};
    }

    /// The result may not be valid. Flags that are not known are passed over.
    constexpr MazeRules addedTo(MazeRules rules) const {
        rules.fruit = (flags & kFruit) != 0;
        rules.chaserSpeedsUp = (flags & kChaserSpeedsUp) != 0;
        rules.earlyTurns = (flags & kEarlyTurns) != 0;
        rules.risingDifficulty = (flags & kRisingDifficulty) != 0;
        rules.extraLifeScore = extraLifeScore;
        rules.frightSeconds = frightSeconds;
        rules.periodSeconds = periodSeconds;
        return rules;
    }

    std::uint16_t flags;
    std::uint16_t extraLifeScore;
    std::uint8_t frightSeconds;
    std::array<std::uint8_t, kPeriods> periodSeconds;
};

static_assert(sizeof(ArcadeRecord) == 12);

} // namespace sw::pack
