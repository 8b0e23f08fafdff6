#include "level/as_stored.h"

namespace sw {
namespace {

template <class Record>
std::size_t roundPlaces(const Table<Record>& from, Table<Record>& to) {
    std::size_t moved = 0;
    for (const auto& [id, record] : from) {
        if (record.at != record.at.rounded()) {
            to.modify(id).at = record.at.rounded();
            ++moved;
        }
    }
    return moved;
}

} // namespace

AdjustedLevel inWholeUnits(const SectorLevel& level) {
    Records records = level.records();
    const std::size_t moved =
        roundPlaces(level.vertices(), records.vertices) + roundPlaces(level.things(), records.things);
    return {moved == 0 ? level : level.with(std::move(records)), moved};
}

AdjustedLevel withNeededMaterials(const SectorLevel& level) {
    Records records = level.records();
    std::size_t filled = 0;
    const auto need = [&](Material& material) {
        if (!material) {
            material = Material::custom(material.colour());
            ++filled;
        }
    };
    for (const auto& [id, sector] : level.sectors()) {
        const bool fromWad = id.value < records.numbered.sectors;
        if (!fromWad) {
            need(records.sectors.modify(id).floorMaterial);
            need(records.sectors.modify(id).ceilingMaterial);
        }
        if (sector.floorMaterial.kind() == Material::Kind::Texture || (fromWad && !sector.floorMaterial))
            continue;
        for (const HalfEdge edge : level.edgesOf(id)) {
            Sidedef& side = records.sides.modify(level.lines()[edge.line].side(edge.back));
            const Sector* behind = level.sectors().find(level.sectorOf(edge.twin()));
            if (!behind)
                need(side.middle);
            if (behind && behind->ceiling < sector.ceiling)
                need(side.upper);
            if (behind && behind->floor > sector.floor)
                need(side.lower);
        }
    }
    return {filled == 0 ? level : level.with(std::move(records)), filled};
}

} // namespace sw
