#include "solve/pilot/pilot.h"

#include "solve/pilot/gunner.h"
#include "solve/pilot/leaper.h"
#include "solve/pilot/steering.h"
#include "world/destinations.h"

namespace sw::solve {
namespace {

using WayKind = Way::Kind;

constexpr int kLongestWait = 60 * world::kTicsPerSecond;
constexpr int kLongestPush = 30;

/// Does what a way is for, once the player is at its place.
class Doer {
public:
    Doer(Play& play, Ways& ways, Machinery& machinery, const Way& way)
        : play_(play), ways_(ways), machinery_(machinery), way_(way), since_(play.tic()) {}

    /// Whether there is no need to walk on.
    bool isThere(bool mayUseFromAfar) const;
    bool mustWait() const;
    bool perform(Effort& effort);

private:
    bool canUse() const;
    bool hasHappened() const;
    bool hasSwitched(int withinTics) const;
    bool use();
    bool shoot();
    bool push();
    bool leapInTime(Effort& effort);
    bool dependsOnMover() const;

    Play& play_;
    Ways& ways_;
    Machinery& machinery_;
    const Way& way_;
    int since_;
};

bool Doer::canUse() const {
    const world::State state = play_.state();
    const Index target = ways_.goals().line(way_.goal);
    if (play_.body().frozenTics > 0 || distance(play_.position(), way_.aim) > rules::kUseRange - 1 ||
        world::isBehindLine(play_.body().place, state.map.line(target).along))
        return false;
    // A demo holds only some angles, and at a slant the nearest may miss.
    const world::Body& body = play_.body();
    const world::Angle angle = body.angle + (static_cast<world::Angle>(lookAt(body, way_.aim).turn) << 16);
    const Vec2 reach = world::toFloat(body.place + world::towards(angle, world::units(rules::kUseRange)));
    const auto gates = sightLine(state, Stopper::Specials, play_.position(), reach, target);
    Way here = way_;
    here.passed = gates.value_or(here.passed);
    return gates && ways_.works(here, standingStill(state));
}

/// For what happens by itself when the player gets there.
bool Doer::hasHappened() const {
    if (way_.teleports())
        return play_.body().teleportedAt > since_ &&
               distance(play_.position(), ways_.terrain()[way_.to].middle.centre()) < 2 * kTileCells * kCellSize;
    return way_.setsOff() && !ways_.goals().isLeft(play_.state(), way_.goal);
}

bool Doer::isThere(bool mayUseFromAfar) const {
    return hasHappened() || (way_.kind == WayKind::Use && mayUseFromAfar && canUse() && !mustWait());
}

bool Doer::dependsOnMover() const {
    const world::State state = play_.state();
    return std::ranges::any_of(way_.moving, [&](Index sector) { return isMoving(state, sector); });
}

/// For the way to open, for what it is to move to be free, and for the floors beside that to settle.
bool Doer::mustWait() const {
    const world::State state = play_.state();
    bool isChanging = !ways_.works(way_, standingStill(state)) && dependsOnMover();
    if (isChanging || !way_.setsOff())
        return isChanging;
    const bool turnsRound = ways_.goals().action(way_.goal).manner.whenBusy == rules::Busy::TurnsRound;
    const bool lasts = machinery_.lasts(way_.goal);
    for (const world::Mover& mover : state.movers) {
        if (mover.stopped || isEndless(mover) || (turnsRound && mover.phase == world::Mover::Phase::Down))
            continue;
        const bool settles = !mover.isDoor() && mover.kind != world::Mover::Kind::Lift;
        for (const Move& move : machinery_.movesOf(way_.goal)) {
            isChanging = isChanging || move.sector == mover.sector;
            if (lasts && settles)
                world::forEachNeighbour(state, move.sector,
                                        [&](Index other) { isChanging = isChanging || other == mover.sector; });
        }
    }
    return isChanging;
}

bool Doer::hasSwitched(int withinTics) const {
    return play_.state().triggers[ways_.goals().trigger(way_.goal)].switchedAt > play_.tic() - withinTics;
}

bool Doer::use() {
    for (int tics = 0; !canUse() || play_.summary().player.holdsUse; ++tics) {
        if (tics == kLongestPush || play_.isOver())
            return false;
        play_.advance(steerTo(play_.body(), tics < kLongestPush / 2 ? way_.at.centre() : way_.aim));
    }
    world::Command command = lookAt(play_.body(), way_.aim);
    command.use = true;
    play_.advance(command);
    play_.note(Step::Kind::Use, way_.goal);
    const world::State state = play_.state();
    const auto moves = [&](const Move& move) { return isMoving(state, move.sector); };
    return play_.hasExited() || hasSwitched(1) || std::ranges::any_of(machinery_.movesOf(way_.goal), moves);
}

bool Doer::shoot() {
    drawPistol(play_, way_.at.centre());
    const int first = play_.tic();
    fireAt(play_, way_.aim);
    play_.note(Step::Kind::Shoot, way_.goal);
    return play_.hasExited() || hasSwitched(play_.tic() - first);
}

/// Goes on towards the aim until the line has been crossed or bumped, or the thing picked up.
bool Doer::push() {
    constexpr float kSpeed = 7;
    const world::State state = play_.state();
    const auto isOver = [&] {
        if (way_.kind != WayKind::Cross || way_.teleports())
            return false;
        const world::Stretch line = state.map.line(ways_.goals().line(way_.goal)).along;
        return world::isBehindLine(play_.body().place, line) == world::isBehindLine(world::fromFloat(way_.aim), line);
    };
    const Vec2 target = way_.aim + normalised(way_.aim - way_.at.centre()) * kCellSize;
    for (int tics = 0; !hasHappened() && !isOver() && !play_.isOver(); ++tics) {
        if (tics == kLongestPush)
            return way_.kind == WayKind::Bump;
        const float speed = std::max(kSpeed, way_.kind == WayKind::Cross ? speedOf(play_.body()) : 0);
        play_.advance(steerAt(play_.body(), normalised(target - play_.position()) * speed));
    }
    return true;
}

/// A leap that only just works may work better once a floor has moved on.
bool Doer::leapInTime(Effort& effort) {
    constexpr int kLongestPause = 256;
    for (int pause = 8; !leap(play_, ways_, way_, effort); pause *= 2) {
        if (pause > kLongestPause || !dependsOnMover())
            return false;
        for (int tics = 0; tics < pause; ++tics)
            play_.advance(steerTo(play_.body(), way_.at.centre()));
    }
    return true;
}

bool Doer::perform(Effort& effort) {
    const int first = play_.tic();
    const auto isIdle = [&] { return way_.kind == WayKind::Stay || (!hasHappened() && mustWait()); };
    while (!play_.isOver() && play_.tic() < first + kLongestWait && isIdle())
        play_.advance(steerTo(play_.body(), way_.at.centre()));
    effort.spend(play_.tic() - first + kLongestPush);
    if (play_.isOver())
        return play_.hasExited();
    if (way_.kind == WayKind::Leap) {
        return leapInTime(effort);
    }
    for (int tics = 0; way_.kind == WayKind::Walk && tics < kLongestPush; ++tics)
        play_.advance(steerTo(play_.body(), ways_.terrain()[way_.to].middle.centre()));
    if (way_.kind == WayKind::Walk || (way_.kind == WayKind::Use && hasHappened()))
        return true;
    if (way_.kind == WayKind::Use)
        return use();
    if (way_.kind == WayKind::Shoot)
        return shoot();
    const bool worked = push();
    play_.note(way_.kind == WayKind::Touch ? Step::Kind::PickUp : Step::Kind::Cross, way_.goal);
    return worked;
}

} // namespace

LegResult playLeg(Play& play, Ways& ways, const Lessons& lessons, Machinery& machinery, const Leg& leg, bool hurries,
                  Effort& effort) {
    const auto hasBarrel = [&](RegionId region) { return ways.terrain()[region].barrelIn(play.state()) != kNone; };
    if (const auto barred = std::ranges::find_if(leg.path, hasBarrel); barred != leg.path.end())
        return {clearBarrel(play, ways, lessons, machinery, {leg.path.begin(), barred + 1}, effort)};

    const Way& way = *leg.way;
    const Cell end = way.kind == WayKind::Walk ? ways.terrain()[way.to].middle : way.at;
    const Field field(ways, lessons, machinery, leg.path, end);
    effort.spend(field.size() / 16);

    Doer doer(play, ways, machinery, way);
    const bool passesOn = (way.kind == WayKind::Cross || way.kind == WayKind::Touch) && !doer.mustWait();
    const Gait gait{.hurries = hurries, .finalSpeed = !passesOn ? 0.0F : hurries ? 12.0F : 6.0F};
    const bool mayUseFromAfar = way.setsOff() && !machinery.lasts(way.goal) && !lessons.needsHaste(way.goal);
    LegResult result{walk(play, ways, field, gait, [&] { return doer.isThere(mayUseFromAfar); }, effort)};
    result.worked = result.walked.outcome == Outcome::Done && doer.perform(effort);
    if (play.isDead() && !play.hasExited())
        result = {{Outcome::Died, result.walked.farthest}};
    return result;
}

void waitForRest(Play& play, Effort& effort) {
    const int first = play.tic();
    const auto willStop = [](const world::Mover& mover) { return !mover.stopped && !isEndless(mover); };
    const world::State state = play.state();
    const world::Body& body = play.body();
    while (!play.isOver() && play.tic() < first + kLongestWait &&
           (std::ranges::any_of(state.movers, willStop) || speedOf(body) > 0.5F || !isOnGround(body)))
        play.advance(steerAt(body, {}));
    effort.spend(play.tic() - first);
}

} // namespace sw::solve
