#include "edit/helpers/joinery.h"

#include "edit/settle.h"
#include "edit/special_search.h"
#include "edit/topology.h"
#include "level/links.h"

namespace sw::edit {

std::vector<HalfEdge> openingsOf(const SectorLevel& level, SectorId sector) {
    std::vector<HalfEdge> openings;
    for (const HalfEdge edge : level.edgesOf(sector))
        if (const SectorId beyond = level.sectorOf(edge.twin()); beyond && beyond != sector)
            openings.push_back(edge);
    return openings;
}

const Sector& sectorBeyond(const SectorLevel& level, HalfEdge opening) {
    return level.sectors()[level.sectorOf(opening.twin())];
}

Point middleOf(const Segment& segment) {
    return segment.box().centre();
}

Point placeAlong(const Segment& segment, double along, double right) {
    const double length = std::max(segment.length(), toUnits(1));
    const double east = toUnits(segment.direction().x) / length;
    const double north = toUnits(segment.direction().y) / length;
    return Point::nearest(toUnits(segment.from.x) + east * along + north * right,
                          toUnits(segment.from.y) + north * along - east * right);
}

Coord Point::* wayThrough(const SectorLevel& level, SectorId sector) {
    const std::vector<HalfEdge> openings = openingsOf(level, sector);
    for (Coord Point::* const axis : {&Point::x, &Point::y}) {
        const auto isSquareTo = [&](HalfEdge edge) { return level.segment(edge).direction().*axis == 0; };
        if (!openings.empty() && std::ranges::all_of(openings, isSquareTo))
            return axis;
    }
    return nullptr;
}

LineId lineNear(const SectorLevel& level, Point at, Coord reach, const std::function<bool(LineId)>& suits) {
    LineId nearest;
    double least = toUnits(reach);
    for (const LineId line : level.linesIn(Box::around(at, reach))) {
        const double away = distance(at, nearestOn(level.segment(line), at));
        if (away <= least && (!suits || suits(line))) {
            nearest = line;
            least = away;
        }
    }
    return nearest;
}

Result<WallPiece> cutPiece(const SectorLevel& level, HalfEdge edge, double from, double to) {
    const Segment whole = level.segment(edge);
    const Point inside = placeAlong(whole, (from + to) / 2);
    WallPiece piece{level, edge};
    for (const double along : {from, to}) {
        if (along < 1 || along > whole.length() - 1)
            continue;
        const Point at = placeAlong(whole, along);
        Result<SectorLevel> split = splitLine(piece.level, piece.edge.line, at);
        if (!split)
            return failure(split);
        piece.level = std::move(*split);
        piece.edge.line = lineNear(piece.level, inside, 2 * kUnit, [&](LineId line) {
            const HalfEdge side{line, edge.back};
            return piece.level.sectorOf(side) == level.sectorOf(edge) &&
                   dot(piece.level.segment(side).direction(), whole.direction()) > 0;
        });
        if (!piece.edge.line)
            return refused("the wall at {} cannot be cut", describe(at.rounded()));
    }
    return piece;
}

void changeSide(const SectorLevel& level, Records& records, HalfEdge edge,
                const std::function<void(Sidedef&)>& change) {
    Sidedef side = records.sides[records.lines[edge.line].side(edge.back)];
    change(side);
    putSidedef(level, records, edge, side);
}

void continueWall(const SectorLevel& before, const SectorLevel& level, Records& records, HalfEdge edge) {
    const Segment here = level.segment(edge);
    const LineId old = lineNear(before, middleOf(here), kUnit, [&](LineId line) {
        const Linedef& wall = before.lines()[line];
        return wall.front && !wall.back && dot(before.segment(line).direction(), here.direction()) > 0;
    });
    changeSide(level, records, edge, [&](Sidedef& side) {
        const Sidedef* wall = old ? before.sidedef({old}) : nullptr;
        side.upper = side.lower = wall && wall->middle ? wall->middle : wallMaterialOf(level, side.sector);
        if (!wall)
            return;
        const Sector& room = level.sectors()[side.sector];
        const bool stoodOnFloor = (before.lines()[old].flags & doom::kLowerUnpegged) != 0;
        side.offsetX =
            static_cast<std::int16_t>(wall->offsetX + std::lround(distance(before.segment(old).from, here.from)));
        side.offsetY = static_cast<std::int16_t>(wall->offsetY + (stoodOnFloor ? room.floor - room.ceiling : 0));
    });
    records.lines.modify(edge.line).flags |= doom::kUpperUnpegged | doom::kLowerUnpegged;
}

void dressForMoving(const SectorLevel& level, Records& records, LineId line) {
    for (const HalfEdge edge : bothSidesOf(line)) {
        const Material wall = wallMaterialOf(level, level.sectorOf(edge));
        changeSide(level, records, edge, [&](Sidedef& side) { side.lower = side.lower ? side.lower : wall; });
    }
}

Result<int> freshTag(const SectorLevel& level) {
    const int highest = level.dialect().format == MapFormat::Hexen ? kLargestByte : INT16_MAX;
    const int tag = nextFreeTag(level);
    if (tag > highest)
        return refused("all {} tags of the {} format are taken", highest, nameOf(level.dialect().format));
    return tag;
}

Result<int> tagFor(const SectorLevel& level, Records& records, SectorId sector) {
    const int own = level.sectors()[sector].tag;
    if (level.dialect().format == MapFormat::Hexen && !fitsByte(own))
        return refused("the sector's tag is {}, and a special of the Hexen format cannot name one above {}", own,
                       kLargestByte);
    const Result<int> tag = own != 0 ? own : freshTag(level);
    if (tag)
        records.sectors.modify(sector).tag = static_cast<std::uint16_t>(*tag);
    return tag;
}

Result<void> wire(const SectorLevel& level, Records& records, HalfEdge front, profile::PresetKind kind, int tag) {
    Linedef& line = records.lines.modify(front.line);
    if (!givePreset(level, line, kind, tag))
        return refused("the profile of {} has no preset for this", level.profile().gameTitle);
    if (front.back)
        line.flip();
    return {};
}

} // namespace sw::edit
