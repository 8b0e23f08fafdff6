#include "check/checks.h"
#include "edit/settle.h"
#include "level/self_references.h"

#include <map>

namespace sw::check {
namespace {

/// The half-edges round one face, by the sector that they name. A sound face has one entry.
using Claims = std::map<SectorId, std::vector<HalfEdge>>;

SectorId longestClaim(const SectorLevel& level, const Claims& claims) {
    const auto length = [&](const Claims::value_type& claim) {
        double sum = 0;
        for (const HalfEdge edge : claim.second)
            sum += level.segment(edge).length();
        return sum;
    };
    return std::ranges::max_element(claims, {}, length)->first;
}

SectorLevel facing(const SectorLevel& level, std::span<const HalfEdge> edges, SectorId sector) {
    Records records = level.records();
    for (const HalfEdge edge : edges) {
        Sidedef side = level.sidedef(edge) ? *level.sidedef(edge) : Sidedef{};
        side.sector = sector;
        edit::putSidedef(level, records, edge, side);
        if (!level.sidedef(edge) && level.sidedef(edge.twin()))
            records.lines.modify(edge.line).flags |= doom::kTwoSided;
    }
    return edit::settle(level, std::move(records));
}

/// `edges` name `claimed`, in a face that belongs to `owner`.
Problem dispute(const SectorLevel& level, const std::vector<HalfEdge>& edges, SectorId claimed, SectorId owner) {
    Problem problem{Severity::Warning, claimed && owner ? "mixed-sectors" : "unclosed-sector"};
    std::vector<LineId> lines;
    for (const HalfEdge edge : edges) {
        lines.push_back(edge.line);
        problem.area.include(level.segment(edge).box());
    }
    const std::string line = describe(level, lines.front());
    if (!owner)
        problem.message = fmt::format("{} is not closed: {} shows it to the void", describe(level, claimed), line);
    else if (!claimed)
        problem.message = fmt::format("{} is not closed: {} has no side towards it", describe(level, owner), line);
    else
        problem.message =
            fmt::format("{} names {}, but faces {}", line, describe(level, claimed), describe(level, owner));
    problem.elements = std::move(lines);
    if (owner)
        problem.fix = {"Reassign sides", [edges, owner](const SectorLevel& now) { return facing(now, edges, owner); }};
    return problem;
}

} // namespace

void checkClosedSectors(const SectorLevel& level, Problems& problems) {
    Faces faces(level.index());
    const SelfReferences selfReferences(level);
    const auto forEachSide = [&](const auto& visit) {
        for (const auto& entry : level.lines())
            for (const HalfEdge edge : bothSidesOf(entry.first))
                if (const Segment segment = level.segment(edge); segment.from != segment.to)
                    visit(edge, faces.faceOf({edge, segment}), selfReferences.sectorFaced(edge));
    };
    std::vector<std::optional<SectorId>> firstClaims; // By the face's number.
    std::map<Face, Claims> claims;                    // Only of the faces that are disputed.
    forEachSide([&](HalfEdge /*edge*/, Face face, SectorId claimed) {
        if (face && face->number >= firstClaims.size())
            firstClaims.resize(face->number + 1);
        if (face && !firstClaims[face->number])
            firstClaims[face->number] = claimed;
        if (claimed != (face ? *firstClaims[face->number] : SectorId{}))
            claims.try_emplace(face);
    });
    if (claims.empty())
        return;
    std::vector<Face> inOrder;
    forEachSide([&](HalfEdge edge, Face face, SectorId claimed) {
        const auto disputed = claims.find(face);
        if (disputed == claims.end())
            return;
        if (disputed->second.empty())
            inOrder.push_back(face);
        disputed->second[claimed].push_back(edge);
    });
    for (const Face face : inOrder) {
        const SectorId owner = face ? longestClaim(level, claims[face]) : SectorId{};
        for (const auto& [claimed, edges] : claims[face])
            if (claimed != owner)
                problems.push_back(dispute(level, edges, claimed, owner));
    }
}

} // namespace sw::check
