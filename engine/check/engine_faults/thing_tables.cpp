// Things of which the engine can list only so many, needs some, or takes none.
#include "check/engine_faults/faults.h"
#include "level/thing_filter.h"

namespace sw::check {
namespace {

using ThingsBySkill = std::array<std::vector<ThingId>, rules::kSkills>;

/// Those that a lone player meets.
template <class Predicate>
ThingsBySkill thingsBySkill(const SectorLevel& level, const Predicate& isWanted, bool onAnySkill = false) {
    const ThingPresence presence(level);
    ThingsBySkill found;
    for (const auto& [id, thing] : level.things()) {
        if (!isWanted(thing))
            continue;
        for (int skill = 1; skill <= rules::kSkills; ++skill)
            if (onAnySkill || (presence.onSkill(thing, skill) && presence.inMode(thing, GameMode::SinglePlayer)))
                found[skill - 1].push_back(id);
    }
    return found;
}

std::vector<ThingId> onFullestSkill(const ThingsBySkill& things) {
    return std::ranges::max(things, {}, [](const std::vector<ThingId>& ids) { return ids.size(); });
}

void checkTableSizes(const Engine& engine, Problems& problems) {
    const Harm harm = engine.harmOf(Weakness::ThingTables);
    if (harm == Harm::None)
        return;
    for (const profile::ThingTable& table : engine.weaknesses.thingTables) {
        const auto isListed = [&](const Thing& thing) {
            return thing.type >= table.firstType && thing.type <= table.lastType;
        };
        const std::vector<ThingId> listed = onFullestSkill(thingsBySkill(engine.level, isListed, table.onAnySkill));
        if (std::ssize(listed) <= table.size)
            continue;
        const std::vector<ThingId> surplus(listed.begin() + table.size, listed.end());
        const std::string types = table.firstType == table.lastType
                                      ? fmt::format("type {}", table.firstType)
                                      : fmt::format("types {} to {}", table.firstType, table.lastType);
        problems.push_back(problemAbout(engine.level, surplus, engine.severityOf(harm), "too-many-things",
                                        fmt::format("there are {} things of {}, and the limit is {}{}", listed.size(),
                                                    types, table.size, engine.outcomeOf(harm))));
        problems.back().fix = thingRemoval(surplus);
    }
}

void checkTaggedThings(const Engine& engine, Problems& problems) {
    if (!engine.weaknesses.has(Weakness::TaggedThings))
        return;
    // Starts and the parts of polyobjects never come into the world.
    const auto isTagged = [&](const Thing& thing) {
        const profile::ThingType* type = engine.level.profile().things.find(thing.type);
        return thing.tag != 0 && type && !type->isStart && !type->isPolyobjectPart;
    };
    const std::vector<ThingId> tagged = onFullestSkill(thingsBySkill(engine.level, isTagged));
    if (const Harm harm = engine.harmOf(Weakness::TaggedThings, tagged.size()); harm != Harm::None)
        problems.push_back(problemAbout(engine.level, tagged, engine.severityOf(harm), "too-many-tags",
                                        fmt::format("{} things have a tag, and the limit is {}{}", tagged.size(),
                                                    engine.limitOf(Weakness::TaggedThings), engine.outcomeOf(harm))));
}

void checkNeededThings(const Engine& engine, Problems& problems) {
    const Harm harm = engine.harmOf(Weakness::LoneThing);
    const profile::Profile& profile = engine.level.profile();
    const auto ofType = [&](int type) {
        return thingsBySkill(engine.level, [type](const Thing& thing) { return thing.type == type; });
    };
    for (const auto& [type, neededType] : engine.weaknesses.neededThings) {
        const profile::ThingType* needy = profile.things.find(type);
        const profile::ThingType* needed = profile.things.find(neededType);
        if (harm == Harm::None || !needy || !needed)
            continue;
        const ThingsBySkill have = ofType(neededType);
        const ThingsBySkill need = ofType(type);
        for (std::size_t skill = 0; skill < need.size(); ++skill) {
            if (need[skill].empty() || !have[skill].empty())
                continue;
            // A patch may have given it something else to do.
            const Severity severity = engine.severityOf(profile.extended ? atMostGoingWrong(harm) : harm);
            problems.push_back(
                problemAbout(engine.level, need[skill], severity, "lone-thing",
                             fmt::format("on skill {}, \"{}\" has no \"{}\" (type {}){} when it wakes", skill + 1,
                                         needy->name, needed->name, neededType, engine.outcomeOf(harm))));
            break;
        }
    }
}

void checkForeignMonsters(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const Harm harm = engine.harmOf(Weakness::ForeignMonster);
    if (harm == Harm::None || engine.weaknesses.foreignMonsters.empty())
        return;
    std::vector<ThingId> foreign;
    std::size_t lost = 0;
    bool losesStart = true;
    for (const auto& [id, thing] : level.things()) {
        if (std::ranges::count(engine.weaknesses.foreignMonsters, thing.type) > 0)
            foreign.push_back(id);
        else if (!foreign.empty())
            ++lost;
        else if (thing.type == doom::kPlayerStart)
            losesStart = false;
    }
    if (foreign.empty())
        return;
    std::string loss = "so it never appears";
    if (losesStart)
        loss = "so it finds no player start, and stops";
    else if (lost > 0)
        loss = fmt::format("so it leaves out {} more", lost);
    problems.push_back(problemAbout(level, foreign, engine.severityOf(losesStart ? harm : atMostGoingWrong(harm)),
                                    "foreign-monster",
                                    fmt::format("type {} is of another game, and {} reads no thing from there on, {}",
                                                level.things()[foreign.front()].type, engine.title(), loss)));
    problems.back().fix = thingRemoval(foreign);
}

/// A map with none is not meant for deathmatch.
void checkDeathmatchStarts(const Engine& engine, Problems& problems) {
    if (!engine.weaknesses.has(Weakness::FewDeathmatchStarts))
        return;
    std::vector<ThingId> starts;
    for (const auto& [id, thing] : engine.level.things())
        if (const profile::ThingType* type = engine.level.profile().things.find(thing.type);
            type && type->deathmatchOnly)
            starts.push_back(id);
    const int fewest = engine.weaknesses.fewestDeathmatchStarts;
    if (!starts.empty() && std::ssize(starts) < fewest)
        problems.push_back(problemAbout(engine.level, starts, Severity::Warning, "few-deathmatch-starts",
                                        fmt::format("a deathmatch needs {} starts and has {}{}", fewest, starts.size(),
                                                    engine.outcomeOf(Harm::Stops))));
}

} // namespace

void checkThingTables(const Engine& engine, Problems& problems) {
    checkTableSizes(engine, problems);
    checkTaggedThings(engine, problems);
    checkNeededThings(engine, problems);
    checkForeignMonsters(engine, problems);
    checkDeathmatchStarts(engine, problems);
}

} // namespace sw::check
