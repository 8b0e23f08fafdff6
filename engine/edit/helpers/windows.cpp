#include "edit/helpers/windows.h"

#include "edit/helpers/grates.h"
#include "edit/helpers/joinery.h"
#include "edit/settle.h"
#include "edit/stamp.h"

namespace sw::edit {
namespace {

/// Along the middle of the window, or else on its faces.
Result<SectorLevel> withBars(const SectorLevel& level, SectorId sector, const Box& box, const Styling& styling) {
    Coord Point::* const through = wayThrough(level, sector);
    if (through && box.high.*through - box.low.*through >= 2 * kUnit) {
        Segment middle{box.low, box.high};
        middle.from.*through = middle.to.*through = box.centre().rounded().*through;
        return grate(level, middle, styling);
    }
    std::vector<LineId> faces;
    for (const HalfEdge opening : openingsOf(level, sector))
        faces.push_back(opening.line);
    return makeGrates(level, faces, styling);
}

} // namespace

Result<SectorLevel> window(const SectorLevel& level, const Box& box, const WindowShape& shape, const Styling& styling) {
    const SectorId sector{level.sectors().idLimit()};
    Result<SectorLevel> stamped = stamp(level, box, modelAt(level, {}, box));
    if (!stamped)
        return stamped;
    const std::vector<HalfEdge> openings = openingsOf(*stamped, sector);
    if (openings.empty())
        return refused("a window must touch a room");

    Records records = stamped->records();
    Sector recess = stamped->sectors()[sector];
    int floor = kMinUnits;
    int ceiling = kMaxUnits;
    for (const HalfEdge opening : openings) {
        const Sector& room = sectorBeyond(*stamped, opening);
        floor = std::max<int>(floor, room.floor);
        ceiling = std::min<int>(ceiling, room.ceiling);
        if (recess.ceilingMaterial.isSky())
            recess.ceilingMaterial = room.ceilingMaterial;
        continueWall(level, *stamped, records, opening.twin());
        records.lines.modify(opening.line).flags |= doom::kBlocking;
    }
    if (floor + shape.sill >= ceiling)
        return refused("the rooms have {} units of height in common, which leaves no window above a sill of {}",
                       std::max(0, ceiling - floor), shape.sill);
    recess.floor = static_cast<std::int16_t>(floor + shape.sill);
    recess.ceiling = static_cast<std::int16_t>(std::min(ceiling, recess.floor + shape.height));
    // Between two skies no wall is drawn above an opening.
    if (recess.ceilingMaterial.isSky())
        recess.ceilingMaterial = recess.floorMaterial;
    records.sectors.set(sector, recess);
    const SectorLevel opened = settle(*stamped, std::move(records));
    return shape.bars ? withBars(opened, sector, box, styling) : opened;
}

} // namespace sw::edit
