#include "solve/pilot/leaper.h"

#include "solve/model/leaps.h"
#include "solve/pilot/steering.h"

namespace sw::solve {
namespace {

constexpr int kLongestRunUp = 192;
constexpr int kMostTics = 100;

struct Attempt {
    Vec2 direction;
    float runUp = 0;
    float speed = 0;
};

/// How far back from the take-off the player can go and return.
float roomBehind(Terrain& terrain, const world::State& state, const Way& way, Vec2 direction) {
    const auto spans = standingStill(state);
    Span before = terrain[way.from].span(spans);
    constexpr int kStride = kCellSize / 2;
    int room = 0;
    for (; room < kLongestRunUp; room += kStride) {
        const Vec2 place = way.at.centre() - direction * static_cast<float>(room + kStride);
        const RegionId region = terrain.regionAt(Cell::at(place));
        if (region == kNone)
            break;
        const Span span = terrain[region].span(spans);
        if (!canStep(before, span) || !canStep(span, before))
            break;
        before = span;
    }
    return static_cast<float>(room);
}

bool tryLeap(Play& play, Terrain& terrain, const Way& way, const Attempt& attempt) {
    const world::State state = play.state();
    const world::Body& body = *state.playerBody();
    const Vec2 edge = way.at.centre();
    const Vec2 start = edge - attempt.direction * attempt.runUp;
    for (int tics = 0; attempt.runUp > 0 && tics < kMostTics && distance(play.position(), start) > 3; ++tics)
        play.advance(steerTo(body, start));

    const Vec2 right{attempt.direction.y, -attempt.direction.x};
    const auto flown = [&] { return dot(play.position() - edge, attempt.direction); };
    const auto landing = [&] { return terrain[way.to].span(standingStill(state)).lowFloor; };
    const auto isOver = [&] { return world::wholeUnits(body.room.floor) >= landing(); };
    const float size = way.passed.back().distance;
    play.note(Step::Kind::Leap);
    for (int tics = 0; flown() < size - kCellSize || !isOnGround(body) || !isOver(); ++tics) {
        if (tics == kMostTics || play.isOver() || world::wholeUnits(body.z) < landing() - doom::kMaxStep ||
            flown() > 2 * size + kLongestRunUp)
            return play.hasExited();
        const float astray = dot(play.position() - edge, right);
        play.advance(steerAt(body, attempt.direction * attempt.speed - right * (astray / 4)));
    }
    for (int tics = 0; tics < kMostTics && (speedOf(body) > 2 || !isOnGround(body)) && !play.isOver(); ++tics)
        play.advance(steerAt(body, {}));
    const bool wasTeleported =
        body.teleportedAt > play.tic() - kMostTics && distance(play.position(), way.aim) > kLongestRunUp;
    return play.hasExited() ||
           (!play.isDead() && !wasTeleported && world::wholeUnits(body.z) >= landing() - doom::kMaxStep);
}

} // namespace

bool leap(Play& play, Ways& ways, const Way& way, Effort& effort) {
    const Play start = play;
    const world::State state = start.state();
    const auto spans = standingStill(state);
    const std::optional<float> least =
        speedFor(ways.survey(), way, ways.terrain()[way.from].span(spans).highFloor, spans);
    if (!least)
        return false;
    const Vec2 straight = normalised(way.aim - way.at.centre());
    for (const float degrees : {0.0F, 7.0F, -7.0F, 16.0F, -16.0F}) {
        const Vec2 direction = straight * heading(degrees).x + Vec2{-straight.y, straight.x} * heading(degrees).y;
        const float room = roomBehind(ways.terrain(), state, way, direction);
        for (const float speed : {*least + 2, *least + 4.5F, *least + 0.5F, kRunSpeed + 0.5F, kStrafeSpeed + 1}) {
            // The first is about what it takes to get up to speed.
            for (const float runUp : {speed * speed / 3, room, std::max(room - 5, 0.0F), room + 6}) {
                const bool made = tryLeap(play, ways.terrain(), way, {direction, std::min(runUp, room + 6), speed});
                effort.spend(play.tic() - start.tic() + 10);
                if (made)
                    return true;
                play = start;
            }
        }
    }
    return false;
}

} // namespace sw::solve
