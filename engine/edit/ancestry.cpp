#include "edit/ancestry.h"

#include "geometry/cancellation.h"

#include <set>

namespace sw::edit {
namespace {

/// So many islands in a row that name one sector are taken at their word.
constexpr int kAgreeingIslands = 8;

/// Calls `visit(entry, winding)` for at least those lines in `area` that the probe's ray meets.
template <class Visit>
void alongRay(const SegmentIndex& lines, const Probe& probe, const Box& area, const Visit& visit) {
    Cancellation::leaveIfCancelled();
    Box ray = probe.westRay();
    ray.low.x = std::min(area.low.x, ray.high.x);
    lines.overlapping(ray, [&](const SegmentIndex::Entry& entry) {
        if (const int winding = probe.winding(entry.segment); winding != 0)
            visit(entry, winding);
    });
}

Probe inside(Face face) {
    return Probe::rightOf(face->edges.front().segment);
}

/// The sector round pieces that lie clear of all lines, if the islands to their west agree on it. Finding its outline
/// would take a step for each of those islands.
SectorId roomAmongIslands(const Arrangement& arrangement) {
    const SectorLevel& level = arrangement.level();
    const Box area = arrangement.extent().grown(kUnit);
    bool clear = !area.empty();
    level.index().search([&](const Box& box) { return clear && box.overlaps(area); },
                         [&](const SegmentIndex::Entry& line) { clear = !mayTouch(line.segment, area); });
    if (!clear)
        return {};
    Faces faces(level.index());
    SectorId room;
    Point corner = arrangement.pieces().front().segment.from;
    for (int island = 0; island < kAgreeingIslands; ++island) {
        const std::optional<Edge> seen = edgeWestOf(level.index(), Probe::westOf(corner));
        if (!seen)
            return {};
        room = island == 0 ? level.sectorOf(seen->id) : room;
        const auto facesRoom = [&](HalfEdge edge) {
            return level.sectorOf(edge) == room && level.sectorOf(edge.twin()) != room;
        };
        const Cycle& shore = faces.cycleOf(*seen);
        if (shore.isOutline() || !std::ranges::all_of(shore.edges, facesRoom, &Edge::id))
            return {};
        corner = shore.edges.front().segment.from;
    }
    return room;
}

SegmentIndex indexOfPieces(const Arrangement& arrangement) {
    std::vector<SegmentIndex::Entry> entries;
    for (const Piece& piece : arrangement.pieces())
        entries.push_back({piece.segment, arrangement.edgeOf(piece).id.line.value});
    return SegmentIndex(std::move(entries));
}

} // namespace

std::vector<std::vector<Face>> families(std::span<const std::pair<Face, Face>> pairs) {
    std::map<Face, std::vector<Face>> across;
    for (const auto& [one, other] : pairs) {
        across[one].push_back(other);
        across[other].push_back(one);
    }
    std::vector<std::vector<Face>> result;
    std::set<Face> seen;
    for (const auto& pair : pairs) {
        if (!seen.insert(pair.first).second)
            continue;
        std::vector<Face>& family = result.emplace_back(1, pair.first);
        for (std::size_t member = 0; member < family.size(); ++member)
            for (const Face next : across[family[member]])
                if (seen.insert(next).second)
                    family.push_back(next);
    }
    return result;
}

Face largest(std::span<const Face> faces) {
    return std::ranges::max(faces, {}, [](Face face) { return std::pair(!face, face ? face->doubleArea : 0); });
}

Ancestry::Ancestry(const Arrangement& arrangement, std::span<const Box> swept) : Ancestry(arrangement, swept, {}) {}

Ancestry Ancestry::ofStroke(const Arrangement& arrangement, std::span<const Box> swept) {
    const SectorId room = roomAmongIslands(arrangement);
    return {arrangement, room ? std::span<const Box>() : swept, room};
}

Ancestry::Ancestry(const Arrangement& arrangement, std::span<const Box> swept, SectorId room)
    : arrangement_(arrangement), selfReferences_(arrangement.level()),
      faces_(room ? indexOfPieces(arrangement) : arrangement.index()), oldFaces_(arrangement.level().index()),
      ancestors_{{nullptr, room}} {
    std::set<LineId> seen;
    const auto add = [&](const Edge& edge) {
        Cancellation::leaveIfCancelled();
        if (edge.segment.from != edge.segment.to && seen.insert(edge.id.line).second)
            edges_.insert(edges_.end(), {edge, edge.twin()});
    };
    for (const Piece& piece : arrangement.pieces())
        add(arrangement.edgeOf(piece));
    for (const Box& box : swept)
        arrangement.index().overlapping(box, [&](const SegmentIndex::Entry& entry) { add(Edge::of(entry, false)); });

    std::ranges::sort(edges_, {}, &Edge::segment);
    std::set<Face> listed;
    for (const Edge& edge : edges_)
        if (const Face face = faces_.faceOf(edge); listed.insert(face).second)
            touched_.push_back(face);
}

std::vector<HalfEdge> Ancestry::origins(HalfEdge edge) const {
    const Piece* piece = arrangement_.piece(edge.line);
    if (!piece)
        return {edge};
    std::vector<HalfEdge> found;
    for (const Piece::Part& part : piece->parts)
        if (part.strand->source)
            found.push_back({part.strand->source, edge.back != part.reversed});
    return found;
}

std::map<SectorId, int> Ancestry::coverOf(Face face) const {
    // A sector's winding number is 1 inside it and 0 outside. Replacing some of its lines changes that number by
    // the winding of the new ones less that of the old, so only those need to be counted.
    const SectorLevel& level = arrangement_.level();
    const Probe probe = inside(face);
    const std::optional<Edge> seen = edgeWestOf(level.index(), probe);
    std::map<SectorId, int> cover{{seen ? oldSectorOf(seen->id) : SectorId{}, 1}};
    const auto count = [&](HalfEdge edge, int winding) {
        cover[oldSectorOf(edge)] += winding;
        cover[oldSectorOf(edge.twin())] -= winding;
    };
    alongRay(arrangement_.index(), probe, arrangement_.extent(), [&](const SegmentIndex::Entry& entry, int winding) {
        if (arrangement_.piece({entry.key}))
            for (const HalfEdge origin : origins({{entry.key}}))
                count(origin, winding);
    });
    alongRay(level.index(), probe, arrangement_.extent(), [&](const SegmentIndex::Entry& entry, int winding) {
        if (arrangement_.replaces({entry.key}))
            count({{entry.key}}, -winding);
    });
    return cover;
}

SectorId Ancestry::findAncestor(Face face) const {
    std::map<SectorId, double> claims;
    for (const Edge& edge : face->edges)
        for (const HalfEdge origin : origins(edge.id))
            claims[oldSectorOf(origin)] += edge.segment.length();
    if (claims.size() == 1)
        return claims.begin()->first;

    std::optional<SectorId> best;
    for (const auto& [sector, times] : coverOf(face))
        if (times > 0 && (!best || claims[sector] > claims[*best]))
            best = sector;
    return *best; // The covers add up to 1.
}

SectorId Ancestry::ancestorOf(Face face) {
    const auto [entry, added] = ancestors_.try_emplace(face);
    if (added)
        entry->second = findAncestor(face);
    return entry->second;
}

std::optional<SectorId> Ancestry::paintOn(Face face) const {
    if (!face)
        return std::nullopt;
    std::map<SectorId, int> coats;
    alongRay(arrangement_.index(), inside(face), arrangement_.extent(),
             [&](const SegmentIndex::Entry& entry, int winding) {
                 const Piece* piece = arrangement_.piece({entry.key});
                 if (!piece)
                     return;
                 for (const Piece::Part& part : piece->parts)
                     for (const bool back : {false, true})
                         if (const std::optional<SectorId> paint = part.strand->paint[back])
                             coats[*paint] += back == part.reversed ? winding : -winding;
             });
    for (const auto& [paint, times] : coats)
        if (times != 0)
            return paint;
    return std::nullopt;
}

std::map<Face, SectorId> Ancestry::paintedFaces() const {
    std::map<Face, SectorId> painted;
    for (const Face face : touched_)
        if (const std::optional<SectorId> paint = paintOn(face))
            painted[face] = *paint;
    return painted;
}

std::optional<SectorId> Ancestry::oldLabelOf(const Cycle& cycle) {
    const auto [entry, added] = oldLabels_.try_emplace(&cycle);
    const SectorId first = oldSectorOf(cycle.edges.front().id);
    if (added && std::ranges::all_of(cycle.edges, [&](const Edge& edge) { return oldSectorOf(edge.id) == first; }))
        entry->second = first;
    return entry->second;
}

bool Ancestry::wasSound(HalfEdge edge) {
    const Edge old{edge, arrangement_.level().segment(edge)};
    if (old.segment.from == old.segment.to)
        return true;
    const Face face = oldFaces_.faceOf(old);
    const std::optional<SectorId> own = oldLabelOf(oldFaces_.cycleOf(old));
    return own && own == (face ? oldLabelOf(*face) : SectorId{});
}

Labels Ancestry::labels(const std::map<Face, SectorId>& changes) {
    Labels result;
    const auto label = [&](const Edge& edge) {
        Cancellation::leaveIfCancelled();
        const Face face = faces_.faceOf(edge);
        const SectorId ancestor = ancestorOf(face);
        const auto change = changes.find(face);
        result[edge.id] = change == changes.end() ? ancestor : change->second;
        if (const std::vector<HalfEdge> old = origins(edge.id); old.size() == 1) {
            const SectorId had = oldSectorOf(old.front());
            if (had != ancestor && !wasSound(old.front()))
                result[edge.id] = had;
        }
    };
    std::ranges::for_each(edges_, label);
    for (const auto& change : changes)
        std::ranges::for_each(faces_.boundary(change.first), label);
    // A face that moved lines have taken over also changes along the parts of its boundary that they never reached.
    for (const Face face : touched_) {
        const auto stale = [&](const Edge& edge) {
            return !result.contains(edge.id) && oldSectorOf(edge.id) != ancestorOf(face);
        };
        if (face && std::ranges::any_of(face->edges, stale))
            std::ranges::for_each(faces_.boundary(face), label);
    }
    return result;
}

} // namespace sw::edit
