#include "bsp/line_facts.h"

#include "level/faces.h"

#include <map>
#include <numeric>
#include <unordered_map>

namespace sw::bsp {

LineFacts::LineFacts(const SectorLevel& level)
    : lines_(level.lines().idLimit()), sectorLimit_(level.sectors().idLimit()) {
    std::vector<LineId> withLength;
    for (const auto& entry : level.lines())
        if (const Segment segment = level.segment(entry.first); segment.from != segment.to)
            withLength.push_back(entry.first);
    addSides(level, withLength);
    addStraights(level, withLength);
}

void LineFacts::addSides(const SectorLevel& level, std::span<const LineId> withLength) {
    Faces faces(level.index());
    // What the first side round each face says of it. The face around everything belongs to no sector.
    std::unordered_map<Face, Side> claims{{nullptr, Side{}}};
    std::vector<std::pair<Side*, const Side*>> sidesAndClaims;
    for (const LineId line : withLength) {
        for (const HalfEdge edge : bothSidesOf(line)) {
            Side& own = lines_[line.value].sides[edge.back ? 1 : 0];
            own.sector = level.sectorOf(edge);
            Side& claim = claims.try_emplace(faces.faceOf({edge, level.segment(edge)}), own).first->second;
            claim.unsound = claim.unsound || claim.sector != own.sector;
            sidesAndClaims.emplace_back(&own, &claim);
        }
    }
    for (const auto& [own, claim] : sidesAndClaims)
        own->unsound = claim->unsound;
}

void LineFacts::addStraights(const SectorLevel& level, std::span<const LineId> withLength) {
    std::map<std::pair<Point, std::int64_t>, std::uint32_t> numbers;
    for (const LineId line : withLength) {
        const Segment segment = level.segment(line).sorted();
        const Point along = segment.direction();
        const Coord divisor = std::gcd(along.x, along.y);
        const Point step{along.x / divisor, along.y / divisor};
        lines_[line.value].straight =
            numbers.try_emplace({step, cross(step, segment.from)}, numbers.size()).first->second;
    }
}

} // namespace sw::bsp
