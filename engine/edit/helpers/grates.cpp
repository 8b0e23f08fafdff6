#include "edit/helpers/grates.h"

#include "edit/draw.h"
#include "edit/helpers/joinery.h"
#include "edit/settle.h"
#include "level/field_values.h"

namespace sw::edit {

Result<SectorLevel> makeGrates(const SectorLevel& level, std::span<const LineId> lines, const Styling& styling) {
    const Fittings fittings(level, styling);
    const profile::Field* repeatsUpwards = level.profile().field(profile::RecordKind::Linedef, "wrapmidtex");
    Records records = level.records();
    bool barsAny = false;
    for (const LineId id : lines) {
        const Sector* front = level.sectors().find(level.sectorOf({id, false}));
        const Sector* back = level.sectors().find(level.sectorOf({id, true}));
        const int height =
            front && back ? std::min(front->ceiling, back->ceiling) - std::max(front->floor, back->floor) : 0;
        if (height <= 0)
            continue;
        const Fitted bars = fittings.bars(height);
        if (!bars.material)
            return refused("the profile of {} names no bars", level.profile().gameTitle);
        for (const HalfEdge edge : bothSidesOf(id)) {
            changeSide(level, records, edge, [&](Sidedef& side) {
                side.middle = bars.material;
                // An upper or a lower that shows shares the offsets, and is aligned already.
                if (front->floor == back->floor && front->ceiling == back->ceiling) {
                    side.offsetX = static_cast<std::int16_t>(bars.offsetToCentre(level.segment(id).length()));
                    side.offsetY = 0;
                }
            });
        }
        Linedef& line = records.lines.modify(id);
        line.flags |= doom::kBlocking | doom::kLowerUnpegged; // The bars stand on the floor.
        if (repeatsUpwards && height > bars.height)
            if (const Result<void> set = setValue(line, *repeatsUpwards, 1.0, level.dialect()); !set)
                return failure(set);
        barsAny = true;
    }
    if (!barsAny)
        return refused("a grate needs an opening, with a room on both sides");
    return settle(level, std::move(records));
}

Result<SectorLevel> grate(const SectorLevel& level, const Segment& stroke, const Styling& styling) {
    if (stroke.from == stroke.to)
        return refused("the grate at {} has no length", describe(stroke.from));
    Result<SectorLevel> drawn = draw(level, std::array{stroke.from, stroke.to}, false);
    if (!drawn)
        return drawn;
    // A stroke that closes off void would fill it, and a grate is to make no room.
    if (!voidFilledBeyond(level, std::array{stroke.from, stroke.to}).empty())
        return refused("a grate must not cross the void between rooms");
    std::vector<LineId> lines = drawn->linesIn(stroke.box().grown(kUnit));
    std::erase_if(lines, [&](LineId line) {
        const Segment part = drawn->segment(line);
        return !entersPixel(stroke, part.from) || !entersPixel(stroke, part.to);
    });
    return makeGrates(*drawn, lines, styling);
}

} // namespace sw::edit
