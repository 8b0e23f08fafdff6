#include "world/damage.h"

#include "world/path.h"

namespace sw::world {
namespace {

constexpr int kMass = 100;
/// What is destroyed is there for so many tics after its fuse has run out.
constexpr int kAfterglow = 20;
/// The random numbers that the row of explosions at the end of the last boss takes.
constexpr int kDrawsForLastScream = 260;

void throwBack(State& state, Body& victim, int damage, const Body& from) {
    Angle angle = angleOf(victim.place - from.place);
    Fixed thrust = damage * (kOne >> 3) * 100 / kMass;
    // One that a slight hit from below kills may topple towards it.
    const bool mayTopple = damage < 40 && damage > victim.health && victim.z - from.z > units(64);
    if (mayTopple && state.summary.random.next() % 2 == 1) {
        angle += kHalfTurn;
        thrust *= 4;
    }
    victim.momentum = victim.momentum + towards(angle, thrust);
}

/// Returns the damage that gets past it.
int wearArmour(Player& player, int damage) {
    if (player.armourClass == 0)
        return damage;
    const int saved = std::min<int>(player.armourClass == 1 ? damage / 3 : damage / 2, player.armour);
    player.armour -= saved;
    if (player.armour == 0)
        player.armourClass = 0;
    return damage - saved;
}

void kill(State& state, Body& victim) {
    victim.shootable = false;
    victim.dead = true;
    victim.height >>= 2;
    Random& random = state.summary.random;
    const rules::Frailty frailty = victim.isPlayer ? rules::Frailty() : state.map.thing(victim.thing).frailty;
    random.skip(frailty.endsLevel ? kDrawsForLastScream : 0);
    const int haste = random.next() % 4;
    if (victim.isPlayer) {
        victim.solid = false;
        state.summary.playerIsDead = true;
    } else {
        victim.dyingTics = static_cast<std::int16_t>(std::max(frailty.fuse - haste, 1) + kAfterglow);
    }
}

void explode(State& state, const Body& bomb, int blast) {
    const BlockRange blocks = state.map.facts().grid.blocksUnder(Box::around(bomb.place, units(blast)));
    for (std::int16_t row = blocks.firstRow; row <= blocks.lastRow; ++row) {
        forEachOccupant(state, {blocks.firstColumn, blocks.lastColumn, row, row}, [&](const Occupant& other) {
            const Vector offset = other.place - bomb.place;
            const Fixed gap = std::max(magnitude(offset.x), magnitude(offset.y)) - other.radius;
            const int damage = blast - std::max(wholeUnits(gap), 0);
            if (!other.shootable || damage <= 0 || !canSee(state, bodyOf(state, other), bomb))
                return true;
            if (Body* victim = loosen(state, other))
                hurt(state, *victim, damage, &bomb);
            return true;
        });
    }
}

} // namespace

void hurt(State& state, Body& victim, int damage, const Body* from) {
    if (!victim.shootable || victim.health <= 0)
        return;
    Player& player = state.player;
    if (victim.isPlayer && state.summary.skill == 0)
        damage >>= 1;
    if (from)
        throwBack(state, victim, damage, *from);
    if (victim.isPlayer) {
        if (const Ground ground = state.sector(victim.sector).ground; ground.endsLevel && !ground.kills)
            damage = std::min<int>(damage, victim.health - 1);
        if (player.shieldTics > 0 && damage < kDeadlyDamage / 10)
            return;
        damage = wearArmour(player, damage);
        player.health = std::max<std::int32_t>(player.health - damage, 0);
        player.hurtAt = state.now();
    }
    victim.health -= damage;
    if (victim.health <= 0)
        return kill(state, victim);
    state.summary.random.skip(1); // For whether it flinches.
    victim.frozenTics = 0;
}

void die(State& state, Body& body) {
    --body.dyingTics;
    if (body.dyingTics == 0)
        removeThing(state, {.thing = body.thing, .body = &body});
    if (body.dyingTics != kAfterglow)
        return;
    const rules::Frailty frailty = state.map.thing(body.thing).frailty;
    if (frailty.blast > 0)
        explode(state, body, frailty.blast);
    if (frailty.endsLevel)
        state.summary.exit = Exit::Normal;
}

} // namespace sw::world
