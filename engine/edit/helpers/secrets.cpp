#include "edit/helpers/secrets.h"

#include "edit/helpers/doors.h"
#include "edit/helpers/joinery.h"
#include "edit/sector_type_search.h"
#include "edit/settle.h"

namespace sw::edit {

Result<SectorLevel> markSecret(const SectorLevel& level, std::span<const SectorId> sectors, bool secret) {
    const profile::Profile& profile = level.profile();
    if (secret && !sectorTypeWithSecret(profile, 0, true))
        return refused("{} counts no secrets", profile.gameTitle);
    Records records = level.records();
    for (const SectorId sector : sectors) {
        const int old = level.sectors()[sector].special;
        const std::optional<int> type = sectorTypeWithSecret(profile, old, secret);
        if (!type)
            return refused("sector {} has type {}, and under {} it cannot be that and {}secret",
                           level.sectors().numberOf(sector), old, profile.portTitle, secret ? "" : "not ");
        records.sectors.modify(sector).special = static_cast<std::uint16_t>(*type);
    }
    return level.with(std::move(records));
}

Result<SectorLevel> secretDoor(const SectorLevel& level, Point outer, Point inner, const Styling& styling) {
    const SectorId leaf{level.sectors().idLimit()};
    const Styling unstyled{.resources = styling.resources};
    Result<SectorLevel> plain =
        stampLeaf(level, Box::spanning(outer, inner), unstyled, Doorway::Never).and_then([&](const DoorLeaf& open) {
            return makeDoor(open.level, open.sector, unstyled);
        });
    if (!plain)
        return plain;
    const std::vector<HalfEdge> openings = openingsOf(*plain, leaf);
    const HalfEdge innermost = std::ranges::min(
        openings, {}, [&](HalfEdge opening) { return distance(inner, nearestOn(plain->segment(opening), inner)); });
    const SectorId hidden = plain->sectorOf(innermost.twin());

    Records records = plain->records();
    bool hasFront = false;
    for (const HalfEdge opening : openings) {
        const HalfEdge outside = opening.twin();
        const bool facesSecret = plain->sectorOf(outside) == hidden;
        hasFront = hasFront || !facesSecret;
        if (facesSecret)
            continue;
        continueWall(level, *plain, records, outside);
        // The face rises with the door, so it is pegged to the door's foot, and the offset makes up for that.
        const int height = sectorBeyond(*plain, opening).ceiling - plain->sectors()[leaf].floor;
        changeSide(*plain, records, outside,
                   [&](Sidedef& side) { side.offsetY = static_cast<std::int16_t>(side.offsetY + height); });
        Linedef& line = records.lines.modify(outside.line);
        line.flags = (line.flags & ~doom::kUpperUnpegged) | doom::kSecret;
    }
    if (!hasFront)
        return refused("a secret door must lie between two sectors");
    SectorLevel disguised = settle(*plain, std::move(records));
    if (!sectorTypeWithSecret(level.profile(), 0, true))
        return disguised;
    return markSecret(disguised, std::array{hidden}, true);
}

} // namespace sw::edit
