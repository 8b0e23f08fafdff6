// Which lines and things act on which sectors, lines and things, by their tags.
#pragma once

#include "level/actions.h"

#include <map>
#include <set>

namespace sw {

/// Sectors, lines and things each have tags of their own.
struct TagRef {
    enum class Kind : std::uint8_t { Sector, Line, Thing };

    Kind kind = Kind::Sector;
    int tag = 0;

    auto operator<=>(const TagRef&) const = default;
};

/// The tags other than 0 that a special acts on, or that any of its arguments name. One that is unknown may act on the
/// sectors with the line's tag.
std::vector<TagRef> tagsNamedBy(const SectorLevel& level, const Linedef& line);
/// The same, and those that the arguments of its own type name.
std::vector<TagRef> tagsNamedBy(const SectorLevel& level, const Thing& thing);

/// The tags that a record has: its own, and in UDMF those of its `moreids`.
std::vector<int> tagsOf(int own, const Extras& extras);

class Links {
public:
    /// Each list is in order.
    struct Group {
        std::vector<SectorId> sectors;
        std::vector<LineId> lines;
        std::vector<ThingId> things;

        bool empty() const { return sectors.empty() && lines.empty() && things.empty(); }
    };

    explicit Links(const SectorLevel& level);

    /// Those that have the tag. Tag 0 links nothing.
    const Group& tagged(TagRef tag) const;
    /// The lines and things that name it.
    const Group& naming(TagRef tag) const;
    /// Where a teleport may lead. Doom takes the first.
    std::vector<ThingId> destinationsOf(const rules::Action& teleport) const;

private:
    SectorLevel level_;
    std::map<TagRef, Group> tagged_;
    std::map<TagRef, Group> naming_;
    std::map<SectorId, std::vector<ThingId>> destinations_;
};

/// Those other than 0 that any record has or names.
std::set<int> tagsInUse(const SectorLevel& level);
/// The lowest that nothing has or names, and that no boss's death acts on. In order.
std::vector<int> freeTags(const SectorLevel& level, std::size_t count);
int nextFreeTag(const SectorLevel& level);

} // namespace sw
