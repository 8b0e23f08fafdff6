#include "world/gun.h"

#include "world/damage.h"
#include "world/fit.h"
#include "world/path.h"
#include "world/triggers.h"

#include <optional>

namespace sw::world {
namespace {

constexpr Fixed kFistRange = units(64);
constexpr Fixed kAimRange = units(1024);
/// The gun aims by itself at what is within the screen's height, and this far to either side.
constexpr Fixed kSteepestAim = 100 * kOne / 160;
constexpr Angle kAimAside = 1U << 26;
/// The random numbers that a puff or a spurt of blood takes.
constexpr int kDrawsForPuff = 4;

// In tics.
constexpr std::uint8_t kAiming = 4;
constexpr std::uint8_t kRecoiling = 10;
constexpr std::uint8_t kReturning = 5;

Fixed gunHeight(const Body& body) {
    return body.z + (body.height >> 1) + units(8);
}

Path pathOfShot(const State& state, const Body& body, Angle angle, Fixed range) {
    return {state, body.place, body.place + towards(angle, range), Path::Seeks::LinesAndTargets};
}

Occupant targetAt(const State& state, const Crossing& crossing) {
    return {.thing = crossing.thing, .body = findBody(state, crossing.thing)};
}

/// Those at which a shot from that height and distance hits it.
Slopes slopesTo(const Body& target, Fixed fromZ, Fixed distance) {
    return {over(target.z - fromZ, distance), over(target.z + target.height - fromZ, distance)};
}

/// To the middle of what shows of the first target in that direction.
std::optional<Fixed> aim(const State& state, const Body& body, Angle angle) {
    Slopes open{-kSteepestAim, kSteepestAim};
    for (const Crossing& crossing : pathOfShot(state, body, angle, kAimRange)) {
        const Fixed distance = times(kAimRange, crossing.part);
        if (crossing.line != kNone) {
            if (!open.narrowTo(state, state.map.line(crossing.line), distance, gunHeight(body)))
                break;
            continue;
        }
        const Slopes target = slopesTo(bodyOf(state, targetAt(state, crossing)), gunHeight(body), distance);
        if (target.highest >= open.lowest && target.lowest <= open.highest)
            return (std::min(target.highest, open.highest) + std::max(target.lowest, open.lowest)) / 2;
    }
    return std::nullopt;
}

Fixed aimedSlope(const State& state, const Body& body) {
    for (const Angle angle : {body.angle, body.angle + kAimAside, body.angle - kAimAside})
        if (const std::optional<Fixed> slope = aim(state, body, angle))
            return *slope;
    return 0;
}

bool letsShotThrough(const State& state, const Line& line, Fixed distance, Fixed fromZ, Fixed slope) {
    // Anything more than nothing is open, so these are a hair to either side of the shot's own.
    Slopes shot{slope - 1, slope + 1};
    return !line.blocksUseAndShots && shot.narrowTo(state, line, distance, fromZ) && shot.lowest <= slope &&
           shot.highest >= slope;
}

void shoot(State& state) {
    Player& player = state.player;
    Body& body = *state.playerBody();
    Random& random = state.summary.random;
    const Fixed range = player.ammunition[0] > 0 ? kBulletRange : kFistRange;
    player.ammunition[0] = static_cast<std::int16_t>(std::max(player.ammunition[0] - 1, 0));
    player.firedAt = state.now();

    const Fixed slope = aimedSlope(state, body);
    const int damage = 5 * (random.next() % 3 + 1);
    const Angle angle = body.angle + (player.refiring ? static_cast<Angle>(random.spread()) << 18 : 0);
    for (const Crossing& crossing : pathOfShot(state, body, angle, range)) {
        const Fixed distance = times(range, crossing.part);
        if (crossing.line != kNone) {
            const Line line = state.map.line(crossing.line);
            shootLine(state, body, line);
            if (!letsShotThrough(state, line, distance, gunHeight(body), slope))
                return random.skip(kDrawsForPuff);
            continue;
        }
        const Occupant target = targetAt(state, crossing);
        const Slopes hits = slopesTo(bodyOf(state, target), gunHeight(body), distance);
        if (slope < hits.lowest || slope > hits.highest)
            continue;
        random.skip(kDrawsForPuff);
        if (Body* victim = loosen(state, target))
            hurt(state, *victim, damage, &body);
        return;
    }
}

void enter(Player& player, GunPhase phase, std::uint8_t tics) {
    player.gunPhase = phase;
    player.gunTics = tics;
}

} // namespace

void raiseGun(Player& player, Engine engine) {
    enter(player, GunPhase::Returning, engine == Engine::Mbf21 ? 16 : 15);
}

void workGun(State& state, bool fire) {
    Player& player = state.player;
    if (player.gunTics > 0 && --player.gunTics > 0)
        return;
    if (player.gunPhase == GunPhase::Aiming) {
        shoot(state);
        return enter(player, GunPhase::Recoiling, kRecoiling);
    }
    const bool hasJustFired = player.gunPhase == GunPhase::Recoiling;
    player.refiring = fire && hasJustFired;
    if (fire)
        enter(player, GunPhase::Aiming, kAiming);
    else if (hasJustFired)
        enter(player, GunPhase::Returning, kReturning);
    else
        enter(player, GunPhase::Ready, 0);
}

} // namespace sw::world
