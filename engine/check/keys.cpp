#include "check/checks.h"
#include "check/routes.h"
#include "level/links.h"

#include <fmt/format.h>

#include <set>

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

/// The locks of which any one opens a sector. A sector that is no shut door has no entry.
using Doors = std::map<SectorId, std::vector<rules::Lock>>;

Doors doorsOf(const SectorLevel& level) {
    const Links links(level);
    Doors doors;
    const auto add = [&](SectorId id, const rules::Lock& lock) {
        const Sector* sector = level.sectors().find(id);
        if (sector && sector->ceiling - sector->floor < doom::kPlayerHeight && std::ranges::count(doors[id], lock) == 0)
            doors[id].push_back(lock);
    };
    std::map<int, std::vector<rules::Lock>> byTag;
    for (const int tag : level.profile().bossTags)
        byTag[tag].emplace_back();
    const auto note = [&](const rules::Action& action, SectorId behind) {
        if (action.aim == rules::Aim::Behind)
            add(behind, action.lock);
        else if ((action.movesSectors() || action.mayDoAnything()) &&
                 std::ranges::count(byTag[action.tag], action.lock) == 0)
            byTag[action.tag].push_back(action.lock);
    };
    for (const auto& [id, line] : level.lines())
        note(actionOf(level, line), level.sectorOf({id, true}));
    for (const auto& [id, thing] : level.things())
        note(actionOf(level, thing), {});
    for (const auto& [tag, locks] : byTag)
        for (const SectorId sector : links.tagged({TagRef::Kind::Sector, tag}).sectors)
            for (const rules::Lock& lock : locks)
                add(sector, lock);
    return doors;
}

std::set<SectorId> sectorsOpenTo(const Routes& routes, const Doors& doors, KeySet held) {
    const auto isShut = [&](SectorId sector) {
        const auto door = doors.find(sector);
        return door != doors.end() &&
               std::ranges::none_of(door->second, [&](const rules::Lock& lock) { return lock.opensWith(held); });
    };
    std::set<SectorId> sectors;
    RegionSet seen(routes.regions().size());
    for (std::vector pending{routes.start()}; !pending.empty();) {
        const RegionId id = pending.back();
        pending.pop_back();
        const Region& region = routes.regions()[id];
        if (seen[id] || isShut(region.sector))
            continue;
        seen[id] = true;
        if (region.sector)
            sectors.insert(region.sector);
        pending.insert(pending.end(), region.next.begin(), region.next.end());
    }
    return sectors;
}

/// A key on a pedestal is taken from beside it.
bool canTake(const SectorLevel& level, const std::vector<ThingId>& keys, const std::set<SectorId>& sectors) {
    constexpr int kGrasp = 20;
    for (const ThingId id : keys)
        for (const int x : {0, -kGrasp, kGrasp})
            for (const int y : {0, -kGrasp, kGrasp})
                if (sectors.contains(level.sectorAt(level.things()[id].at + Point::units(x, y))))
                    return true;
    return false;
}

KeySet keysToTake(const SectorLevel& level, const KeysFound& keys, const std::set<SectorId>& sectors) {
    KeySet taken = 0;
    for (const auto& [key, things] : keys)
        taken |= canTake(level, things, sectors) ? key : 0;
    return taken;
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
        const bool oneKey = std::popcount(lock.all) + std::ranges::count_if(lock.oneOf, std::identity()) == 1;
        const std::string title = level.profile().lockTitle(lock);
        problems.push_back(
            {Severity::Warning, "missing-key",
             oneKey ? fmt::format("there is no {}{} for {}", title, skills, describe(level, lines))
                    : fmt::format("{} needs {}, which cannot be had{}", describe(level, lines), title, skills),
             boxOf(level, lines), lines});
    }
}

void checkLockedInKeys(const Routes& routes, Problems& problems) {
    const SectorLevel& level = routes.level();
    if (level.profile().hasHubs())
        return;
    const Doors doors = doorsOf(level);
    const KeysFound keys = keysOf(level);
    constexpr KeySet kAll = std::numeric_limits<KeySet>::max();
    // A key that is missing, or out of reach whatever the doors, is another matter, and its locks count as open.
    const KeySet inReach = keysToTake(level, keys, sectorsOpenTo(routes, doors, kAll));
    const auto locks = lockedLines(level);
    KeySet held = 0;
    for (const auto& [lock, lines] : locks)
        held |= lock.opensWith(inReach) ? 0 : lock.keys() & ~inReach;
    for (KeySet before = kAll; before != held;) {
        before = held;
        held |= keysToTake(level, keys, sectorsOpenTo(routes, doors, held));
    }
    KeySet reported = 0;
    for (const auto& [lock, lines] : locks) {
        const KeySet wanted = lock.keys() & inReach & ~held & ~reported;
        if (lock.opensWith(held) || wanted == 0)
            continue;
        reported |= wanted;
        std::vector<ThingId> things;
        for (const auto& [key, ids] : keys)
            if ((key & wanted) != 0)
                things.insert(things.end(), ids.begin(), ids.end());
        const bool ownDoor = canTake(level, things, sectorsOpenTo(routes, doors, held | wanted));
        problems.push_back(
            {Severity::Warning, "locked-in-key",
             fmt::format("the {}, {}, is behind {}", level.profile().lockTitle(lock), describe(level, things),
                         ownDoor ? "its own door" : "a door whose key cannot be had first"),
             boxOf(level, things), things});
    }
}

} // namespace sw::check
