#include "operations/twins.h"

#include <map>
#include <set>

namespace sw::operations {

VertexId Twins::of(VertexId vertex) const {
    const Point image = reflection_(level_.vertices()[vertex].at);
    for (const LineId line : level_.linesIn(Box::around(image)))
        for (const VertexId end : {level_.lines()[line].from, level_.lines()[line].to})
            if (level_.vertices()[end].at == image)
                return end;
    return {};
}

HalfEdge Twins::of(HalfEdge edge) const {
    const Segment own = level_.segment(edge);
    const Segment mirrored{reflection_(own.from), reflection_(own.to)};
    const Segment image = reflection_.reverses() ? mirrored.reversed() : mirrored;
    // Halves round the same way all over the map, so the corners of a mirrored shape can be a unit out.
    const auto isNear = [](Point one, Point other) { return Box::around(one, kUnit).contains(other); };
    HalfEdge nearly;
    for (const LineId line : level_.linesIn(Box::around(image.from, kUnit))) {
        for (const HalfEdge side : bothSidesOf(line)) {
            const Segment segment = level_.segment(side);
            if (segment == image)
                return side;
            if (isNear(segment.from, image.from) && isNear(segment.to, image.to) &&
                dot(segment.direction(), image.direction()) > 0)
                nearly = side;
        }
    }
    return nearly;
}

SectorId Twins::of(SectorId sector) const {
    const std::span<const HalfEdge> edges = level_.edgesOf(sector);
    std::map<SectorId, std::size_t> votes;
    for (const HalfEdge edge : edges) {
        const HalfEdge twin = of(edge);
        const SectorId facing = twin.line ? level_.sectorOf(twin) : SectorId{};
        if (facing && 2 * ++votes[facing] >= edges.size())
            return facing;
    }
    return {};
}

ThingId Twins::of(ThingId thing) const {
    if (thingsByPlace_.empty()) {
        for (const auto& [id, each] : level_.things())
            thingsByPlace_.emplace_back(each.at, id);
        std::ranges::sort(thingsByPlace_);
    }
    const Thing& own = level_.things()[thing];
    for (const auto& [at, id] :
         std::ranges::equal_range(thingsByPlace_, reflection_(own.at), {}, &std::pair<Point, ThingId>::first))
        if (level_.things()[id].type == own.type)
            return id;
    return {};
}

Selection Twins::ofParts(const Selection& parts) const {
    std::vector<SectorId> sectors;
    std::set<HalfEdge> taken;
    for (const SectorId sector : parts.ids<Sector>()) {
        for (const HalfEdge edge : level_.edgesOf(sector)) {
            const HalfEdge twin = parts.leavesOut(sector, edge) ? HalfEdge{} : of(edge);
            const SectorId facing = twin.line ? level_.sectorOf(twin) : SectorId{};
            if (facing && (!parts.includes(facing) || parts.leavesOut(facing, twin))) {
                sectors.push_back(facing);
                taken.insert(twin);
            }
        }
    }
    const Selection whole = sectors;
    std::vector<LeftOut> rest;
    for (const SectorId sector : whole.ids<Sector>())
        for (const HalfEdge edge : level_.edgesOf(sector))
            if (!taken.contains(edge))
                rest.push_back({sector, edge});
    return whole.leavingOut(std::move(rest));
}

Selection Twins::outside(const Selection& selection) const {
    if (!selection.leftOut().empty())
        return ofParts(selection);
    return visitKind(selection.kind(), [&]<class Record>(const Record&) {
        std::vector<Id<Record>> twins;
        for (const Id<Record> id : selection.ids<Record>())
            if (const Id<Record> twin = of(id); twin && !selection.includes(twin))
                twins.push_back(twin);
        return Selection(twins);
    });
}

Selection withoutTwins(const SectorLevel& level, const Selection& selection, const edit::Mirrors& mirrors) {
    return visitKind(selection.kind(), [&]<class Record>(const Record&) {
        std::vector<Id<Record>> ids = selection.ids<Record>();
        for (const edit::Reflection& reflection : mirrors.reflections()) {
            const Twins twins(level, reflection);
            std::erase_if(ids, [&](Id<Record> id) {
                const Id<Record> twin = twins.of(id);
                return twin < id && selection.includes(twin);
            });
        }
        return Selection(ids);
    });
}

Selection withTwins(const SectorLevel& level, const Selection& selection, const edit::Mirrors& mirrors) {
    Selection all = selection;
    for (const edit::Reflection& reflection : mirrors.reflections())
        all = all.plus(Twins(level, reflection).outside(selection));
    return all;
}

} // namespace sw::operations
