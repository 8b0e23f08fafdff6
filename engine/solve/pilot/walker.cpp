#include "solve/pilot/walker.h"

#include "solve/pilot/steering.h"

#include <random>

namespace sw::solve {
namespace {

using Spot = Field::Spot;

constexpr int kCellsAhead = 24;
constexpr int kMostTries = 14;
/// So many tics without getting on, when there is nothing to wait for, and when there is.
constexpr int kPatience = 40;
constexpr int kLongPatience = 60 * world::kTicsPerSecond;

/// By more than a swerve explains. Cells that are shunned are farther apart.
bool hasFallenBack(const Spot& spot, float nearest) {
    constexpr float kSetback = 400;
    constexpr float kCellsOfSwerve = 4;
    const float stride = spot.next ? spot.distance - spot.next->distance : 0;
    return spot.distance > nearest + kSetback + kCellsOfSwerve * stride;
}

/// How one try differs from the first.
struct Manner {
    int until = 0; ///< The tic after which it is as usual again.
    int pause = 0; ///< The tics to stand still first.
    float pace = 1;
    Vec2 swerve;
};

/// The cells to come, as far as they are open now.
struct Ahead {
    std::array<const Spot*, kCellsAhead + 1> spots{};
    int last = 0;
    const Spot* shut = nullptr; ///< The one after the last, if it cannot be entered.
};

class Walker {
public:
    Walker(Play& play, Ways& ways, const Field& field, const Gait& gait)
        : play_(play), terrain_(ways.terrain()), field_(field), gait_(gait) {}

    Outcome run(Manner manner, FunctionRef<bool()> isThere);
    const Spot* farthest() const { return farthest_; }
    bool wasCrushed() const { return wasCrushed_; }

private:
    Span spanOf(const world::State& state, const Spot& spot) const {
        return terrain_[spot.region].span(standingStill(state));
    }
    const Spot* spotOfPlayer(const world::State& state) const;
    Ahead lookAhead(const world::State& state, const Spot& from) const;
    bool isStraight(const world::State& state, const Spot& from, const Spot& to, bool mayGraze) const;
    world::Command commandFor(const world::State& state, const Ahead& ahead, const Manner& manner) const;
    bool mayOpen(const world::State& state, const Ahead& ahead) const;

