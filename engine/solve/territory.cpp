#include "solve/territory.h"

#include "level/actions.h"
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

} // namespace

Leeway leewayOf(const SectorLevel& level) {
    const int jump = level.profile().jump;
    return {.jump = jump, .passesThings = jump > 0 || level.hasHexenSpecials()};
}

Ability generousAbility(const world::Map& map, const Leeway& leeway) {
    // With both strafe keys, and the most that anything moves.
    constexpr float kFastestRun = 24;
    constexpr float kTopSpeed = 30;
    constexpr float kTicsOfJump = 18;
    // The player is within half a cell of some cell's centre. An exact fit needs a trick, and does not count.
    constexpr world::Fixed kRadius = world::units(doom::kPlayerRadius);
    constexpr world::Fixed kSlack = world::units(kCellSize / 2);
    const bool hasPushes = map.facts().hasPushes;
    return {.size = {.radius = kRadius - kSlack + world::kOne / 16,
                     .footing = kRadius + kSlack,
                     .bumpsThings = !leeway.passesThings && !hasPushes,
                     .bumpsBarrels = false},
            .climb = doom::kMaxStep + leeway.jump,
            .speed = hasPushes ? kTopSpeed : kFastestRun,
            .hangTime = leeway.jump > 0 ? kTicsOfJump : 0,
            .isGenerous = true,
            .opens = leeway.opens};
}

std::vector<Unplayed> unplayedIn(const SectorLevel& level) {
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
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        if (type && type->slopes)
            add(Unplayed::Slope);
        if (thing.special != 0)
            add(unplayedOf(actionOf(level, thing)));
    }
    for (const auto& [id, sector] : level.sectors())
        if (sector.special != 0 && level.profile().sectorTraits(sector.special).scrolls)
            add(Unplayed::Current);
    std::ranges::sort(found);
    return found;
}

bool hasUnknownSpecials(const SectorLevel& level) {
    for (const auto& [id, line] : level.lines())
        if (line.special != 0 && actionOf(level, line).effect == rules::Effect::Unknown)
            return true;
    return false;
}

Territory::Territory(Play start, const Leeway& leeway, const std::stop_token& stop)
    : start_(std::move(start)), effort_(kTerritoryEffort, Effort::Clock::now() + kLongestSurvey, stop),
      goals_(start_.state().map), ways_(start_, goals_, generousAbility(start_.state().map, leeway)),
      machinery_(start_, goals_), reach_(ways_, machinery_, start_, {.monstersHelp = true}, effort_) {}

std::unique_ptr<Territory> Territory::of(const world::Map& map, int skill, const Leeway& leeway,
                                         const std::stop_token& stop) {
    std::optional<Play> start = Play::start(map, skill);
    if (!start)
        return nullptr;
    std::unique_ptr<Territory> territory(new Territory(std::move(*start), leeway, stop));
    return territory->reach_.isWhole() ? std::move(territory) : nullptr;
}

Block Territory::blockBefore(Goal goal) {
    return blockOf(ways_, machinery_, reach_, effort_, {.goals = {goal}});
}

Block Territory::blockBeforeRegion(RegionId region) {
    return blockOf(ways_, machinery_, reach_, effort_, {.region = region});
}

} // namespace sw::solve
