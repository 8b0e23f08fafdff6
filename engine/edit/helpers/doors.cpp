#include "edit/helpers/doors.h"

#include "edit/helpers/joinery.h"
#include "edit/settle.h"
#include "edit/stamp.h"

#include <map>

namespace sw::edit {
namespace {

// In map units.
constexpr int kLeafThickness = 16;
constexpr int kLowestDoorway = 72;
constexpr int kHighestDoorway = 128;

/// The whole of the straight face that a half-edge is a part of.
Segment straightFaceOf(const SectorLevel& level, HalfEdge part, const std::multimap<Point, Segment>& byStart,
                       const std::multimap<Point, Segment>& byEnd) {
    const Segment own = level.segment(part);
    const auto onwards = [&](const std::multimap<Point, Segment>& parts, Point at) -> const Segment* {
        for (auto [next, last] = parts.equal_range(at); next != last; ++next)
            if (cross(next->second.direction(), own.direction()) == 0 &&
                dot(next->second.direction(), own.direction()) > 0)
                return &next->second;
        return nullptr;
    };
    Segment whole = own;
    while (const Segment* next = onwards(byStart, whole.to))
        whole.to = next->to;
    while (const Segment* previous = onwards(byEnd, whole.from))
        whole.from = previous->from;
    return whole;
}

/// Gives all faces the picture that fits the widest, and centres it on each.
void hangFaces(const SectorLevel& level, Records& records, SectorId sector, const Fittings& fittings,
               const profile::LockType* lock) {
    const std::vector<HalfEdge> openings = openingsOf(level, sector);
    std::multimap<Point, Segment> byStart;
    std::multimap<Point, Segment> byEnd;
    for (const HalfEdge opening : openings) {
        const Segment part = level.segment(opening.twin());
        byStart.emplace(part.from, part);
        byEnd.emplace(part.to, part);
    }
    std::vector<Segment> faces;
    double width = 0;
    int height = 0;
    for (const HalfEdge opening : openings) {
        faces.push_back(straightFaceOf(level, opening.twin(), byStart, byEnd));
        width = std::max(width, faces.back().length());
        height = std::max(height, sectorBeyond(level, opening).ceiling - level.sectors()[sector].floor);
    }
    const Fitted picture = fittings.door(static_cast<int>(std::lround(width)), height, lock);
    for (std::size_t index = 0; index < openings.size(); ++index) {
        const HalfEdge outside = openings[index].twin();
        const auto along = std::lround(distance(faces[index].from, level.segment(outside).from));
        changeSide(level, records, outside, [&](Sidedef& side) {
            side.upper = picture.material;
            side.offsetX = static_cast<std::int16_t>(picture.offsetToCentre(faces[index].length()) + along);
            side.offsetY = 0;
        });
        records.lines.modify(outside.line).flags &= ~doom::kUpperUnpegged;
    }
}

/// Lowers the ceiling of a new sector to the height of a door's picture, under a lintel that goes on from the wall.
SectorLevel asDoorway(const SectorLevel& before, const SectorLevel& level, SectorId sector, int height,
                      const Material& flat) {
    Records records = level.records();
    Sector& doorway = records.sectors.modify(sector);
    doorway.ceiling = static_cast<std::int16_t>(doorway.floor + height);
    if (doorway.ceilingMaterial.isSky())
        doorway.ceilingMaterial = flat;
    for (const HalfEdge opening : openingsOf(level, sector))
        continueWall(before, level, records, opening.twin());
    return settle(level, std::move(records));
}

} // namespace

Result<DoorLeaf> stampLeaf(const SectorLevel& level, const Box& box, const Styling& styling, Doorway doorway) {
    Model model = modelAt(level, {}, box);
    if (styling.chosen.floor && !styling.chosen.floor.isSky())
        model.sector.floorMaterial = styling.chosen.floor;
    const Result<SectorLevel> stamped = stamp(level, box, model);
    if (!stamped)
        return failure(stamped);
    DoorLeaf whole{*stamped, {level.sectors().idLimit()}};
    Coord Point::* const through = wayThrough(whole.level, whole.sector);
    if (!through || doorway == Doorway::Never)
        return whole;

    const Point size = box.high - box.low;
    const int depth = toWholeUnits(size.*through);
    const int width = toWholeUnits(through == &Point::x ? size.y : size.x);
    int wall = 0;
    for (const HalfEdge opening : openingsOf(whole.level, whole.sector))
        wall = std::max(wall, sectorBeyond(whole.level, opening).ceiling - model.sector.floor);
    const int room = std::min(wall, kHighestDoorway);
    const Fittings fittings(level, styling);
    const Fitted face = fittings.door(width, room, nullptr);
    const int height = std::min(room, std::max(face.height, kLowestDoorway));
    const bool repeats = face.material.kind() == Material::Kind::Texture && wall > std::max(height, face.height);
    const bool isDeep = depth >= 2 * kLeafThickness;
    if (!(repeats && depth >= kLeafThickness) && !(isDeep && doorway == Doorway::WhereDeep))
        return whole;

    const SectorLevel framed =
        asDoorway(level, whole.level, whole.sector, height, fittings.plain(Fittings::Role::DoorFlat));
    const int thickness = isDeep ? kLeafThickness : kLeafThickness / 2;
    Box leaf = box;
    leaf.low.*through = box.centre().rounded().*through - thickness / 2 * kUnit;
    leaf.high.*through = leaf.low.*through + thickness * kUnit;
    return stamp(framed, leaf, modelAt(framed, {}, leaf)).map([&](const SectorLevel& withLeaf) {
        return DoorLeaf{withLeaf, {framed.sectors().idLimit()}};
    });
}

Result<SectorLevel> door(const SectorLevel& level, const Box& box, const Styling& styling) {
    return stampLeaf(level, box, styling, Doorway::InTallWall).and_then([&](const DoorLeaf& leaf) {
        return makeDoor(leaf.level, leaf.sector, styling);
    });
}

Result<SectorLevel> makeDoor(const SectorLevel& level, SectorId sector, const Styling& styling,
                             const profile::LockType* lock) {
    const std::vector<HalfEdge> openings = openingsOf(level, sector);
    if (openings.empty())
        return refused("a door must touch a room");
    const Fittings fittings(level, styling);
    const Material& chosenCeiling = styling.chosen.ceiling;
    Records records = level.records();
    records.sectors.modify(sector).ceiling = level.sectors()[sector].floor;
    records.sectors.modify(sector).ceilingMaterial =
        chosenCeiling && !chosenCeiling.isSky() ? chosenCeiling : fittings.plain(Fittings::Role::DoorFlat);
    const Material track = fittings.plain(Fittings::Role::Track);
    for (const HalfEdge edge : level.edgesOf(sector)) {
        if (level.sidedef(edge.twin()))
            continue;
        changeSide(level, records, edge, [&](Sidedef& side) {
            side.middle = track;
            side.offsetX = side.offsetY = 0;
        });
        // The tracks stay still while the door rises.
        records.lines.modify(edge.line).flags |= doom::kLowerUnpegged;
    }
    hangFaces(level, records, sector, fittings, lock);
    for (const HalfEdge opening : openings)
        if (const Result<void> wired = wire(level, records, opening.twin(), profile::PresetKind::Door); !wired)
            return failure(wired);
    return settle(level, std::move(records));
}

} // namespace sw::edit
