#include "solve/pilot/gunner.h"

#include "solve/pilot/steering.h"
#include "world/path.h"

namespace sw::solve {
namespace {

world::Body bodyOfThing(const world::State& state, Index thing) {
    return world::bodyOf(state, {.thing = thing, .body = world::findBody(state, thing)});
}

bool isBeyondBlast(const world::State& state, Vec2 place, Index barrel) {
    constexpr int kMargin = 12;
    const world::Thing thing = state.map.thing(barrel);
    const Vec2 apart = world::toFloat(thing.place) - place;
    return std::max(std::abs(apart.x), std::abs(apart.y)) >
           static_cast<float>(thing.frailty.blast + doom::kPlayerRadius + kMargin);
}

/// With the regions near its end that can be walked to.
std::vector<RegionId> surroundingsOf(Ways& ways, const world::State& state, std::span<const RegionId> path) {
    constexpr std::size_t kMostAdded = 150;
    std::vector<RegionId> area(path.rbegin(), path.rend());
    for (std::size_t next = 0; next < area.size() && area.size() < path.size() + kMostAdded; ++next)
        for (const Way& way : ways.from(area[next]))
            if (way.kind == Way::Kind::Walk && way.goal == kNone && ways.works(way, standingStill(state)) &&
                ways.terrain()[way.to].barrelIn(state) == kNone && std::ranges::count(area, way.to) == 0)
                area.push_back(way.to);
    return area;
}

/// From the nearest.
std::vector<Cell> firingPlaces(Ways& ways, const world::State& state, std::span<const RegionId> area, Index barrel) {
    constexpr float kRange = 512;
    const world::Body target = bodyOfThing(state, barrel);
    std::vector<Cell> places;
    for (const RegionId id : area) {
        const Region& region = ways.terrain()[id];
        world::Body viewer = *state.playerBody();
        viewer.place = world::fromFloat(region.middle.centre());
        viewer.z = world::units(region.span(standingStill(state)).lowFloor);
        if (distance(region.middle.centre(), world::toFloat(target.place)) < kRange &&
            isBeyondBlast(state, region.middle.centre(), barrel) && world::canSee(state, viewer, target))
            places.push_back(region.middle);
    }
    const Vec2 player = world::toFloat(state.playerBody()->place);
    std::ranges::stable_sort(places, {}, [&](Cell cell) {
        return distance(cell.centre(), player) + 2 * distance(cell.centre(), world::toFloat(target.place));
    });
    return places;
}

/// Returns whether it has burst, and no blast has come near.
bool burstFrom(Cell place, Play& play, const Goals& goals, Index barrel) {
    constexpr int kMostShots = 8;
    const Play before = play;
    const world::State state = play.state();
    const auto isGone = [&](Index thing) { return state.fates[thing] == world::Fate::Gone; };
    drawPistol(play, place.centre());
    for (int shots = 0; shots < kMostShots && !isGone(barrel) && !bodyOfThing(state, barrel).dead; ++shots)
        fireAt(play, world::toFloat(bodyOfThing(state, barrel).place));
    play.note(Step::Kind::Shoot, goals.ofThing(barrel));
    const auto isBurning = [](const world::Body& body) { return !body.gone && body.dyingTics > 0; };
    while (std::ranges::any_of(state.bodies, isBurning) && !play.isOver())
        play.advance({});
    for (Index thing = 0; thing < state.fates.size(); ++thing) {
        const bool hasGone = isGone(thing) && before.state().fates[thing] != world::Fate::Gone;
        if (hasGone && state.map.thing(thing).frailty.blast > 0 && !isBeyondBlast(state, play.position(), thing))
            return false;
    }
    return isGone(barrel) && !play.isDead();
}

} // namespace

void drawPistol(Play& play, Vec2 place) {
    // Doom may be raising another weapon, and must then lower that and raise the pistol.
    constexpr int kTicsToDraw = 56;
    for (int tics = 0; tics < kTicsToDraw; ++tics) {
        world::Command command = steerTo(play.body(), place);
        command.drawsPistol = tics == 0;
        play.advance(command);
    }
}

void fireAt(Play& play, Vec2 aim) {
    if (play.summary().player.ammunition[0] <= 1)
        return;
    world::Command command = lookAt(play.body(), aim);
    command.fire = true;
    play.advance(command);
    while (play.summary().player.gunPhase != world::GunPhase::Ready && !play.isOver())
        play.advance({});
}

Walked clearBarrel(Play& play, Ways& ways, const Lessons& lessons, const Machinery& machinery,
                   std::span<const RegionId> path, Effort& effort) {
    constexpr std::size_t kMostPlaces = 8;
    const Play start = play;
    const Index barrel = ways.terrain()[path.back()].barrelIn(start.state());
    const std::vector<RegionId> area =
        surroundingsOf(ways, start.state(), path.first(std::max<std::size_t>(path.size() - 1, 1)));
    std::vector<Cell> places = firingPlaces(ways, start.state(), area, barrel);
    places.resize(std::min(places.size(), kMostPlaces));
    for (const Cell place : places) {
        const Field field(ways, lessons, machinery, area, place);
        const bool isThere = walk(play, ways, field, {}, [] { return false; }, effort).outcome == Outcome::Done;
        const bool hasBurst = isThere && burstFrom(place, play, ways.goals(), barrel);
        effort.spend(field.size() / 16 + play.tic() - start.tic());
        if (hasBurst)
            return {Outcome::Shut, path.back()};
        play = start;
    }
    return {Outcome::Stuck, path.back()};
}

} // namespace sw::solve
