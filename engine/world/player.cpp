#include "world/player.h"

#include "common/doom.h"
#include "world/damage.h"
#include "world/fit.h"
#include "world/forces.h"
#include "world/gun.h"
#include "world/path.h"
#include "world/triggers.h"

namespace sw::world {
namespace {

constexpr Fixed kStandingEyes = units(doom::kEyeHeight);
constexpr Fixed kFallenEyes = units(6);
constexpr Fixed kEyeClearance = units(4);
constexpr Fixed kWidestBob = units(16);
/// A stride takes about 20 tics.
constexpr Angle kBobStep = 409U << 19;
constexpr int kFirstBullets = 50;

constexpr int kTicsBetweenHurts = 32;
/// A floor that hurts by this much gets through a suit on so many tics in 256.
constexpr int kLeakingDamage = 20;
constexpr int kLeakChance = 5;
/// A floor that ends the level does so at this health.
constexpr int kLastHealth = 10;

/// On mud, one pushes off harder the faster one already goes.
Fixed gripOf(State& state, Body& body) {
    constexpr Fixed kWadingSpeed = 15000;
    const Footing footing = footingOf(state, body);
    if (footing.friction == kUsualFriction)
        return kUsualGrip;
    body.grip = kUsualGrip;
    Fixed grip = footing.grip;
    if (footing.friction < kUsualFriction)
        for (const Fixed speed : {kWadingSpeed, 2 * kWadingSpeed, 4 * kWadingSpeed})
            grip *= roughLength(body.momentum) > speed ? 2 : 1;
    return grip;
}

void steer(State& state, Body& body, const Command& command) {
    body.angle += static_cast<Angle>(command.turn) << 16;
    state.player.onGround = body.z <= body.room.floor;
    if (!state.player.onGround)
        return;
    const Fixed grip = gripOf(state, body);
    if (command.forward != 0)
        body.momentum = body.momentum + towards(body.angle, command.forward * grip);
    if (command.sideways != 0)
        body.momentum = body.momentum + towards(body.angle - kQuarterTurn, command.sideways * grip);
}

/// After a step or a fall they spring back to their height.
void straighten(Player& player) {
    player.eyeHeight += player.eyeRise;
    if (player.eyeHeight > kStandingEyes) {
        player.eyeHeight = kStandingEyes;
        player.eyeRise = 0;
    }
    if (player.eyeHeight < kStandingEyes / 2) {
        player.eyeHeight = kStandingEyes / 2;
        player.eyeRise = std::max<Fixed>(player.eyeRise, 1);
    }
    if (player.eyeRise != 0)
        player.eyeRise = player.eyeRise == -kOne / 4 ? 1 : player.eyeRise + kOne / 4;
}

void standOnGround(State& state, Body& body) {
    Player& player = state.player;
    const ChangedSector sector = state.sector(body.sector);
    const Ground ground = sector.ground;
    if (body.z != sector.heights.floor)
        return;
    if (ground.kills) {
        // The damage then says how: see the profile of MBF21.
        if (ground.damage > 0 || (player.suitTics == 0 && player.shieldTics == 0))
            hurt(state, body, kDeadlyDamage);
        if (ground.endsLevel)
            state.summary.exit = ground.damage >= kLeakingDamage ? Exit::Secret : Exit::Normal;
    } else if (ground.damage > 0) {
        const bool getsThrough = player.suitTics == 0 || ground.endsLevel ||
                                 (ground.damage >= kLeakingDamage && state.summary.random.next() < kLeakChance);
        if (getsThrough && state.summary.tic % kTicsBetweenHurts == 0)
            hurt(state, body, ground.damage);
        if (ground.endsLevel && player.health <= kLastHealth)
            state.summary.exit = Exit::Normal;
    }
    if (ChangedSector* found = ground.secret ? state.changing(body.sector) : nullptr) {
        found->ground.secret = false;
        ++player.secrets;
        player.secretAt = state.now();
    }
}

/// The first line with any special takes the press, whether or not it is one to be used.
void useLinesAhead(State& state, Body& body) {
    for (const Crossing& crossing :
         Path(state, body.place, body.place + towards(body.angle, units(rules::kUseRange)))) {
        const Line line = state.map.line(crossing.line);
        if (state.isLive(line)) {
            if (!isBehindLine(body.place, line.along))
                useLine(state, body, line);
            if (!line.passesUse)
                return;
        } else if (const Heights opening = openingOf(state, line);
                   opening.ceiling <= opening.floor || line.blocksUseAndShots) {
            return;
        }
    }
}

void lieDead(State& state, const Body& body) {
    Player& player = state.player;
    player.eyeHeight = std::max(player.eyeHeight - kOne, kFallenEyes);
    player.eyeRise = 0;
    player.onGround = body.z <= body.room.floor;
    placeEyes(state);
}

} // namespace

Player newPlayer(Engine engine) {
    // Doom starts with the use key down, so that a press on the last screen does not carry over.
    Player player{.eyeHeight = kStandingEyes, .health = kFullHealth, .ammunition = {kFirstBullets}, .holdsUse = true};
    raiseGun(player, engine);
    return player;
}

void lagEyes(Player& player, Fixed step) {
    player.eyeHeight -= step;
    player.eyesAboveFeet -= step;
    player.eyeRise = (kStandingEyes - player.eyeHeight) >> 3;
}

void placeEyes(State& state) {
    Player& player = state.player;
    const Body& body = *state.playerBody();
    Fixed eyes = kStandingEyes;
    if (player.onGround) {
        const Vector speed = body.momentum;
        const Fixed bob = std::min((times(speed.x, speed.x) + times(speed.y, speed.y)) >> 2, kWidestBob);
        eyes = player.eyeHeight;
        if (bob != 0)
            eyes += times(bob / 2, sine(kBobStep * static_cast<Angle>(state.summary.tic)));
    }
    player.eyesAboveFeet = std::min(eyes, body.room.ceiling - kEyeClearance - body.z);
}

void playCommand(State& state, const Command& command) {
    Player& player = state.player;
    Body& body = *state.playerBody();
    player.steering = command.forward != 0 || command.sideways != 0;
    if (state.summary.playerIsDead)
        return lieDead(state, body);

    if (body.frozenTics > 0)
        --body.frozenTics;
    else
        steer(state, body, command);
    if (player.onGround)
        straighten(player);
    placeEyes(state);
    standOnGround(state, body);
    if (command.use && !player.holdsUse)
        useLinesAhead(state, body);
    player.holdsUse = command.use;
    if (!state.summary.playerIsDead)
        workGun(state, command.fire);
    player.suitTics = std::max<std::int32_t>(player.suitTics - 1, 0);
    player.shieldTics = std::max<std::int32_t>(player.shieldTics - 1, 0);
}

} // namespace sw::world
