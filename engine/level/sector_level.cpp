#include "level/sector_level.h"

#include "level/diff.h"
#include "level/self_references.h"

#include <iterator>
#include <map>

namespace sw {
namespace {

struct EdgeChange {
    std::vector<HalfEdge> lost;
    std::vector<HalfEdge> gained;
};

std::vector<HalfEdge> changed(std::span<const HalfEdge> edges, const EdgeChange& change) {
    std::vector<HalfEdge> kept;
    std::ranges::set_difference(edges, change.lost, std::back_inserter(kept));
    std::vector<HalfEdge> result;
    std::ranges::merge(kept, change.gained, std::back_inserter(result));
    return result;
}

} // namespace

SectorLevel::SectorLevel() : data_(std::make_shared<Data>()) {}

SectorLevel::SectorLevel(Records records) : data_(SectorLevel().with(std::move(records)).data_) {}

SectorLevel SectorLevel::with(Records changedRecords) const {
    const profile::Profile& meanings =
        changedRecords.dialect == records().dialect ? profile() : changedRecords.dialect->profile();
    const auto data =
        std::make_shared<Data>(Data{std::move(changedRecords), index(), data_->edges, data_->uses, &meanings});
    SectorLevel next = *this;
    next.data_ = data;

    std::map<SectorId, EdgeChange> edgeChanges;
    for (const LineId id : affectedLines(*this, data->records)) {
        const Linedef* before = lines().find(id);
        const Linedef* after = next.lines().find(id);
        if (!before || !after || segment(id) != next.segment(id)) {
            if (before)
                data->index.erase({segment(id), id.value});
            if (after)
                data->index.insert({next.segment(id), id.value});
        }
        for (const bool back : {false, true}) {
            const SideId oldSide = before ? before->side(back) : SideId{};
            const SideId newSide = after ? after->side(back) : SideId{};
            if (oldSide && oldSide != newSide)
                --data->uses.modify(oldSide);
            if (newSide && oldSide != newSide)
                data->uses.set(newSide, next.usesOf(newSide) + 1);

            const SectorId oldSector = oldSide ? sides()[oldSide].sector : SectorId{};
            const SectorId newSector = newSide ? next.sides()[newSide].sector : SectorId{};
            if (oldSector && oldSector != newSector)
                edgeChanges[oldSector].lost.push_back({id, back});
            if (newSector && oldSector != newSector)
                edgeChanges[newSector].gained.push_back({id, back});
        }
    }
    for (const auto& [sector, change] : edgeChanges)
        data->edges.set(sector, std::make_shared<std::vector<HalfEdge>>(changed(edgesOf(sector), change)));
    return next;
}

Box SectorLevel::boundsOf(SectorId sector) const {
    Box box;
    for (const HalfEdge edge : edgesOf(sector))
        box.include(segment(edge).box());
    return box;
}

std::vector<LineId> SectorLevel::linesIn(const Box& area) const {
    std::vector<LineId> found;
    index().overlapping(area, [&](const SegmentIndex::Entry& entry) { found.push_back({entry.key}); });
    std::ranges::sort(found);
    return found;
}

std::vector<LineId> SectorLevel::linesAt(VertexId vertex) const {
    std::vector<LineId> found = linesIn(Box::around(vertices()[vertex].at));
    std::erase_if(found, [&](LineId id) { return lines()[id].from != vertex && lines()[id].to != vertex; });
    return found;
}

std::span<const HalfEdge> SectorLevel::edgesOf(SectorId sector) const {
    const Edges* edges = data_->edges.find(sector);
    return edges ? std::span(**edges) : std::span<const HalfEdge>();
}

int SectorLevel::usesOf(SideId side) const {
    const int* uses = data_->uses.find(side);
    return uses ? *uses : 0;
}

SectorId SectorLevel::sectorAt(const Probe& probe) const {
    const std::optional<Edge> edge = edgeWestOf(index(), probe);
    return edge ? SelfReferences(*this).sectorFaced(edge->id) : SectorId{};
}

ThingId SectorLevel::playerStart() const {
    ThingId start;
    ThingId arrival;
    for (const auto& [id, thing] : things()) {
        if (thing.type != doom::kPlayerStart)
            continue;
        if (thing.arguments[0] != 0)
            arrival = id;
        else
            start = id;
    }
    return start ? start : arrival;
}

Material usualBars(const profile::Profile& profile) {
    const auto bars = std::ranges::find(profile.fittings, profile::Fitting::Role::Bars, &profile::Fitting::role);
    return bars == profile.fittings.end() ? Material() : Material::textureNamed(bars->name);
}

bool usesTextures(const SectorLevel& level) {
    const auto isNamed = [sign = Material::exitSign(), bars = usualBars(level.profile())](const Material& material) {
        return material.kind() == Material::Kind::Texture && !material.isSky() && material != sign && material != bars;
    };
    const auto any = [&](const auto&... materials) { return (isNamed(materials) || ...); };
    for (const auto& [id, sector] : level.sectors())
        if (any(sector.floorMaterial, sector.ceilingMaterial))
            return true;
    for (const auto& [id, side] : level.sides())
        if (any(side.upper, side.middle, side.lower))
            return true;
    return false;
}

} // namespace sw
