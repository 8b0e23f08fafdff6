#include "check/checks.h"
#include "check/engine_faults/engine.h"
#include "check/engine_faults/joined_sectors.h"
#include "edit/properties.h"
#include "level/actions.h"
#include "level/letters.h"
#include "level/target.h"
#include "profile/profile_text.h"

#include <map>

namespace sw::check {
namespace {

const profile::Profile& fullestProfileOf(const SectorLevel& level) {
    profile::Choice choice = level.profile().choice;
    choice.port = kFullestPort;
    return level.dialect().target.profileFor(choice);
}

/// Maps for every port hold starts for more than four players.
bool isFurtherStart(const SectorLevel& level, int type) {
    const profile::ThingType* known = fullestProfileOf(level).things.find(type);
    return known && known->isStart;
}

bool isOfModInFullestPort(const SectorLevel& level, int type) {
    if (!level.dialect().target.modThings)
        return false;
    const profile::Profile& fullest = fullestProfileOf(level);
    return fullest.things.find(type) && !fullest.withoutMod().things.find(type);
}

/// The games of a family are one program, which knows the things of them all.
bool isOfRelatedGame(const SectorLevel& level, int type) {
    const profile::Library& library = *level.dialect().target.library;
    const profile::Choice& own = level.profile().choice;
    return std::ranges::any_of(library.games(), [&](const profile::Library::Item& game) {
        profile::Choice related = own;
        related.game = game.name;
        return game.name != own.game && library.familyOf(game.name) == library.familyOf(own.game) &&
               library.profile(related).things.find(type);
    });
}

bool isUnlistedThing(const profile::Profile& profile, int type) {
    const std::vector<std::string_view> ends = profile.settings.words("unlisted things");
    return ends.size() == 2 && profile::asNumber(ends[0]) <= type && type <= profile::asNumber(ends[1]);
}

/// The map names its engine, and the guess has only taken the nearest.
bool isForUnlistedEngine(const SectorLevel& level) {
    return !level.dialect().target.portTold &&
           level.profile().settings.has("unlisted namespaces", toLower(level.dialect().udmfNamespace));
}

template <class Record, class Unknown>
std::map<int, std::vector<Id<Record>>> usersOfUnknown(const Table<Record>& table, std::uint16_t Record::* number,
                                                      const Unknown& isUnknown) {
    std::map<int, std::vector<Id<Record>>> users;
    for (const auto& [id, record] : table)
        if (isUnknown(record))
            users[record.*number].push_back(id);
    return users;
}

/// The engine passes over a type that is 0 or less as a signed number.
Harm harmOfUnknownThing(const Engine& engine, int type) {
    const bool isPassedOver = static_cast<std::int16_t>(type) <= 0 || isOfRelatedGame(engine.level, type);
    return isPassedOver ? Harm::None : engine.harmOf(Weakness::UnknownThing);
}

/// The number may be one that a patch or a mod defines, so there is a fix only where the game stops.
void checkUnknownThings(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const bool reportsForeign = engine.weaknesses.has(Weakness::ForeignMonster);
    // A thing that is in no skill never appears: editors keep their cameras so.
    const auto isUnknown = [&](const Thing& thing) {
        return !level.profile().things.find(thing.type) && (thing.flags & doom::kAllSkills) != 0 &&
               !isUnlistedThing(level.profile(), thing.type) &&
               !(reportsForeign && std::ranges::count(engine.weaknesses.foreignMonsters, thing.type) > 0);
    };
    for (const auto& [type, ids] : usersOfUnknown(level.things(), &Thing::type, isUnknown)) {
        const Harm harm = harmOfUnknownThing(engine, type);
        if (harm != Harm::Stops && isFurtherStart(level, type))
            continue;
        const bool isMetAlone =
            std::ranges::any_of(ids, [&](ThingId id) { return isInSinglePlayer(level, level.things()[id]); });
        const Severity severity = engine.severityOf(isMetAlone ? harm : atMostGoingWrong(harm));
        problems.push_back(problemAbout(
            level, ids, severity, "unknown-thing",
            fmt::format("{} has no things of type {}{}{}", engine.title(), type,
                        isOfModInFullestPort(level, type) ? ", as it does not read the lump that defines them" : "",
                        severity == Severity::Error ? ", and stops at one" : "")));
        problems.back().subject = std::to_string(type);
        if (severity == Severity::Error)
            problems.back().fix = thingRemoval(ids);
    }
}

void checkUnknownSpecials(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const auto isUnknown = [&](const Linedef& line) {
        return line.special != 0 && !level.profile().special(line.special);
    };
    for (const auto& [special, ids] : usersOfUnknown(level.lines(), &Linedef::special, isUnknown)) {
        problems.push_back(problemAbout(level, ids, Severity::Warning, "unknown-special",
                                        fmt::format("{} has no line special {}", engine.title(), special)));
        problems.back().subject = std::to_string(special);
    }
}

/// The engine looks at a sector's type only when the player stands in it.
bool mayBeStoodIn(const SectorLevel& level, const std::vector<bool>& joined, SectorId id) {
    const Sector& sector = level.sectors()[id];
    return joined[id.value] && (sector.ceiling - sector.floor >= doom::kPlayerHeight || sector.tag != 0);
}

void checkUnknownSectorTypes(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const auto isUnknown = [&](const Sector& sector) {
        return sector.special != 0 && !level.profile().knowsSectorType(sector.special);
    };
    const auto users = usersOfUnknown(level.sectors(), &Sector::special, isUnknown);
    const bool mayStop = engine.severityOf(engine.harmOf(Weakness::UnknownSectorType)) == Severity::Error;
    const std::vector<bool> joined = mayStop && !users.empty() ? sectorsJoinedToPlay(level) : std::vector<bool>();
    for (const auto& [type, ids] : users) {
        const bool stops =
            mayStop && std::ranges::any_of(ids, [&](SectorId id) { return mayBeStoodIn(level, joined, id); });
        problems.push_back(problemAbout(level, ids, stops ? Severity::Error : Severity::Warning, "unknown-sector-type",
                                        fmt::format("{} has no sector type {}{}", engine.title(), type,
                                                    stops ? ", and stops when the player stands in one" : "")));
        problems.back().subject = std::to_string(type);
        if (stops)
            problems.back().fix = {"Remove type", [sectors = ids](const SectorLevel& now) {
                                       return edit::changeSectors(now, sectors, {.special = 0});
                                   }};
    }
}

} // namespace

void checkUnknownNumbers(const Engine& engine, Problems& problems) {
    if (isForUnlistedEngine(engine.level))
        return;
    checkUnknownThings(engine, problems);
    checkUnknownSpecials(engine, problems);
    checkUnknownSectorTypes(engine, problems);
}

} // namespace sw::check
