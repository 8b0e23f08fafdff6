#include "level/relief.h"

#include "level/links.h"

namespace sw {
namespace {

using Reliefs = std::map<SectorId, Relief>;

void tilt(Reliefs& reliefs, SectorId sector, bool floor, bool ceiling) {
    if (!sector || (!floor && !ceiling))
        return;
    reliefs[sector].slopedFloor |= floor;
    reliefs[sector].slopedCeiling |= ceiling;
}

} // namespace

Reliefs reliefOf(const SectorLevel& level) {
    Reliefs reliefs;
    std::optional<Links> links;
    for (const auto& [id, line] : level.lines()) {
        const rules::Action action = actionOf(level, line);
        if (action.effect == rules::Effect::Slope) {
            const auto has = [&](rules::Plane plane) { return (action.planes & plane) != 0; };
            tilt(reliefs, level.sectorOf({id, false}), has(rules::kFrontFloor), has(rules::kFrontCeiling));
            tilt(reliefs, level.sectorOf({id, true}), has(rules::kBackFloor), has(rules::kBackCeiling));
        } else if (action.effect == rules::Effect::Floor3d && line.front) {
            if (!links)
                links.emplace(level);
            reliefs[level.sectorOf({id})].isModel = true;
            for (const SectorId sector : links->tagged({TagRef::Kind::Sector, action.tag}).sectors)
                reliefs[sector].has3dFloor = true;
        }
        for (const VertexId end : {line.from, line.to})
            if (const Extras& heights = level.vertices()[end].extras; !heights.empty())
                for (const HalfEdge edge : bothSidesOf(id))
                    tilt(reliefs, level.sectorOf(edge), heights.find("zfloor"), heights.find("zceiling"));
    }
    for (const auto& [id, sector] : level.sectors())
        tilt(reliefs, id, sector.extras.find("floorplane_d"), sector.extras.find("ceilingplane_d"));
    // One that stands on a vertex tilts all the sectors around it.
    for (const auto& [id, thing] : level.things()) {
        if (const profile::ThingType* type = level.profile().things.find(thing.type); !type || !type->slopes)
            continue;
        tilt(reliefs, level.sectorAt(thing.at), true, true);
        for (const LineId line : level.linesIn(Box::around(thing.at)))
            if (level.segment(line).from == thing.at || level.segment(line).to == thing.at)
                for (const HalfEdge edge : bothSidesOf(line))
                    tilt(reliefs, level.sectorOf(edge), true, true);
    }
    return reliefs;
}

} // namespace sw
