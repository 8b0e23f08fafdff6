#include "level/links.h"

#include "level/catalogue.h"

#include <set>

namespace sw {

Links::Links(const SectorLevel& level) {
    for (const auto& [id, sector] : level.sectors())
        if (sector.tag != 0)
            groups_[sector.tag].sectors.push_back(id);
    for (const auto& [id, line] : level.lines()) {
        const catalogue::LineSpecial* special = catalogue::lineSpecial(line.special);
        if (line.tag != 0 && (!special || special->usesTag()))
            groups_[line.tag].triggers.push_back(id);
    }
    // Doom takes the first destination in the first sector that has one.
    std::map<SectorId, ThingId> destinations;
    for (const auto& [id, thing] : level.things())
        if (const SectorId sector = thing.type == kTeleportDestination ? level.sectorAt(thing.at) : SectorId{})
            destinations.try_emplace(sector, id);
    for (const auto& [sector, thing] : destinations)
        if (ThingId& first = groups_[level.sectors()[sector].tag].destination; !first)
            first = thing;
}

const Links::Group& Links::group(int tag) const {
    static const Group none;
    const auto found = groups_.find(tag);
    return found == groups_.end() ? none : found->second;
}

std::span<const SectorId> Links::sectorsTagged(int tag) const {
    return group(tag).sectors;
}

std::span<const LineId> Links::triggersOf(int tag) const {
    return group(tag).triggers;
}

ThingId Links::destinationOf(int tag) const {
    return group(tag).destination;
}

int nextFreeTag(const SectorLevel& level) {
    std::set<int> taken(kBossTags.begin(), kBossTags.end());
    for (const auto& [id, sector] : level.sectors())
        taken.insert(sector.tag);
    // Most of Hexen's specials take a tag as their first argument.
    for (const auto& [id, line] : level.lines())
        taken.insert({line.tag, line.extras.number(kArgumentKeys[0])});
    int tag = 1;
    while (taken.contains(tag))
        ++tag;
    return tag;
}

} // namespace sw
