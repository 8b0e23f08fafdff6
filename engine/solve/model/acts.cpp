#include "solve/model/acts.h"

#include "world/path.h"
#include "world/teleports.h"

namespace sw::solve {
namespace {

using WayKind = Way::Kind;

/// No place is farther than this from the centre of its cell.
constexpr float kCellReach = 6;
constexpr int kTileReach = kTileCells * kCellSize;

bool isBehind(Cell cell, const world::Line& line) {
    return world::isBehindLine(world::fromFloat(cell.centre()), line.along);
}

/// The nearest to `place` but for a shift along the line, and no nearer to an end than `inset`.
Vec2 pointOn(const world::Line& line, Vec2 place, float inset, float shift = 0) {
    const Vec2 from = world::toFloat(line.along.from);
    const Vec2 way = world::toFloat(line.along.way);
    const float size = length(way);
    const float margin = std::min(inset, size / 2);
    const Vec2 unit = normalised(way);
    return from + unit * std::clamp(dot(place - from, unit) + shift, margin, size - margin);
}

Vec2 justBeyond(Cell from, Vec2 aim) {
    return aim + normalised(aim - from.centre()) * 4;
}

bool isAlwaysOpen(const Survey& survey, const world::Line& line) {
    const Span gap = survey.utmost[line.front].narrowedBy(survey.utmost[line.back]);
    return line.trigger == kNone && !survey.moves[line.front] && !survey.moves[line.back] && gap.ceiling > gap.lowFloor;
}

bool isAlwaysShut(const Survey& survey, const world::Line& line) {
    const Span gap = survey.utmost[line.front].narrowedBy(survey.utmost[line.back]);
    return gap.ceiling <= gap.lowFloor;
}

} // namespace

std::optional<std::vector<Way::Passed>> sightLine(const world::State& state, Stopper stopper, Vec2 from, Vec2 to,
                                                  Index target) {
    std::vector<Way::Passed> passed;
    for (const world::Crossing& crossing : world::Path(state, world::fromFloat(from), world::fromFloat(to))) {
        if (crossing.line == target)
            return passed;
        const world::Line line = state.map.line(crossing.line);
        const bool takesPress = stopper != Stopper::Nothing && state.isLive(line) && !line.passesUse &&
                                (stopper == Stopper::Specials || state.map.trigger(line.trigger).action.repeats);
        if (line.back == kNone || line.blocksUseAndShots || takesPress)
            return std::nullopt;
        passed.push_back({crossing.line});
    }
    return std::nullopt;
}

Acts::Acts(Survey& survey) : survey_(survey) {
    for (Index trigger = 0; trigger < survey.map.facts().capacity.triggers; ++trigger) {
        const Goal goal = Goals::ofTrigger(trigger);
        const bool isGunLine = survey.goals.action(goal).byPlayer.shot && survey.goals.line(goal) != kNone;
        if (isGunLine && survey.goals.matters(goal) && !survey.ability.isGenerous)
            findShots(survey.map.line(survey.goals.line(goal)));
    }
}

void Acts::findShots(const world::Line& line) {
    constexpr int kRays = 96;
    constexpr int kRange = 1600;
    constexpr int kStride = 2 * kCellSize;
    const world::State state = survey_.start.state();
    const Vec2 aim = world::toFloat(line.along.from) + world::toFloat(line.along.way) * 0.5F;
    for (int ray = 0; ray < kRays; ++ray) {
        const Vec2 direction = heading(360.0F * static_cast<float>(ray) / kRays);
        const Vec2 near = aim + direction;
        float open = kRange;
        for (const world::Crossing& crossing :
             world::Path(state, world::fromFloat(near), world::fromFloat(near + direction * kRange)))
            if (const world::Line met = state.map.line(crossing.line); met.back == kNone || isAlwaysShut(survey_, met))
                open = std::min(open, world::toFloat(crossing.part) * kRange);
        for (int along = kStride; static_cast<float>(along) < open; along += kStride) {
            const Cell cell = Cell::at(near + direction * static_cast<float>(along));
            shots_.emplace(std::pair(cell.tile().x, cell.tile().y),
                           Way{.kind = WayKind::Shoot, .goal = Goals::ofTrigger(line.trigger), .at = cell, .aim = aim});
        }
    }
}

void Acts::add(RegionId from, std::vector<Way>& ways) {
    const std::size_t walks = ways.size();
    for (std::size_t walk = 0; walk < walks; ++walk)
        addCrossings(walk, ways);
    if (survey_.ability.isGenerous)
        addNearCrossings(from, ways);

    const Region& region = survey_.terrain[from];
    const auto actionOf = [&](const world::Line& line) -> const rules::Action& {
        return survey_.goals.action(Goals::ofTrigger(line.trigger));
    };
    const auto isPushed = [&](const world::Line& line) {
        return line.trigger != kNone && (actionOf(line).byPlayer.use || actionOf(line).byPlayer.bump) &&
               survey_.goals.matters(Goals::ofTrigger(line.trigger));
    };
    for (const world::Line& line :
         linesNear(survey_.map, region.middle.centre(), kTileReach + rules::kUseRange, isPushed))
        addPush(from, line, actionOf(line).byPlayer.use ? WayKind::Use : WayKind::Bump, ways);
    addTouches(from, ways);
    addShots(from, ways);

    const auto endsLevel = [&](Index sector) { return survey_.map.sector(sector).traits.endsLevel; };
    const bool isOnExit = survey_.ability.isGenerous ? std::ranges::any_of(region.sectors, endsLevel)
                                                     : region.sectors.size() == 1 && endsLevel(region.sector);
    if (isOnExit)
        ways.push_back({.kind = WayKind::Stay, .from = from, .goal = survey_.goals.exitFloor(), .at = region.middle});
}

bool Acts::addAct(Way way, std::vector<Way>& ways) {
    if (survey_.goals.isTeleport(way.goal)) {
        const world::State state = survey_.start.state();
        world::Random random = state.summary.random;
        const std::optional<world::Arrival> arrival =
            world::arrivalOf(state, survey_.goals.action(way.goal), survey_.goals.line(way.goal),
                             {.place = world::fromFloat(way.aim)}, random);
        const auto any = [](RegionId /*region*/) { return true; };
        const std::optional<Cell> cell =
            arrival ? survey_.terrain.cellNear(world::toFloat(arrival->place), any) : std::nullopt;
        if (!cell)
            return false;
        way.to = survey_.terrain.regionAt(*cell);
    }
    ways.push_back(std::move(way));
    return true;
}

void Acts::addCrossings(std::size_t walk, std::vector<Way>& ways) {
    const Region& beside = survey_.terrain[ways[walk].beside];
    for (const Index index : beside.crossing) {
        const world::Line line = survey_.map.line(index);
        const Goal goal = Goals::ofTrigger(line.trigger);
        const bool fromBehind = isBehind(ways[walk].at, line);
        if (fromBehind == isBehind(beside.middle, line) || (fromBehind && survey_.goals.isTeleport(goal)))
            continue;
        Way crossing = ways[walk];
        crossing.kind = WayKind::Cross;
        crossing.to = kNone;
        crossing.goal = goal;
        crossing.aim = nearestCell(beside.tile, beside.cells, crossing.at.centre()).centre();
        if (addAct(crossing, ways) && ways.back().teleports() && !survey_.ability.isGenerous)
            ways[walk].goal = goal;
    }
}

/// The player's centre may get just over a line, though no cell beyond it is free.
void Acts::addNearCrossings(RegionId from, std::vector<Way>& ways) {
    const Region& region = survey_.terrain[from];
    for (const Index index : region.crossing) {
        const world::Line line = survey_.map.line(index);
        std::optional<Cell> near;
        forEachCell(region.tile, region.cells, [&](Cell cell) {
            if (distance(cell.centre(), pointOn(line, cell.centre(), 0)) < kCellReach)
                near = cell;
        });
        if (near)
            addAct({WayKind::Cross, from, from, kNone, Goals::ofTrigger(line.trigger), *near, near->centre()}, ways);
    }
}

void Acts::addPush(RegionId from, const world::Line& line, WayKind kind, std::vector<Way>& ways) {
    constexpr float kBumpRange = 26;
    constexpr float kShift = 24;
    const Region& region = survey_.terrain[from];
    const bool isGenerous = survey_.ability.isGenerous;
    const float range = (kind == WayKind::Use ? rules::kUseRange : kBumpRange) + (isGenerous ? kCellReach : -1);
    const float inset = isGenerous ? 1 : 4;
    const Cell closest = nearestCell(region.tile, region.cells, pointOn(line, region.middle.centre(), inset));
    if (distance(closest.centre(), pointOn(line, closest.centre(), inset)) > range + 2 * kCellSize)
        return;
    const world::State state = survey_.start.state();
    const Stopper stopper = kind == WayKind::Bump ? Stopper::Nothing : Stopper::LastingSpecials;
    const auto isShut = [&](const Way::Passed& gate) { return isAlwaysShut(survey_, state.map.line(gate.index)); };
    const auto isOpen = [&](const Way::Passed& gate) { return isAlwaysOpen(survey_, state.map.line(gate.index)); };
    for (const Cell cell : {closest, region.middle, Cell::of(region.tile, std::countr_zero(region.cells)),
                            Cell::of(region.tile, std::bit_width(region.cells) - 1)}) {
        for (const float shift : {0.0F, kShift, -kShift}) {
            const Vec2 aim = pointOn(line, cell.centre(), inset, shift);
            if (isBehind(cell, line) || distance(cell.centre(), aim) > range)
                continue;
            std::optional<std::vector<Way::Passed>> gates =
                sightLine(state, stopper, cell.centre(), justBeyond(cell, aim), line.index);
            if (!gates || std::ranges::any_of(*gates, isShut))
                continue;
            std::erase_if(*gates, isOpen);
            addAct({kind, from, kNone, kNone, Goals::ofTrigger(line.trigger), cell, aim, std::move(*gates)}, ways);
            return;
        }
    }
}

void Acts::addTouches(RegionId from, std::vector<Way>& ways) {
    // A player picks up what a move would touch, even if there is no room to make it.
    const float reach = doom::kPlayerRadius + (survey_.ability.isGenerous ? survey_.ability.speed + kCellReach : 4);
    const Region& region = survey_.terrain[from];
    const world::Fixed around = world::fromFloat(kTileReach + reach);
    const auto visit = [&](const world::Occupant& thing) {
        const Goal goal = thing.pickup ? survey_.goals.ofThing(thing.thing) : kNone;
        if (goal == kNone || !survey_.goals.matters(goal))
            return true;
        const Vec2 place = world::toFloat(thing.place);
        const Cell cell = nearestCell(region.tile, region.cells, place);
        const Vec2 way = place - cell.centre();
        if (std::max(std::abs(way.x), std::abs(way.y)) < reach + world::toFloat(thing.radius))
            ways.push_back({.kind = WayKind::Touch,
                            .from = from,
                            .goal = goal,
                            .at = cell,
                            .aim = place,
                            .passed = {{survey_.map.sectorAt(thing.place)}}});
        return true;
    };
    world::forEachOccupantAt(survey_.start.state(), world::fromFloat(region.middle.centre()), around, visit);
}

void Acts::addShots(RegionId from, std::vector<Way>& ways) {
    const Region& region = survey_.terrain[from];
    Goal done = kNone;
    for (auto [entry, end] = shots_.equal_range({region.tile.x, region.tile.y}); entry != end; ++entry) {
        Way shot = entry->second;
        if (shot.goal == done || (maskOf(shot.at) & region.cells) == 0)
            continue;
        std::optional<std::vector<Way::Passed>> gates =
            sightLine(survey_.start.state(), Stopper::Nothing, shot.at.centre(), justBeyond(shot.at, shot.aim),
                      survey_.goals.line(shot.goal));
        if (!gates)
            continue;
        shot.from = from;
        shot.passed = std::move(*gates);
        done = shot.goal;
        addAct(std::move(shot), ways);
    }
}

} // namespace sw::solve
