#include "level/sound.h"

#include "level/field_values.h"

#include <algorithm>

namespace sw {
namespace {

/// Marks all that is still silent and open to `starts`. Returns the sectors behind the blocking lines that it meets.
std::vector<SectorId> floodWithSound(const SectorLevel& level, std::vector<SectorId> starts, Loudness loudness,
                                     std::vector<Loudness>& sectors) {
    std::vector<SectorId> behindBlocks;
    while (!starts.empty()) {
        const SectorId sector = starts.back();
        starts.pop_back();
        if (sectors[sector.value] != Loudness::Silent)
            continue;
        sectors[sector.value] = loudness;
        for (const HalfEdge edge : level.edgesOf(sector)) {
            const SoundGate gate = soundGateOf(level, edge.line);
            if (gate == SoundGate::Open)
                starts.push_back(level.sectorOf(edge.twin()));
            else if (gate == SoundGate::Blocks)
                behindBlocks.push_back(level.sectorOf(edge.twin()));
        }
    }
    return behindBlocks;
}

} // namespace

SoundGate soundGateOf(const SectorLevel& level, LineId line) {
    const std::uint16_t flags = level.lines()[line].flags;
    const Sector* front = level.sectors().find(level.sectorOf({line, false}));
    const Sector* back = level.sectors().find(level.sectorOf({line, true}));
    if (!front || !back || (flags & doom::kTwoSided) == 0)
        return SoundGate::Wall;
    if (std::min(front->ceiling, back->ceiling) <= std::max(front->floor, back->floor))
        return SoundGate::Shut;
    return (flags & doom::kBlocksSound) != 0 ? SoundGate::Blocks : SoundGate::Open;
}

Listeners::Listeners(SectorLevel level) : level_(std::move(level)) {
    const profile::Field* ambush = level_.profile().field(profile::RecordKind::Thing, "ambush");
    const profile::Field* dormant = level_.profile().field(profile::RecordKind::Thing, "dormant");
    const auto has = [&](const Thing& thing, const profile::Field* flag) {
        return flag && numberOf(thing, *flag, level_.dialect()) != 0;
    };
    for (const auto& [id, thing] : level_.things()) {
        const profile::ThingType* type = level_.profile().things.find(thing.type);
        if (type && type->isMonster && !has(thing, dormant))
            monsters_.push_back({id, level_.sectorAt(thing.at), has(thing, ambush)});
    }
}

SoundReach Listeners::hearing(std::span<const SectorId> sources) const {
    SoundReach reach;
    reach.sectors.resize(level_.sectors().idLimit(), Loudness::Silent);
    std::vector<SectorId> behindBlocks =
        floodWithSound(level_, {sources.begin(), sources.end()}, Loudness::Full, reach.sectors);
    floodWithSound(level_, std::move(behindBlocks), Loudness::PastOneBlock, reach.sectors);
    for (const Monster& monster : monsters_)
        if (reach.in(monster.sector) != Loudness::Silent)
            (monster.inAmbush ? reach.inAmbush : reach.woken).push_back(monster.id);
    return reach;
}

} // namespace sw
