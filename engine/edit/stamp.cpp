#include "edit/stamp.h"

#include "edit/paste.h"
#include "edit/settle.h"
#include "edit/shapes.h"

namespace sw::edit {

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

Result<SectorLevel> stamp(const SectorLevel& level, const Box& box, const Model& model) {
    Records clip{.dialect = level.records().dialect};
    const SideId side = clip.sides.add({.sector = clip.sectors.add(model.sector), .middle = model.wall});
    for (const Point corner : rectangle(box)) {
        const VertexId from = clip.vertices.add({corner});
        clip.lines.add({from, {(from.value + 1) % 4}, side, {}, doom::kBlocking});
    }
    return paste(level, SectorLevel(std::move(clip)), {});
}

} // namespace sw::edit
