#include "check/checks.h"
#include "check/routes.h"
#include "level/catalogue.h"
#include "level/links.h"

#include <fmt/format.h>

#include <set>

namespace sw::check {
namespace {

using catalogue::Key;

constexpr std::array kKeyColours{Key::Blue, Key::Yellow, Key::Red};

/// One bit for each `Key`. Every player holds that of `Key::None`.
using KeyRing = unsigned;

constexpr KeyRing ringOf(Key key) {
    return 1U << static_cast<unsigned>(key);
}

Key lockOf(const Linedef& line) {
    const catalogue::LineSpecial* special = catalogue::lineSpecial(line.special);
    return special ? special->key : Key::None;
}

/// Those that a lone player finds.
std::vector<ThingId> keysOf(const SectorLevel& level, Key key) {
    constexpr int kMultiplayerOnly = 0x10;
    std::vector<ThingId> keys;
    for (const auto& [id, thing] : level.things())
        if (const auto* type = catalogue::thing(thing.type);
            type && type->key == key && (thing.flags & kMultiplayerOnly) == 0)
            keys.push_back(id);
    return keys;
}

/// By sector, the keys of which any one opens it. 0 where it is no shut door.
std::vector<KeyRing> doorsOf(const SectorLevel& level) {
    std::vector<KeyRing> doors(level.sectors().idLimit());
    std::map<int, KeyRing> byTag;
    for (const int tag : kBossTags)
        byTag[tag] = ringOf(Key::None);
    for (const auto& [id, line] : level.lines()) {
        const catalogue::LineSpecial* special = catalogue::lineSpecial(line.special);
        const SectorId behind = level.sectorOf({id, true});
        if (special && special->trigger == catalogue::LineSpecial::Trigger::Push && behind)
            doors[behind.value] |= ringOf(special->key);
        else if (line.tag != 0 && (!special || special->usesTag()))
            byTag[line.tag] |= ringOf(lockOf(line));
    }
    for (const auto& [id, sector] : level.sectors())
        doors[id.value] = sector.ceiling - sector.floor < doom::kPlayerHeight ? doors[id.value] | byTag[sector.tag] : 0;
    return doors;
}

std::set<SectorId> sectorsOpenTo(const Routes& routes, const std::vector<KeyRing>& doors, KeyRing held) {
    std::set<SectorId> sectors;
    RegionSet seen(routes.regions().size());
    for (std::vector pending{routes.start()}; !pending.empty();) {
        const RegionId id = pending.back();
        pending.pop_back();
        const Region& region = routes.regions()[id];
        const KeyRing opens = region.sector ? doors[region.sector.value] : 0;
        if (seen[id] || (opens != 0 && (opens & held) == 0))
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

} // namespace

void checkMissingKeys(const SectorLevel& level, Problems& problems) {
    constexpr std::array kSkills{"easy", "medium", "hard"};
    for (const Key key : kKeyColours) {
        std::vector<LineId> locks;
        for (const auto& [id, line] : level.lines())
            if (lockOf(line) == key)
                locks.push_back(id);
        const std::vector<ThingId> keys = keysOf(level, key);
        std::vector<std::string_view> without;
        for (std::size_t skill = 0; skill < kSkills.size(); ++skill)
            if (std::ranges::none_of(keys, [&](ThingId id) { return (level.things()[id].flags >> skill & 1) != 0; }))
                without.emplace_back(kSkills[skill]);
        if (!locks.empty() && !without.empty())
            problems.push_back({Severity::Warning, "missing-key",
                                fmt::format("there is no {} key{} for {}", nameOf(key),
                                            keys.empty() ? "" : fmt::format(" on {} skill", fmt::join(without, " or ")),
                                            describe(level, locks)),
                                boxOf(level, locks), locks});
    }
}

void checkLockedInKeys(const Routes& routes, Problems& problems) {
    const SectorLevel& level = routes.level();
    const std::vector<KeyRing> doors = doorsOf(level);
    const std::set<SectorId> everywhere = sectorsOpenTo(routes, doors, ~KeyRing{0});
    // A key that is missing, or out of reach whatever the doors, is another matter and counts as held.
    KeyRing held = ringOf(Key::None);
    for (const Key key : kKeyColours)
        held |= canTake(level, keysOf(level, key), everywhere) ? 0 : ringOf(key);
    for (KeyRing before = 0; before != held;) {
        before = held;
        const std::set<SectorId> open = sectorsOpenTo(routes, doors, held);
        for (const Key key : kKeyColours)
            held |= canTake(level, keysOf(level, key), open) ? ringOf(key) : 0;
    }
    for (const Key key : kKeyColours) {
        if ((held & ringOf(key)) != 0)
            continue;
        const std::vector<ThingId> keys = keysOf(level, key);
        const bool ownDoor = canTake(level, keys, sectorsOpenTo(routes, doors, held | ringOf(key)));
        problems.push_back({Severity::Warning, "locked-in-key",
                            fmt::format("the {} key, {}, is behind {}", nameOf(key), describe(level, keys),
                                        ownDoor ? "its own door" : "a door whose key cannot be had first"),
                            boxOf(level, keys), keys});
    }
}

} // namespace sw::check
