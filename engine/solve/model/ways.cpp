#include "solve/model/ways.h"

#include "solve/model/entanglement.h"
#include "solve/model/leaps.h"

#include <numeric>

namespace sw::solve {
namespace {

/// Above the feet.
constexpr int kGunHeight = 36;
/// A thing is picked up from so far above it.
constexpr int kLowestGrasp = 8;

Survey surveyOf(const Play& start, const Goals& goals, const Ability& ability) {
    Machinery machinery(start, goals);
    Survey survey{start,
                  start.state().map,
                  goals,
                  ability,
                  Terrain(start, goals, ability.size),
                  std::vector<bool>(machinery.spans().size()),
                  machinery.spans()};
    const auto widen = [&](Index sector, const Span& span) {
        survey.moves[sector] = true;
        survey.utmost[sector] = survey.utmost[sector].widenedBy(span);
    };
    for (const Index sector : ability.opens)
        widen(sector, kAnyHeight);
    for (const Move& move : machinery.running())
        widen(move.sector, move.span);
    std::vector<Goal> triggers(start.state().triggers.size());
    std::iota(triggers.begin(), triggers.end(), Goals::ofTrigger(0));
    for (const Goal goal : triggers)
        for (const Move& move : machinery.movesOf(goal))
            widen(move.sector, move.span);
    for (const auto& [sector, span] : entangledSpans(machinery, goals, triggers))
        widen(sector, span);
    return survey;
}

} // namespace

Ways::Ways(const Play& start, const Goals& goals, const Ability& ability)
    : survey_(surveyOf(start, goals, ability)), acts_(survey_) {}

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
    const auto atStart = [&](Index sector) { return Span::of(survey_.map.heights(sector)); };
    for (Way& way : ways) {
        way.moving = movingSectorsOf(way);
        way.worksAtStart = works(way, atStart);
    }
    ways.shrink_to_fit();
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

std::vector<Index> Ways::movingSectorsOf(const Way& way) const {
    std::vector<Index> moving;
    const auto visitSector = [&](Index sector) {
        if (survey_.moves[sector] && std::ranges::count(moving, sector) == 0)
            moving.push_back(sector);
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
    return moving;
}

std::optional<Cell> Ways::cellOfPlayer(const world::State& state) {
    const world::Body& body = *state.playerBody();
    const auto spans = standingStill(state);
    const auto isLevel = [&](RegionId region) {
        const Span span = survey_.terrain[region].span(spans);
        return span.lowFloor == world::wholeUnits(body.room.floor) && span.hasHeadroom() &&
               survey_.terrain[region].barrelIn(state) == kNone;
    };
    const auto any = [](RegionId /*region*/) { return true; };
    const Vec2 place = world::toFloat(body.place);
    const std::optional<Cell> level =
        survey_.ability.isGenerous ? std::nullopt : survey_.terrain.cellNear(place, isLevel);
    return level ? level : survey_.terrain.cellNear(place, any);
}

} // namespace sw::solve
