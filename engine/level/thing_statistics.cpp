#include "level/thing_statistics.h"

namespace sw {
namespace {

void addToTotals(ThingStatistics& totals, const profile::ThingType& type, const profile::ThingType* dropped,
                 const BySkill& counts) {
    for (std::size_t skill = 0; skill < counts.size(); ++skill) {
        const std::int64_t count = counts[skill];
        if (type.isMonster) {
            totals.monsters[skill] += count;
            totals.hitPoints[skill] += count * type.hitPoints;
        }
        totals.health[skill] += count * type.gift.health;
        totals.armour[skill] += count * type.gift.armour;
        const bool doubled = skill == 0 || skill == counts.size() - 1;
        for (std::size_t kind = 0; kind < totals.ammunition.size(); ++kind) {
            const int each = type.gift.ammunition[kind] + (dropped ? dropped->gift.ammunition[kind] / 2 : 0);
            totals.ammunition[kind][skill] += count * each * (doubled ? 2 : 1);
        }
    }
}

} // namespace

ThingStatistics thingStatisticsOf(const SectorLevel& level, GameMode mode) {
    const auto& types = level.profile().things;
    const ThingPresence presence(level);
    ThingStatistics statistics;
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = types.find(thing.type);
        if (!type || !(type->isMonster || type->isPickup) || !presence.inMode(thing, mode))
            continue;
        BySkill& counts = statistics.counts[thing.type];
        for (int skill = 1; skill <= rules::kSkills; ++skill)
            counts[skill - 1] += presence.onSkill(thing, skill) ? 1 : 0;
    }
    for (const auto& [number, counts] : statistics.counts) {
        const profile::ThingType& type = *types.find(number);
        addToTotals(statistics, type, type.drops != 0 ? types.find(type.drops) : nullptr, counts);
    }
    return statistics;
}

} // namespace sw
