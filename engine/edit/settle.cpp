#include "edit/settle.h"

#include "geometry/cancellation.h"
#include "level/diff.h"

#include <map>
#include <ranges>

namespace sw::edit {
namespace {

/// A sector's oldest walls speak for it, or each new pillar in a hall would cost a look at all the others.
constexpr std::size_t kWallsSampled = 512;

struct Risers {
    bool upper = false;
    bool lower = false;
};

Risers risersOf(const SectorLevel& level, HalfEdge edge) {
    if (!level.lines().contains(edge.line) || !level.sectorOf(edge) || !level.sectorOf(edge.twin()))
        return {};
    const Sector& own = level.sectors()[level.sectorOf(edge)];
    const Sector& other = level.sectors()[level.sectorOf(edge.twin())];
    return {.upper = own.ceiling > other.ceiling, .lower = other.floor > own.floor};
}

void dressRisers(const SectorLevel& before, const SectorLevel& after, std::span<const LineId> lines, Records& records) {
    std::map<SectorId, Material> walls;
    for (const LineId line : lines) {
        for (const HalfEdge edge : bothSidesOf(line)) {
            const Risers now = risersOf(after, edge);
            if (!now.upper && !now.lower)
                continue;
            const Risers old = risersOf(before, edge);
            Sidedef side = *after.sidedef(edge);
            for (Material* riser :
                 {now.upper && !old.upper ? &side.upper : nullptr, now.lower && !old.lower ? &side.lower : nullptr}) {
                if (!riser || *riser)
                    continue;
                Material& wall = walls[side.sector];
                *riser = wall = wall ? wall : wallMaterialOf(after, side.sector);
            }
            putSidedef(after, records, edge, side);
        }
    }
}

void dropUnused(const SectorLevel& before, const SectorLevel& after, Records& records) {
    std::vector<SectorId> sectors = after.sectors().changedSince(before.sectors());
    for (const LineId id : affectedLines(before, after.records())) {
        const Linedef* line = before.lines().find(id);
        if (!line)
            continue;
        for (const VertexId vertex : {line->from, line->to})
            if (after.vertices().contains(vertex) && after.linesAt(vertex).empty())
                records.vertices.erase(vertex);
        for (const SideId side : {line->front, line->back})
            if (side && after.usesOf(side) == 0)
                records.sides.erase(side);
        for (const HalfEdge edge : bothSidesOf(id))
            if (const SectorId sector = before.sectorOf(edge))
                sectors.push_back(sector);
    }
    for (const SectorId sector : sectors)
        if (after.edgesOf(sector).empty() && (!before.sectors().contains(sector) || !before.edgesOf(sector).empty()))
            records.sectors.erase(sector);
    // A file can hold sidedefs that no line uses, and they must not outlive their sector.
    if (records.sectors.size() < after.sectors().size())
        for (const auto& [id, side] : after.sides())
            if (!records.sectors.contains(side.sector))
                records.sides.erase(id);
}

} // namespace

Sector defaultSector() {
    return {
        .floorMaterial = Material::builtIn("slate"), .ceilingMaterial = Material::builtIn("concrete"), .light = 224};
}

Material wallMaterialOf(const SectorLevel& level, SectorId sector) {
    Cancellation::leaveIfCancelled();
    std::vector<std::pair<Material, double>> lengths;
    for (const HalfEdge edge : level.edgesOf(sector) | std::views::take(kWallsSampled)) {
        const Sidedef& side = *level.sidedef(edge);
        const bool solid = !level.sidedef(edge.twin());
        const Material& material = solid ? side.middle : side.lower ? side.lower : side.upper;
        if (!material)
            continue;
        auto entry = std::ranges::find(lengths, material, &std::pair<Material, double>::first);
        if (entry == lengths.end())
            entry = lengths.insert(entry, {material, 0});
        // Risers count only where there is no solid wall to go by.
        entry->second += level.segment(edge).length() * (solid ? 1 : 1e-9);
    }
    if (lengths.empty())
        return Material::builtIn("sand");
    return std::ranges::max(lengths, {}, &std::pair<Material, double>::second).first;
}

void putSidedef(const SectorLevel& level, Records& records, HalfEdge edge, const Sidedef& side) {
    const SideId id = records.lines[edge.line].side(edge.back);
    if (id && records.sides[id] == side)
        return;
    if (id && level.usesOf(id) <= 1)
        records.sides.set(id, side);
    else
        records.lines.modify(edge.line).side(edge.back) = records.sides.add(side);
}

SectorLevel settle(const SectorLevel& before, Records changed, std::span<const LineId> remnants) {
    const SectorLevel raw = before.with(std::move(changed));
    std::vector<LineId> lines = affectedLines(before, raw.records());
    for (const SectorId sector : raw.sectors().changedSince(before.sectors()))
        for (const HalfEdge edge : raw.edgesOf(sector))
            lines.push_back(edge.line);
    sortUnique(lines);
    std::erase_if(lines, [&](LineId line) { return std::ranges::binary_search(remnants, line); });
    Records records = raw.records();
    dressRisers(before, raw, lines, records);

    const SectorLevel dressed = raw.with(records);
    dropUnused(before, dressed, records);
    return dressed.with(std::move(records));
}

} // namespace sw::edit
