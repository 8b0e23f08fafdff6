// The second step: what each face of an arrangement was before the edit, and what the edit lays over it.
#pragma once

#include "edit/arrangement.h"
#include "level/self_references.h"

#include <map>

namespace sw::edit {

/// The sector that each half-edge of an arrangement is to face. An untouched line that is not listed keeps its own.
using Labels = std::map<HalfEdge, SectorId>;

/// The sets of faces that the pairs connect, in the order of first mention.
std::vector<std::vector<Face>> families(std::span<const std::pair<Face, Face>> pairs);

/// The face around everything is the largest.
Face largest(std::span<const Face> faces);

class Ancestry {
public:
    /// `swept` covers the places where untouched lines may find themselves in another face.
    explicit Ancestry(const Arrangement& arrangement, std::span<const Box> swept = {});
    /// For a caller that leaves the face round its stroke as it is. Where the stroke is one more island among many,
    /// that face is not walked: it counts as the one around everything, with the room for its ancestor.
    static Ancestry ofStroke(const Arrangement& arrangement, std::span<const Box> swept = {});

    Faces& faces() { return faces_; }
    /// Those beside a piece or beside a line in the swept area, in an order that depends on their places alone.
    const std::vector<Face>& touchedFaces() const { return touched_; }

    /// The sector, or the void, that the face descends from. Where moved lines make several overlap, it is the
    /// one that most of the face's outline belongs to.
    SectorId ancestorOf(Face face);

    /// What the strands' paint makes of the face.
    std::optional<SectorId> paintOn(Face face) const;
    /// The same for all touched faces that have any.
    std::map<Face, SectorId> paintedFaces() const;

    /// How many times each sector covers a bounded face, now that its lines have moved. One that was turned inside
    /// out counts below zero.
    std::map<SectorId, int> coverOf(Face face) const;

    /// Labels that give every face its ancestor, or what `changes` says. Where a face was already unclosed or
    /// mixed, the sides that disagreed with it are left as they were.
    Labels labels(const std::map<Face, SectorId>& changes = {});

private:
    /// `room` is none, unless the pieces are to be seen as if nothing else were in it.
    Ancestry(const Arrangement& arrangement, std::span<const Box> swept, SectorId room);

    /// The half-edges of the level that run along one of the arrangement.
    std::vector<HalfEdge> origins(HalfEdge edge) const;
    /// For a half-edge of the level.
    SectorId oldSectorOf(HalfEdge edge) const { return selfReferences_.sectorFaced(edge); }
    SectorId findAncestor(Face face) const;
    bool wasSound(HalfEdge edge);
    std::optional<SectorId> oldLabelOf(const Cycle& cycle);

    const Arrangement& arrangement_;
    SelfReferences selfReferences_;
    Faces faces_;
    Faces oldFaces_;
    std::vector<Edge> edges_;
    std::vector<Face> touched_;
    std::map<Face, SectorId> ancestors_;
    std::map<const Cycle*, std::optional<SectorId>> oldLabels_;
};

} // namespace sw::edit
