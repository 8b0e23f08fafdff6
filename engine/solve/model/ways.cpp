#include "solve/model/ways.h"

#include "solve/model/leaps.h"
#include "solve/model/machinery.h"

namespace sw::solve {
namespace {

/// Above the feet.
constexpr int kGunHeight = 36;
/// A thing is picked up from so far above it.
constexpr int kLowestGrasp = 8;

std::vector<bool> sectorsThatMove(const Play& start, const Goals& goals, const Ability& ability) {
    Machinery machinery(start, goals);
    std::vector<bool> moves(machinery.spans().size());
    for (const Index sector : ability.opens)
        moves[sector] = true;
    for (const Move& move : machinery.running())
        moves[move.sector] = true;
    for (Index trigger = 0; trigger < start.state().triggers.size(); ++trigger)
        for (const Move& move : machinery.movesOf(Goals::ofTrigger(trigger)))
            moves[move.sector] = true;
    return moves;
}

} // namespace

Ways::Ways(const Play& start, const Goals& goals, const Ability& ability)
    : survey_{start,
              start.state().map,
              goals,
              ability,
              Terrain(start, goals, ability.size),
              sectorsThatMove(start, goals, ability)},
      acts_(survey_) {}

const std::vector<Way>& Ways::from(RegionId region) {
    if (region >= ways_.size())
        ways_.resize(survey_.terrain.size());
    std::optional<std::vector<Way>>& known = ways_[region];
    if (known)
        return *known;
    std::vector<Way>& ways = known.emplace();
    const std::vector<Terrain::Neighbour> neighbours = survey_.terrain.neighboursOf(region);
    const Tile tile = survey_.terrain[region].tile;
    ways.reserve(neighbours.size());
    for (const auto& [beside, border] : neighbours)
        ways.push_back({.from = region, .beside = beside, .to = beside, .at = middleCell(tile, border)});
    acts_.add(region, ways);
    addLeaps(survey_, region, neighbours, ways);
    return ways;
}

bool Ways::works(const Way& way, const Span& here, Spans spans) const {
    const auto gapOf = [&](const Way::Passed& gate) {
        const world::Line line = survey_.map.line(gate.index);
        return spans(line.front).narrowedBy(spans(line.back));
    };
    switch (way.kind) {
    case Way::Kind::Walk:
    case Way::Kind::Cross: return canStep(here, survey_.terrain[way.beside].span(spans), survey_.ability.climb);
    case Way::Kind::Leap: return speedFor(survey_, way, here.highFloor, spans).has_value();
    case Way::Kind::Use:
    case Way::Kind::Bump:
        return std::ranges::all_of(way.passed,
                                   [&](const Way::Passed& gate) { return gapOf(gate).ceiling > gapOf(gate).lowFloor; });
    case Way::Kind::Shoot:
        return std::ranges::all_of(way.passed, [&](const Way::Passed& gate) {
            const Span gap = gapOf(gate);
            return gap.lowFloor < here.highFloor + kGunHeight && gap.ceiling > here.lowFloor + kGunHeight &&
                   gap.ceiling > gap.lowFloor;
        });
    case Way::Kind::Touch: {
        const Span under = spans(way.passed.front().index);
        const int jump = survey_.ability.climb - doom::kMaxStep;
        return under.lowFloor <= here.highFloor + jump + doom::kPlayerHeight &&
               (survey_.ability.isGenerous || under.highFloor >= here.lowFloor - kLowestGrasp);
    }
    case Way::Kind::Stay: break;
    }
    return true;
}

void Ways::forEachMoving(const Way& way, FunctionRef<void(Index)> visit) const {
    const auto visitSector = [&](Index sector) {
        if (survey_.moves[sector])
            visit(sector);
    };
    const auto visitRegion = [&](RegionId region) {
        std::ranges::for_each(survey_.terrain[region].sectors, visitSector);
        std::ranges::for_each(survey_.terrain[region].ledges, visitSector);
    };
    visitRegion(way.from);
    if (way.beside != kNone)
        visitRegion(way.beside);
    for (const Way::Passed& passed : way.passed) {
        if (way.kind == Way::Kind::Leap) {
            visitRegion(passed.index);
        } else if (way.kind == Way::Kind::Touch) {
            visitSector(passed.index);
        } else {
            const world::Line line = survey_.map.line(passed.index);
            visitSector(line.front);
            visitSector(line.back);
        }
    }
}

std::optional<Cell> Ways::cellOfPlayer(const world::State& state) {
    const world::Body& body = *state.playerBody();
    const auto spans = standingStill(state);
    const auto isLevel = [&](RegionId region) {
        const Span span = survey_.terrain[region].span(spans);
        return span.lowFloor == world::wholeUnits(body.room.floor) && span.hasHeadroom();
    };
    const auto any = [](RegionId /*region*/) { return true; };
    const Vec2 place = world::toFloat(body.place);
    const std::optional<Cell> level =
        survey_.ability.isGenerous ? std::nullopt : survey_.terrain.cellNear(place, isLevel);
    return level ? level : survey_.terrain.cellNear(place, any);
}

} // namespace sw::solve