    Play& play_;
    Terrain& terrain_;
    const Field& field_;
    Gait gait_;
    const Spot* farthest_ = nullptr;
    bool wasCrushed_ = false;
};

/// The nearest of those whose floor the player is over.
const Spot* Walker::spotOfPlayer(const world::State& state) const {
    const world::Body& body = *state.playerBody();
    const Vec2 place = world::toFloat(body.place);
    const int floor = world::wholeUnits(body.room.floor);
    const Cell own = Cell::at(place);
    if (const Spot* spot = field_.at(own); spot && spanOf(state, *spot).lowFloor == floor)
        return spot;
    const Spot* best = nullptr;
    float least = INFINITY;
    for (int y = own.y - 2; y <= own.y + 2; ++y) {
        for (int x = own.x - 2; x <= own.x + 2; ++x) {
            const Spot* spot = field_.at({x, y});
            const int rise = spot ? std::abs(spanOf(state, *spot).lowFloor - floor) : kBoundless;
            const float cost = distance(place, Cell{x, y}.centre()) + static_cast<float>(rise);
            if (rise <= doom::kMaxStep && cost < least) {
                least = cost;
                best = spot;
            }
        }
    }
    return best;
}

Ahead Walker::lookAhead(const world::State& state, const Spot& from) const {
    Ahead ahead{{&from}};
    while (ahead.last < kCellsAhead && ahead.spots[ahead.last]->next) {
        const Spot& here = *ahead.spots[ahead.last];
        const Spot& next = *here.next;
        if (next.region != here.region) {
            Span span = spanOf(state, here);
            span.ceiling = kBoundless;
            if (!canStep(span, spanOf(state, next))) {
                ahead.shut = &next;
                break;
            }
        }
        ahead.spots[++ahead.last] = &next;
    }
    return ahead;
}

bool Walker::isStraight(const world::State& state, const Spot& from, const Spot& to, bool mayGraze) const {
    constexpr float kStride = 5;
    const Vec2 place = world::toFloat(state.playerBody()->place);
    const float size = distance(place, to.cell.centre());
    const Vec2 way = normalised(to.cell.centre() - place);
    const Spot* before = &from;
    for (int stride = 1; static_cast<float>(stride) * kStride < size; ++stride) {
        const Spot* spot = field_.at(Cell::at(place + way * (static_cast<float>(stride) * kStride)));
        if (!spot || spot->distance > before->distance + 6 * kCellSize || (spot->isEdge && !mayGraze && stride > 2))
            return false;
        if (spot->region != before->region && !canStep(spanOf(state, *before), spanOf(state, *spot)))
            return false;
        before = spot;
    }
    return true;
}

world::Command Walker::commandFor(const world::State& state, const Ahead& ahead, const Manner& manner) const {
    const world::Body& body = *state.playerBody();
    const Vec2 place = world::toFloat(body.place);
    const auto isEdge = [](const Spot* spot) { return spot->isEdge; };
    int chosen = ahead.last;
    for (; chosen > 1; chosen = chosen * 3 / 4) {
        const bool mayGraze = std::any_of(&ahead.spots[1], &ahead.spots[chosen] + 1, isEdge);
        if (isStraight(state, *ahead.spots[0], *ahead.spots[chosen], mayGraze))
            break;
    }
    const Vec2 target = ahead.spots[chosen]->cell.centre() + manner.swerve;
    const float top = (gait_.hurries ? kStrafeSpeed : kRunSpeed + 0.5F) * manner.pace;
    const bool isEnd = !ahead.spots[ahead.last]->next;
    const float finalSpeed = isEnd ? gait_.finalSpeed : 0;
    if (chosen == ahead.last && (ahead.shut || isEnd) && finalSpeed == 0)
        return steerTo(body, target, top);

    // The sharper the turn after the target, the slower the player must be there.
    const Vec2 way = normalised(target - place);
    const Vec2 onward = normalised(ahead.spots[ahead.last]->cell.centre() - target);
    const float straightness = chosen == ahead.last ? 1 : std::max(dot(way, onward), 0.0F);
    float there = 3 + (gait_.hurries ? 14 : 9) * straightness * straightness;
    if (ahead.shut || isEnd)
        there = std::min(there, finalSpeed + static_cast<float>(ahead.last - chosen));
    const float braking = gait_.hurries ? 3.5F : 2;
    const float speed = std::sqrt(there * there + braking * distance(place, target));
    return steerAt(body, way * std::min(top, std::max(speed * manner.pace, 2.0F)));
}

bool Walker::mayOpen(const world::State& state, const Ahead& ahead) const {
    const auto moves = [&](Index sector) { return isMoving(state, sector); };
    return std::ranges::any_of(terrain_[ahead.shut->region].sectors, moves) ||
           std::ranges::any_of(terrain_[ahead.spots[ahead.last]->region].sectors, moves);
}

Outcome Walker::run(Manner manner, FunctionRef<bool()> isThere) {
    constexpr float kAtEnd = 5;
    const world::State state = play_.state();
    const world::Body& body = *state.playerBody();
    float nearest = INFINITY;
    int gotOnAt = play_.tic();
    int waitedAt = play_.tic();
    wasCrushed_ = false;
    while (!play_.isOver() && !isThere()) {
        if (play_.tic() > manner.until)
            manner = {};
        if (!isOnGround(body) || body.frozenTics > 0) {
            play_.advance({});
            waitedAt = play_.tic();
            continue;
        }
        const Spot* spot = spotOfPlayer(state);
        if (!spot || hasFallenBack(*spot, nearest))
            return Outcome::Stuck;
        if (spot->distance < nearest) {
            nearest = spot->distance;
            gotOnAt = waitedAt = play_.tic();
            farthest_ = !farthest_ || nearest < farthest_->distance ? spot : farthest_;
        }
        const Ahead ahead = lookAhead(state, *spot);
        const Spot& last = *ahead.spots[ahead.last];
        if (!last.next && ahead.last <= 2 &&
            distance(play_.position(), last.cell.centre()) < kAtEnd + gait_.finalSpeed / 2)
            return Outcome::Done;
        if (ahead.shut && !mayOpen(state, ahead))
            return Outcome::Shut;
        if (ahead.shut || manner.pause > 0)
            waitedAt = play_.tic();
        if (play_.tic() > waitedAt + kPatience || play_.tic() > gotOnAt + kLongPatience)
            return Outcome::Stuck;

        const bool pauses = manner.pause-- > 0;
        play_.advance(pauses ? steerAt(body, {}) : commandFor(state, ahead, manner));
        wasCrushed_ =
            state.player.hurtAt == play_.tic() && body.room.ceiling - body.room.floor < body.height + world::units(8);
        if (wasCrushed_)
            return Outcome::Stuck;
    }
    return play_.isDead() && !play_.hasExited() ? Outcome::Died : Outcome::Done;
}

} // namespace

bool isMoving(const world::State& state, Index sector) {
    const world::ChangedSector* changed = state.findChanged(sector);
    if (!changed || !(changed->floorBusy || changed->ceilingBusy))
        return false;
    return std::ranges::any_of(state.movers,
                               [&](const world::Mover& mover) { return mover.sector == sector && !mover.stopped; });
}

Walked walk(Play& play, Ways& ways, const Field& field, const Gait& gait, FunctionRef<bool()> isThere, Effort& effort) {
    const Play start = play;
    Walker walker(play, ways, field, gait);
    std::minstd_rand random(static_cast<unsigned>(effort.left() & 0xFFFFFF) + 1);
    const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
    Manner manner;
    float best = INFINITY;
    for (int tries = 1;; ++tries) {
        const Outcome outcome = walker.run(manner, isThere);
        effort.spend(play.tic() - start.tic() + 1);
        const Spot* farthest = walker.farthest();
        if (outcome != Outcome::Stuck || !farthest || tries == kMostTries || effort.isSpent())
            return {outcome, !farthest ? kNone : (farthest->next ? farthest->next : farthest)->region};
        if (farthest->distance < best - 8 * kCellSize) {
            best = farthest->distance;
            tries = 1;
        }
        const int failedAt = play.tic();
        play.rewind(start, std::max(start.tic(), failedAt - between(20, 50 + 15 * tries)));
        const int pause = walker.wasCrushed() || tries % 4 == 0 ? between(5, 150) : 0;
        const int swerve = tries < 3 ? 0 : 5;
        manner = {
            .until = failedAt + pause + 25 * tries,
            .pause = pause,
            .pace = walker.wasCrushed() ? 1 : static_cast<float>(between(tries == 1 ? 50 : 20, 75)) / 100,
            .swerve = {static_cast<float>(between(-swerve, swerve)), static_cast<float>(between(-swerve, swerve))}};
    }
}

} // namespace sw::solve
