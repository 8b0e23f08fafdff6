#include "edit/areas.h"

#include "edit/neighbours.h"
#include "edit/new_rooms.h"

namespace sw::edit {
namespace {

/// Their paint only marks what the loops wind round.
std::vector<Strand> strandsRound(std::span<const Loop> loops) {
    std::vector<Strand> strands;
    for (const Loop& loop : loops)
        for (std::size_t corner = 0; corner < loop.size(); ++corner)
            if (const Segment segment{loop[corner], loop[(corner + 1) % loop.size()]}; segment.from != segment.to)
                strands.push_back({.segment = segment, .paint = {SectorId{}, std::nullopt}});
    return strands;
}

/// The new pieces that have a wanted face on their right alone, from where they start to where they end.
std::multimap<Point, Point> wantedBorders(const Arrangement& trial, const Claim& claim) {
    Ancestry ancestry(trial);
    std::map<Face, bool> wanted;
    for (const Face face : ancestry.touchedFaces())
        wanted[face] = face && claim(ancestry.ancestorOf(face), ancestry.paintOn(face).has_value());
    std::multimap<Point, Point> borders;
    for (const Piece& piece : trial.pieces()) {
        const Edge front = trial.edgeOf(piece);
        for (const Edge& edge : {front, front.twin()})
            if (piece.isNew() && wanted[ancestry.faces().faceOf(edge)] && !wanted[ancestry.faces().faceOf(edge.twin())])
                borders.emplace(edge.segment.from, edge.segment.to);
    }
    return borders;
}

/// Joins the borders that were cut only by lines which are not wanted.
std::vector<Strand> rejoined(std::multimap<Point, Point> borders, const Arrangement& trial) {
    const auto meetsOldLine = [&](Point corner) {
        return std::ranges::any_of(fanAt(trial.index(), corner), [&](const Edge& edge) {
            const Piece* piece = trial.piece(edge.id.line);
            return !piece || !piece->isNew();
        });
    };
    for (auto& [from, to] : borders) {
        while (borders.count(to) == 1 && !meetsOldLine(to)) {
            const auto next = borders.find(to);
            if (next->second == from || !entersPixel({from, next->second}, to))
                break;
            to = next->second;
            borders.erase(next);
        }
    }
    std::vector<Strand> strands;
    strands.reserve(borders.size());
    for (const auto& [from, to] : borders)
        strands.push_back({{from, to}});
    return strands;
}

} // namespace

Result<SectorLevel> claimAreas(const SectorLevel& level, std::span<const Loop> loops, const Claim& claim,
                               const ChosenMaterials& materials, std::string_view nothing) {
    // The loops are first laid on trial, so that the parts which bound nothing leave no cuts in the level.
    const Arrangement trial(level, strandsRound(loops));
    if (const Result<void> laid = trial.status(); !laid)
        return failure(laid);
    const Arrangement arrangement(level, rejoined(wantedBorders(trial, claim), trial));
    Ancestry ancestry(arrangement);
    Rewrite rewrite(level);
    std::map<Face, SectorId> changes;
    std::vector<SectorId> rooms;
    for (const Piece& piece : arrangement.pieces()) {
        if (!piece.isNew())
            continue;
        const Edge edge = piece.parts.front().reversed ? arrangement.edgeOf(piece).twin() : arrangement.edgeOf(piece);
        const Face face = ancestry.faces().faceOf(edge);
        // Rounding has pressed two borders together, or left one hanging.
        if (piece.parts.size() > 1 || face == ancestry.faces().faceOf(edge.twin()))
            rewrite.dropped.insert(edge.id.line);
        if (!face || rewrite.dropped.contains(edge.id.line) || changes.contains(face))
            continue;
        const SectorId ancestor = ancestry.ancestorOf(face);
        changes[face] = ancestor ? rewrite.addSector(level.sectors()[ancestor], ancestor)
                                 : rooms.emplace_back(addSectorLikeNeighbour(face, ancestry, rewrite));
    }
    if (changes.empty())
        return arrangement.status().and_then([&]() -> Result<SectorLevel> { return refused("{}", nothing); });
    rewrite.labels = ancestry.labels(changes);
    std::erase_if(rewrite.dropped,
                  [&](LineId line) { return rewrite.labels[{line, false}] != rewrite.labels[{line, true}]; });
    return apply(arrangement, std::move(rewrite)).map([&](const SectorLevel& claimed) {
        return withChosenMaterials(claimed, rooms, materials);
    });
}

} // namespace sw::edit
