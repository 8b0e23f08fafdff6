// What a level has of monsters, health and ammunition on each skill.
#pragma once

#include "level/thing_filter.h"

#include <map>

namespace sw {

/// From the easiest.
using BySkill = std::array<std::int64_t, rules::kSkills>;

struct ThingStatistics {
    std::map<int, BySkill> counts; ///< Of the monsters and the pick-ups, by type.
    BySkill monsters{};
    BySkill hitPoints{};
    BySkill health{}; ///< As if the player always had use for all of it, as with the armour.
    BySkill armour{};
    /// With what monsters drop, and doubled on the easiest and the hardest skill, as the game does.
    std::array<BySkill, std::tuple_size_v<rules::Ammunition>> ammunition{};
};

ThingStatistics thingStatisticsOf(const SectorLevel& level, GameMode mode);

} // namespace sw
