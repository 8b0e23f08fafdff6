#include "edit/doors.h"

#include "edit/settle.h"
#include "edit/stamp.h"
#include "level/actions.h"
#include "level/stand_ins.h"
#include "level/switches.h"

namespace sw::edit {
namespace {

bool isSwitch(const Material& material, const profile::Profile& profile) {
    return twinOf(withStandIn(material, Surface::Wall, profile).nameInWad(Surface::Wall), profile).has_value();
}

} // namespace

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
