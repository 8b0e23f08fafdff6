#include "edit/prefabs.h"

#include "edit/paste.h"
#include "edit/settle.h"
#include "edit/shapes.h"
#include "level/actions.h"
#include "level/stand_ins.h"
#include "level/switches.h"

namespace sw::edit {
namespace {

constexpr int kStairHeadroom = 80;

bool isSwitch(const Material& material, const profile::Profile& profile) {
    return twinOf(withStandIn(material, Surface::Wall, profile).nameInWad(Surface::Wall), profile).has_value();
}

struct Model {
    Sector sector;
    Material wall;
};

/// From the first of these places, or else of those in and around the box, that is in an open sector.
Model modelAt(const SectorLevel& level, std::vector<Point> places, const Box& box) {
    const Point middle = box.centre();
    const Box around = box.grown(kUnit);
    places.insert(places.end(), {middle,
                                 {around.low.x, middle.y},
                                 {middle.x, around.low.y},
                                 {around.high.x, middle.y},
                                 {middle.x, around.high.y}});
    for (const Point place : places) {
        const SectorId id = level.sectorAt(place);
        if (!id || level.sectors()[id].ceiling <= level.sectors()[id].floor)
            continue;
        Model model{level.sectors()[id], wallMaterialOf(level, id)};
        model.sector.special = model.sector.tag = 0;
        model.sector.extras = {};
        return model;
    }
    return {defaultSector(), wallMaterialOf(level, {})};
}

/// The new sector gets the id `level.sectors().idLimit()`.
Result<SectorLevel> stamp(const SectorLevel& level, const Box& box, const Model& model) {
    Records clip{.dialect = level.records().dialect};
    const SideId side = clip.sides.add({.sector = clip.sectors.add(model.sector), .middle = model.wall});
    for (const Point corner : rectangle(box)) {
        const VertexId from = clip.vertices.add({corner});
        clip.lines.add({from, {(from.value + 1) % 4}, side, {}, doom::kBlocking});
    }
    return paste(level, SectorLevel(std::move(clip)), {});
}

} // namespace

Result<SectorLevel> stairs(const SectorLevel& level, Point foot, Point head, int steps, int rise) {
    const bool eastWest = std::abs(head.x - foot.x) >= std::abs(head.y - foot.y);
    Coord Point::* const along = eastWest ? &Point::x : &Point::y;
    const Coord run = head.*along - foot.*along;
    if (std::abs(run) < steps * kUnit)
        return refused("{} steps do not fit in {:g} units", steps, toUnits(std::abs(run)));
    const Box whole = Box::spanning(foot, head);
    Point landing = whole.centre();
    landing.*along = foot.*along - sign(run) * kUnit;
    const Model base = modelAt(level, {landing}, whole);

    Result<SectorLevel> result = level;
    for (int step = 0; step < steps && result; ++step) {
        Point near = foot;
        Point far = head;
        near.*along = foot.*along + static_cast<Coord>(std::int64_t{run} * step / steps);
        far.*along = foot.*along + static_cast<Coord>(std::int64_t{run} * (step + 1) / steps);
        const int floor = base.sector.floor + rise * (step + 1);
        const int ceiling = std::max<int>(base.sector.ceiling, floor + std::abs(rise) + kStairHeadroom);
        if (!inMapRange(floor) || !inMapRange(ceiling))
            return refused("heights run from {} to {}", kMinUnits, kMaxUnits);
        Model model = base;
        model.sector.floor = static_cast<std::int16_t>(floor);
        model.sector.ceiling = static_cast<std::int16_t>(ceiling);
        result = stamp(*result, Box::spanning(near.rounded(), far.rounded()), model);
    }
    return result;
}

Result<SectorLevel> door(const SectorLevel& level, const Box& box) {
    return stamp(level, box, modelAt(level, {}, box)).and_then([&](const SectorLevel& stamped) {
        return makeDoor(stamped, {level.sectors().idLimit()});
    });
}

Result<SectorLevel> makeDoor(const SectorLevel& level, SectorId sector) {
    const auto leadsOut = [&](HalfEdge edge) {
        return level.sectorOf(edge.twin()) && level.sectorOf(edge.twin()) != sector;
    };
    if (std::ranges::none_of(level.edgesOf(sector), leadsOut))
        return refused("a door must touch a room");
    Records records = level.records();
    records.sectors.modify(sector).ceiling = level.sectors()[sector].floor;
    records.sectors.modify(sector).ceilingMaterial = Material::builtIn("door");
    for (const HalfEdge edge : level.edgesOf(sector)) {
        if (!level.sidedef(edge.twin())) {
            // The tracks stay still while the door rises.
            Sidedef track = *level.sidedef(edge);
            track.middle = Material::builtIn("steel");
            putSidedef(level, records, edge, track);
            records.lines.modify(edge.line).flags |= doom::kLowerUnpegged;
        } else if (leadsOut(edge)) {
            Sidedef face = *level.sidedef(edge.twin());
            face.upper = Material::builtIn("door");
            face.offsetX = face.offsetY = 0;
            putSidedef(level, records, edge.twin(), face);
            Linedef& line = records.lines.modify(edge.line);
            if (!givePreset(level, line, profile::PresetKind::Door))
                return refused("the profile of {} has no door", level.profile().gameTitle);
            if (!edge.back)
                line.flip();
        }
    }
    return settle(level, std::move(records));
}

Result<SectorLevel> makeExits(const SectorLevel& level, std::span<const LineId> lines) {
    Records records = level.records();
    for (const LineId line : lines) {
        const bool wall = !level.lines()[line].back;
        if (!givePreset(level, records.lines.modify(line),
                        wall ? profile::PresetKind::SwitchExit : profile::PresetKind::WalkExit))
            return refused("the profile of {} has no exit", level.profile().gameTitle);
        const Sidedef* front = level.sidedef({line, false});
        if (!wall || !front || isSwitch(front->middle, level.profile()))
            continue;
        Sidedef face = *front;
        face.middle = Material::builtIn("switch");
        face.offsetX = face.offsetY = 0;
        putSidedef(level, records, {line, false}, face);
    }
    return settle(level, std::move(records));
}

} // namespace sw::edit
