#include "edit/draw.h"

#include "edit/neighbours.h"
#include "edit/new_rooms.h"

#include <iterator>

namespace sw::edit {
namespace {

constexpr std::size_t kMaxPoints = 100'000;

struct Stroke {
    std::vector<Strand> strands;
    bool closed = false;
    Box box;
};

/// A closed stroke paints its inside with void, which for `draw` merely marks it.
Result<Stroke> strokeOf(std::span<const Point> points, bool closed) {
    if (points.size() > kMaxPoints)
        return refused("a stroke can have at most {} points", kMaxPoints);
    std::vector<Point> corners;
    for (const Point point : points) {
        if (!point.rounded().onMap())
            return refused("{} is off the map, which runs from {} to {}", describe(point), kMinUnits, kMaxUnits);
        if (corners.empty() || corners.back() != point.rounded())
            corners.push_back(point.rounded());
    }
    if (corners.size() < 2)
        return refused("a stroke needs two different points");
    if (closed && corners.front() != corners.back())
        corners.push_back(corners.front());

    Stroke stroke{.closed = corners.front() == corners.back()};
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        Strand& strand = stroke.strands.emplace_back(Strand{{corners[corner - 1], corners[corner]}});
        if (stroke.closed)
            strand.paint[0] = SectorId{};
        stroke.box.include(strand.segment.box());
    }
    return stroke;
}

/// The faces on either side of each new piece, which were one before.
std::vector<std::pair<Face, Face>> divided(const Arrangement& arrangement, Faces& faces) {
    std::vector<std::pair<Face, Face>> pairs;
    for (const Piece& piece : arrangement.pieces())
        if (const Edge edge = arrangement.edgeOf(piece); piece.isNew())
            pairs.emplace_back(faces.faceOf(edge), faces.faceOf(edge.twin()));
    return pairs;
}

/// The part that stays what the whole was: the largest, of those outside the stroke if there are any.
Face heirOf(const std::vector<Face>& family, const Ancestry& ancestry) {
    std::vector<Face> outside = family;
    std::erase_if(outside, [&](Face face) { return ancestry.paintOn(face).has_value(); });
    return largest(outside.empty() ? family : outside);
}

/// Whether a bounded part of a divided void is a room that the stroke was meant to make.
bool newlyEnclosed(Face face, Face heir, bool closed, const Arrangement& arrangement, const Ancestry& ancestry) {
    const auto isNew = [&](const Edge& edge) {
        const Piece* piece = arrangement.piece(edge.id.line);
        return piece && piece->isNew();
    };
    const auto isTraced = [&](const Edge& edge) {
        const Piece* piece = arrangement.piece(edge.id.line);
        return piece && std::ranges::any_of(piece->parts, [](const Piece::Part& part) { return !part.strand->wall; });
    };
    const auto newEdges = std::ranges::count_if(face->edges, isNew);
    if (newEdges > 0 && std::ranges::all_of(face->edges, isTraced))
        return true;
    // A pillar is as enclosed as a courtyard. A stroke that merely passes through either makes no room in it.
    const bool wasOpen = heir == nullptr;
    if (closed)
        return ancestry.paintOn(face) && (wasOpen || newEdges > 1);
    bool turnsInside = false;
    for (std::size_t edge = 0; edge < face->edges.size(); ++edge)
        turnsInside |= isNew(face->edges[edge]) && isNew(face->edges[(edge + 1) % face->edges.size()]);
    return face != heir && (wasOpen || turnsInside);
}

/// The faces that become sectors of their own: the parts that a stroke cuts off a sector, and the void that it fills.
std::vector<Face> newRooms(const Stroke& stroke, const Arrangement& arrangement, Ancestry& ancestry) {
    std::vector<Face> rooms;
    for (const std::vector<Face>& family : families(divided(arrangement, ancestry.faces()))) {
        if (family.size() == 1)
            continue;
        const Face heir = heirOf(family, ancestry);
        for (const Face face : family) {
            const SectorId ancestor = ancestry.ancestorOf(face);
            const bool cutOff = ancestor && face != heir && ancestor == ancestry.ancestorOf(heir);
            if (cutOff || (!ancestor && face && newlyEnclosed(face, heir, stroke.closed, arrangement, ancestry)))
                rooms.push_back(face);
        }
    }
    return rooms;
}

} // namespace

std::vector<Loop> voidFilledBeyond(const SectorLevel& level, std::span<const Point> points) {
    const Result<Stroke> stroke = strokeOf(points, false);
    if (!stroke || stroke->closed)
        return {};
    const Arrangement arrangement(level, stroke->strands);
    Ancestry ancestry(arrangement);
    std::vector<Loop> loops;
    for (const Face face : newRooms(*stroke, arrangement, ancestry)) {
        if (ancestry.ancestorOf(face))
            continue;
        std::set<const Cycle*> seen;
        for (const Edge& edge : ancestry.faces().boundary(face))
            if (const Cycle& cycle = ancestry.faces().cycleOf(edge); seen.insert(&cycle).second)
                std::ranges::transform(cycle.edges, std::back_inserter(loops.emplace_back()),
                                       [](const Edge& part) { return part.segment.from; });
    }
    return loops;
}

Result<SectorLevel> draw(const SectorLevel& level, std::span<const Point> points, bool closed,
                         const ChosenMaterials& chosen) {
    const Result<Stroke> stroke = strokeOf(points, closed);
    if (!stroke)
        return failure(stroke);
    const Arrangement arrangement(level, stroke->strands);
    if (const Result<void> laid = arrangement.status(); !laid)
        return failure(laid);
    Ancestry ancestry = Ancestry::ofStroke(arrangement);
    Rewrite rewrite(level);

    std::map<Face, SectorId> changes;
    std::vector<SectorId> filled;
    for (const Face face : newRooms(*stroke, arrangement, ancestry)) {
        const SectorId ancestor = ancestry.ancestorOf(face);
        changes[face] = ancestor ? rewrite.addSector(level.sectors()[ancestor], ancestor)
                                 : addSectorLikeNeighbour(face, ancestry, rewrite);
        if (!ancestor)
            filled.push_back(changes[face]);
    }
    rewrite.labels = ancestry.labels(changes);
    return apply(arrangement, std::move(rewrite)).map([&](const SectorLevel& drawn) {
        return withChosenMaterials(drawn, filled, chosen);
    });
}

Result<SectorLevel> carve(const SectorLevel& level, std::span<const Point> points) {
    const Result<Stroke> stroke = strokeOf(points, true);
    if (!stroke)
        return failure(stroke);
    const Arrangement arrangement(level, stroke->strands);
    if (const Result<void> laid = arrangement.status(); !laid)
        return failure(laid);
    Ancestry ancestry = Ancestry::ofStroke(arrangement, std::array{stroke->box});
    Rewrite rewrite(level);

    const std::map<Face, SectorId> changes = ancestry.paintedFaces();
    if (changes.empty())
        return level;
    rewrite.labels = ancestry.labels(changes);
    for (const Piece& piece : arrangement.pieces()) {
        const HalfEdge edge = arrangement.edgeOf(piece).id;
        if (piece.isNew() && rewrite.labels[edge] == rewrite.labels[edge.twin()])
            rewrite.dropped.insert(edge.line);
    }
    return apply(arrangement, std::move(rewrite));
}

} // namespace sw::edit
