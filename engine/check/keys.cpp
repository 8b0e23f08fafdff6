#include "check/checks.h"
#include "check/out_of_reach.h"
#include "level/actions.h"

#include <fmt/format.h>

#include <map>

namespace sw::check {
namespace {

using rules::KeySet;

/// By the key's bit, the things that a lone player finds of it.
using KeysFound = std::map<KeySet, std::vector<ThingId>>;

KeysFound keysOf(const SectorLevel& level) {
    KeysFound keys;
    for (const auto& [id, thing] : level.things())
        if (const auto* type = level.profile().things.find(thing.type);
            type && type->key != 0 && isInSinglePlayer(level, thing))
            keys[type->key].push_back(id);
    return keys;
}

/// The lines of each lock, in the order of the profile.
std::vector<std::pair<rules::Lock, std::vector<LineId>>> lockedLines(const SectorLevel& level) {
    std::vector<std::pair<rules::Lock, std::vector<LineId>>> locks;
    for (const profile::LockType& type : level.profile().locks)
        locks.emplace_back(type.needs, 0);
    for (const auto& [id, line] : level.lines())
        if (const rules::Lock lock = actionOf(level, line).lock; lock != rules::Lock())
            std::ranges::find(locks, lock, &decltype(locks)::value_type::first)->second.push_back(id);
    std::erase_if(locks, [](const auto& lock) { return lock.second.empty(); });
    return locks;
}

} // namespace

void checkMissingKeys(const SectorLevel& level, Problems& problems) {
    if (level.profile().hasHubs() || hasScripts(level))
        return;
    constexpr std::array kSkills{"easy", "medium", "hard"};
    std::array<KeySet, kSkills.size()> found{};
    for (const auto& [key, things] : keysOf(level))
        for (const ThingId id : things)
            for (std::size_t skill = 0; skill < kSkills.size(); ++skill)
                found[skill] |= (level.things()[id].flags >> skill & 1) != 0 ? key : 0;
    for (const auto& [lock, lines] : lockedLines(level)) {
        std::vector<std::string_view> without;
        for (std::size_t skill = 0; skill < kSkills.size(); ++skill)
            if (!lock.opensWith(found[skill]))
                without.emplace_back(kSkills[skill]);
        if (without.empty())
            continue;
        const std::string skills =
            without.size() == kSkills.size() ? "" : fmt::format(" on {} skill", fmt::join(without, " or "));
        const std::string title = level.profile().lockTitle(lock);
        problems.push_back(
            {Severity::Warning, "missing-key",
             solve::needsOneKey(lock)
                 ? fmt::format("there is no {}{} for {}", title, skills, describe(level, lines))
                 : fmt::format("{} needs {}, which cannot be had{}", describe(level, lines), title, skills),
             boxOf(level, lines), lines});
    }
}

void checkLockedInKeys(const SectorLevel& level, solve::Territory& territory, Problems& problems) {
    if (level.profile().hasHubs())
        return;
    const solve::Goals& goals = territory.goals();
    const KeySet held = territory.reach().keys();
    const KeysFound keys = keysOf(level);
    KeySet reported = 0;
    for (const auto& [lock, lines] : lockedLines(level)) {
        for (const auto& [key, things] : keys) {
            if (lock.opensWith(held) || (key & lock.keys() & ~reported) == 0)
                continue;
            reported |= key;
            const auto isOnSkill = [&](ThingId id) {
                return goals.isLeft(territory.ways().survey().start.state(), goals.ofThing(id.value));
            };
            const auto thing = std::ranges::find_if(things, isOnSkill);
            if (thing == things.end() || (key & held) != 0)
                continue;
            const solve::Block block = territory.blockBefore(goals.ofThing(thing->value));
            const auto door =
                std::ranges::find(block.obstacles, solve::Obstacle::Kind::KeyBeyond, &solve::Obstacle::kind);
            if (!block.isCircular || door == block.obstacles.end())
                continue;
            const bool isOwnDoor = (goals.key(goals.ofThing(door->thing.value)) & lock.keys()) != 0;
            problems.push_back(
                {Severity::Warning, "locked-in-key",
                 fmt::format("the {}, {}, is behind {}", level.profile().lockTitle(lock), describe(level, things),
                             isOwnDoor ? "its own door" : "a door whose key cannot be had first"),
                 boxOf(level, things), things});
        }
    }
}

} // namespace sw::check
