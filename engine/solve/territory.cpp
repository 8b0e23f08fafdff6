#include "solve/territory.h"

#include "level/actions.h"
#include "level/letters.h"
#include "level/relief.h"
#include "solve/proof/block.h"

namespace sw::solve {
namespace {

constexpr std::int64_t kTerritoryEffort = 2'000'000;
constexpr std::chrono::seconds kLongestSurvey(20);

std::optional<Unplayed> unplayedOf(const rules::Action& action) {
    switch (action.played()) {
    case rules::Effect::Script: return Unplayed::Script;
    case rules::Effect::Polyobject: return Unplayed::Polyobject;
    case rules::Effect::Portal: return Unplayed::Portal;
    case rules::Effect::Floor3d: return Unplayed::Floor3d;
    case rules::Effect::Slope: return Unplayed::Slope;
    case rules::Effect::Pillar:
    case rules::Effect::Mover: return Unplayed::Special;
    default: return std::nullopt;
    }
}

/// A mod may give any monster a boss's death, and have that do anything to them.
std::vector<Index> sectorsOfBosses(const SectorLevel& level) {
    std::vector<Index> sectors;
    for (const auto& [id, sector] : level.sectors())
        if (std::ranges::count(level.profile().bossTags, sector.tag) > 0)
            sectors.push_back(id.value);
    return sectors;
}

} // namespace

Leeway leewayOf(const SectorLevel& level) {
    constexpr rules::KeySet kEveryKey = 0xFFFF;
    const int jump = level.profile().jump;
    return {.jump = jump,
            .passesThings = jump > 0 || level.hasHexenSpecials(),
            .keys = level.profile().hasHubs() ? kEveryKey : rules::KeySet{0},
            .opens = sectorsOfBosses(level)};
}

Ability generousAbility(const world::Map& map, const Leeway& leeway) {
    // With both strafe keys, and the most that anything moves.
    constexpr float kFastestRun = 24;
    constexpr float kTopSpeed = 30;
    constexpr float kTicsOfJump = 18;
    // The player is within half a cell of some cell's centre.
    constexpr world::Fixed kRadius = world::units(doom::kPlayerRadius);
    constexpr world::Fixed kSlack = world::units(kCellSize / 2);
    const bool hasPushes = map.facts().hasPushes;
    return {.size = {.radius = kRadius - kSlack + world::kOne / 16,
                     .footing = kRadius + kSlack,
                     .bumpsThings = !leeway.passesThings && !hasPushes},
            .climb = doom::kMaxStep + leeway.jump,
            .speed = hasPushes ? kTopSpeed : kFastestRun,
            .hangTime = leeway.jump > 0 ? kTicsOfJump : 0,
            .isGenerous = true,
            .keys = leeway.keys,
            .opens = leeway.opens};
}

std::vector<Unplayed> unplayedIn(const SectorLevel& level, const MapInfo& info) {
    std::vector<Unplayed> found;
    const auto add = [&](std::optional<Unplayed> kind) {
        if (kind && std::ranges::count(found, *kind) == 0)
            found.push_back(*kind);
    };
    if (hasScripts(level))
        add(Unplayed::Script);
    for (const auto& [id, line] : level.lines())
        if (line.special != 0)
            add(unplayedOf(actionOf(level, line)));
    if (!info.boss.empty() && toLower(info.boss) != "clear")
        add(Unplayed::BossAction);
    for (const auto& [id, thing] : level.things()) {
        if (thing.special != 0)
            add(unplayedOf(actionOf(level, thing)));
        if (const profile::ThingType* type = level.profile().things.find(thing.type); type && type->givesFlight)
            add(Unplayed::Flight);
    }
    for (const auto& [id, relief] : reliefOf(level))
        if (relief.slopedFloor || relief.slopedCeiling)
            add(Unplayed::Slope);
    for (const auto& [id, sector] : level.sectors())
        if (sector.special != 0 && level.profile().sectorTraits(sector.special).scrolls)
            add(Unplayed::Current);
    std::ranges::sort(found);
    return found;
}

std::vector<bool> unplayedSectors(const SectorLevel& level, const world::Map& map) {
    std::vector<bool> sectors(map.facts().capacity.sectors);
    for (const auto& [id, relief] : reliefOf(level))
        sectors[id.value] = relief.slopedFloor || relief.slopedCeiling || relief.has3dFloor;
    for (Index sector = 0; sector < sectors.size(); ++sector)
        sectors[sector] = sectors[sector] || map.sector(sector).traits.scrolls;
    for (Index index = 0; index < map.facts().capacity.triggers; ++index) {
        const world::Trigger trigger = map.trigger(index);
        if (unplayedOf(trigger.action) != Unplayed::Special)
            continue;
        if (trigger.action.aim == rules::Aim::Behind && trigger.line != kNone && map.line(trigger.line).back != kNone)
            sectors[map.line(trigger.line).back] = true;
        for (Index sector = map.sectorTagged(trigger.action.tag, 0); trigger.action.tag != 0 && sector != kNone;
             sector = map.sectorTagged(trigger.action.tag, sector + 1))
            sectors[sector] = true;
    }
    return sectors;
}

bool hasUnknownSpecials(const SectorLevel& level) {
    for (const auto& [id, line] : level.lines())
        if (line.special != 0 && actionOf(level, line).effect == rules::Effect::Unknown)
            return true;
    return false;
}

Territory::Territory(Play start, const Leeway& leeway, const std::stop_token& stop, const Reach::Terms& terms)
    : start_(std::move(start)), effort_(kTerritoryEffort, Effort::Clock::now() + kLongestSurvey, stop),
      goals_(start_.state().map), ways_(start_, goals_, generousAbility(start_.state().map, leeway)),
      machinery_(start_, goals_), reach_(ways_, machinery_, start_, terms, effort_) {}

std::unique_ptr<Territory> Territory::of(const world::Map& map, int skill, const Leeway& leeway,
                                         const std::stop_token& stop, const Reach::Terms& terms) {
    std::optional<Play> start = Play::start(map, skill);
    if (!start)
        return nullptr;
    std::unique_ptr<Territory> territory(new Territory(std::move(*start), leeway, stop, terms));
    return territory->reach_.isWhole() ? std::move(territory) : nullptr;
}

Block Territory::blockBeforeExit() {
    return blockOf(ways_, machinery_, reach_, effort_);
}

Block Territory::blockBefore(Goal goal) {
    return blockOf(ways_, machinery_, reach_, effort_, {.goals = {goal}});
}

Block Territory::blockBeforeRegion(RegionId region) {
    return blockOf(ways_, machinery_, reach_, effort_, {.region = region});
}

} // namespace sw::solve
