#include "playtest/level_things.h"

#include "level/actions.h"
#include "level/letters.h"
#include "level/thing_filter.h"
#include "playtest/places.h"

namespace sw::playtest {
namespace {

using world::Role;

constexpr std::uint8_t kEverySkill = (1U << rules::kSkills) - 1;

bool namesMap(const std::vector<std::string>& maps, std::string_view name) {
    return std::ranges::any_of(maps,
                               [&](const std::string& map) { return map == "any" || toLower(map) == toLower(name); });
}

Role roleOf(const profile::ThingType& type) {
    if (type.isStart)
        return Role::Start;
    if (type.isMonster)
        return Role::Monster;
    if (type.isPickup)
        return Role::Pickup;
    if (type.isDestination)
        return Role::Destination;
    return type.unseen || type.isSpot ? Role::Spot : Role::Scenery;
}

/// Doom knows eight directions. With Hexen's specials, what is neither a player nor a monster has 256.
world::Angle angleOf(const SectorLevel& level, const Thing& thing, Role role) {
    if (level.hasHexenSpecials() && role != Role::Start && role != Role::Monster)
        return static_cast<world::Angle>(thing.angle * 256 / 360) << 24;
    return static_cast<world::Angle>(thing.angle / 45) * (world::kQuarterTurn / 2);
}

class PlayedSkills {
public:
    explicit PlayedSkills(const SectorLevel& level)
        : presence_(level), start_(level.things().find(level.playerStart())) {}

    /// The starts of other players, and those for arriving from another map, are on none.
    std::uint8_t of(const Thing& thing, Role role) const {
        if (role == Role::Start)
            return start_ && thing.type == start_->type && thing.arguments[0] == start_->arguments[0] ? kEverySkill : 0;
        std::uint8_t skills = 0;
        for (int skill = 1; skill <= rules::kSkills; ++skill)
            skills |= presence_.onSkill(thing, skill) ? 1U << (skill - 1) : 0;
        return presence_.inMode(thing, GameMode::SinglePlayer) ? skills : 0;
    }

private:
    ThingPresence presence_;
    const Thing* start_;
};

} // namespace

std::vector<world::Thing> playedThings(const SectorLevel& level, std::string_view name,
                                       std::vector<world::Trigger>& triggers) {
    const profile::Profile& profile = level.profile();
    const PlayedSkills playedSkills(level);
    std::vector<world::Thing> things(level.things().idLimit());
    std::map<int, std::uint8_t> skillsByType;
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = profile.things.find(thing.type);
        if (!type)
            continue;
        const Role role = roleOf(*type);
        world::Thing& played = things[id.value];
        played = {.place = toVector(thing.at),
                  .lift = world::units(thing.height),
                  .angle = angleOf(level, thing, role),
                  .radius = world::units(std::min(type->radius, kMaxUnits / 4)),
                  .height = world::units(std::min(type->height, kMaxUnits / 4)),
                  .tag = thing.tag,
                  .skills = playedSkills.of(thing, role),
                  .role = role,
                  .solid = type->solid,
                  .hangs = type->hangs,
                  .animated = !type->frames.empty(),
                  .frailty = type->frailty};
        played.frailty.endsLevel = namesMap(type->endsMaps, name);
        skillsByType[thing.type] |= played.skills;
        if (thing.special == 0 || (role != Role::Pickup && role != Role::Monster))
            continue;
        played.trigger = static_cast<world::Index>(triggers.size());
        triggers.push_back(
            {actionOf(level, thing), world::kNone, role == Role::Monster ? played.skills : std::uint8_t{0}});
    }
    for (const profile::BossDeath& death : profile.bossDeaths)
        if (skillsByType.contains(death.type) && namesMap(death.maps, name))
            triggers.push_back({death.action, world::kNone, skillsByType[death.type]});
    for (const auto& [type, skills] : skillsByType)
        if (namesMap(profile.things.find(type)->endsMaps, name))
            triggers.push_back({{.effect = rules::Effect::Exit}, world::kNone, skills});
    return things;
}

bool isBoss(const SectorLevel& level, const Thing& thing, std::string_view name) {
    const profile::ThingType* type = level.profile().things.find(thing.type);
    const auto isItsDeath = [&](const profile::BossDeath& death) {
        return death.type == thing.type && namesMap(death.maps, name);
    };
    return type && ((type->isMonster && thing.special != 0) || namesMap(type->endsMaps, name) ||
                    std::ranges::any_of(level.profile().bossDeaths, isItsDeath));
}

} // namespace sw::playtest
