#include "edit/new_rooms.h"

#include "edit/settle.h"

namespace sw::edit {

SectorLevel withChosenMaterials(const SectorLevel& level, std::span<const SectorId> rooms,
                                const ChosenMaterials& chosen) {
    if (rooms.empty() || chosen == ChosenMaterials())
        return level;
    const auto replace = [](Material& material, const Material& with) {
        if (material && with)
            material = with;
    };
    Records records = level.records();
    for (const SectorId room : rooms) {
        if (!records.sectors.contains(room))
            continue;
        Sector& sector = records.sectors.modify(room);
        sector.floorMaterial = chosen.floor ? chosen.floor : sector.floorMaterial;
        sector.ceilingMaterial = chosen.ceiling ? chosen.ceiling : sector.ceilingMaterial;
        for (const HalfEdge edge : level.edgesOf(room)) {
            Sidedef side = *level.sidedef(edge);
            for (Material* part : {&side.upper, &side.middle, &side.lower})
                replace(*part, chosen.wall);
            putSidedef(level, records, edge, side);
        }
    }
    return settle(level, std::move(records));
}

} // namespace sw::edit
