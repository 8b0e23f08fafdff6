#include "level/sector_level.h"

#include "level/diff.h"
#include "level/self_references.h"

#include <map>
#include <numeric>

namespace sw {
namespace {

struct EdgeChange {
    std::vector<HalfEdge> lost;
    std::vector<HalfEdge> gained;
};

/// Where more than one line in so many has changed, the look-ups are quicker to make anew.
constexpr std::size_t kRebuildShare = 4;

SegmentIndex indexOf(const SectorLevel& level) {
    std::vector<SegmentIndex::Entry> entries;
    entries.reserve(level.lines().size());
    for (const auto& entry : level.lines())
        entries.push_back({level.segment(entry.first), entry.first.value});
    return SegmentIndex(std::move(entries));
}

Table<EdgeList, SectorId> edgeListsOf(const SectorLevel& level) {
    const auto forEachSide = [&](const auto& visit) {
        for (const auto& [id, line] : level.lines())
            for (const bool back : {false, true})
                if (const Sidedef* side = level.sides().find(line.side(back)); side && side->sector)
                    visit(HalfEdge{id, back}, side->sector);
    };
    std::vector<std::uint32_t> starts(level.sectors().idLimit() + 1);
    forEachSide([&](HalfEdge /*edge*/, SectorId sector) {
        starts.resize(std::max<std::size_t>(starts.size(), sector.value + 2));
        ++starts[sector.value + 1];
    });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<HalfEdge> bySector(starts.back());
    std::vector<std::uint32_t> next = starts;
    forEachSide([&](HalfEdge edge, SectorId sector) { bySector[next[sector.value]++] = edge; });

    const EdgeList all(std::move(bySector));
    Table<EdgeList, SectorId> lists;
    for (std::uint32_t sector = 0; sector + 1 < starts.size(); ++sector)
        if (starts[sector + 1] > starts[sector])
            lists.set({sector}, all.part(starts[sector], starts[sector + 1] - starts[sector]));
    return lists;
}

} // namespace

SectorLevel::SectorLevel() : data_(std::make_shared<Data>()) {}

SectorLevel::SectorLevel(Records records) {
    const auto data = std::make_shared<Data>(Data{std::move(records)});
    data_ = data;
    data->index = indexOf(*this);
    data->edges = edgeListsOf(*this);
    for (const auto& [id, line] : lines())
        for (const SideId side : {line.front, line.back})
            if (side)
                data->uses.set(side, usesOf(side) + 1);
}

SectorLevel SectorLevel::with(Records changedRecords) const {
    const std::vector<LineId> affected = affectedLines(*this, changedRecords);
    if (affected.size() * kRebuildShare > changedRecords.lines.size())
        return SectorLevel(std::move(changedRecords));
    const profile::Profile& meanings =
        changedRecords.dialect == records().dialect ? profile() : changedRecords.dialect->profile();
    const auto data =
        std::make_shared<Data>(Data{std::move(changedRecords), index(), data_->edges, data_->uses, &meanings});
    SectorLevel next = *this;
    next.data_ = data;

    std::map<SectorId, EdgeChange> edgeChanges;
    for (const LineId id : affected) {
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
    for (const auto& [sector, change] : edgeChanges) {
        const EdgeList* old = data_->edges.find(sector);
        data->edges.set(sector, (old ? *old : EdgeList()).changed(change.lost, change.gained));
    }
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
    const EdgeList* list = data_->edges.find(sector);
    return list ? list->edges() : std::span<const HalfEdge>();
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
