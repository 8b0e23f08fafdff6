#include "world/world.h"

#include "common/doom.h"
#include "world/damage.h"
#include "world/door_specials.h"
#include "world/forces.h"
#include "world/lights.h"
#include "world/motion.h"
#include "world/movers.h"
#include "world/player.h"
#include "world/things.h"
#include "world/triggers.h"

namespace sw::world {
namespace {

bool isOnSkill(const State& state, std::uint8_t skills) {
    return (skills >> state.summary.skill & 1) != 0;
}

/// The player is the last of these. Those before are voodoo dolls.
void addPlayerBody(State& state, Index thing, Place at) {
    Body body{.thing = thing,
              .place = at.place,
              .angle = at.angle,
              .radius = units(doom::kPlayerRadius),
              .height = units(doom::kPlayerHeight),
              .sector = state.map.sectorAt(at.place),
              .health = kFullHealth,
              .isPlayer = true,
              .solid = true,
              .shootable = true};
    body.room = state.heights(body.sector);
    body.z = body.room.floor;
    if (addBody(state, body))
        state.player.body = state.bodies.size() - 1;
}

void placeThings(State& state, const Options& options) {
    Index lastStart = kNone;
    for (Index index = 0; options.from && index < state.fates.size(); ++index)
        if (const Thing thing = state.map.thing(index); thing.role == Role::Start && isOnSkill(state, thing.skills))
            lastStart = index;

    const bool hasPlayer = options.scope == Scope::Everything;
    for (Index index = 0; index < state.fates.size(); ++index) {
        const Thing thing = state.map.thing(index);
        if (!isOnSkill(state, thing.skills))
            continue;
        // Each thing takes a random number, and one more if it is animated. The engine is told to leave monsters out.
        if (thing.role != Role::Monster)
            state.summary.random.skip(thing.animated && thing.role != Role::Start ? 2 : 1);
        if (thing.role != Role::Start)
            state.fates[index] = Fate::Placed;
        else if (hasPlayer)
            addPlayerBody(state, index, index == lastStart ? *options.from : Place{thing.place, thing.angle});
        state.summary.allPickups += thing.role == Role::Pickup ? 1 : 0;
    }
    if (hasPlayer && options.from && lastStart == kNone)
        addPlayerBody(state, kNone, *options.from);
}

void startSectors(State& state) {
    for (Index sector = 0; sector < state.map.facts().capacity.sectors; ++sector) {
        const rules::SectorTraits traits = state.map.sector(sector).traits;
        state.summary.allSecrets += traits.secret ? 1 : 0;
        startLight(state, sector, traits.lighting);
        if (traits.door != rules::TimedDoor::None && state.summary.scope != Scope::Looks)
            startTimedDoor(state, sector, traits.door);
    }
}

bool awaitsDeath(const State& state, Index trigger) {
    return !state.triggers[trigger].usedUp && isOnSkill(state, state.map.trigger(trigger).deathSkills);
}

void killBosses(State& state) {
    for (Index trigger = 0; trigger < state.triggers.size(); ++trigger) {
        if (!awaitsDeath(state, trigger))
            continue;
        setOff(state, trigger, nullptr);
        state.triggers[trigger].usedUp = true;
    }
}

} // namespace

bool start(State& state, const Options& options) {
    state.clear();
    state.summary.skill = static_cast<std::uint8_t>(std::clamp(options.skill, 0, rules::kSkills - 1));
    state.summary.scope = options.scope;
    state.summary.random = state.follows(Engine::Doom) ? Random::dooms() : Random::booms(options.seed);
    state.player = newPlayer(state.map.facts().engine);
    placeThings(state, options);
    startSectors(state);
    startForces(state);
    if (state.playerBody())
        placeEyes(state);
    return state.playerBody() || options.scope != Scope::Everything;
}

void advance(State& state, const Command& command) {
    if (state.summary.exit != Exit::None)
        return;
    if (command.killsBosses)
        killBosses(state);
    if (state.playerBody())
        playCommand(state, command);
    for (Index index = state.summary.firstBody; index != kNone; index = state.bodies[index].next) {
        Body& body = state.bodies[index];
        if (body.gone)
            continue;
        moveBody(state, body);
        if (body.dyingTics > 0)
            die(state, body);
    }
    runLights(state);
    runForces(state);
    runMovers(state);
    ++state.summary.tic;
}

bool hasBosses(const State& state) {
    for (Index trigger = 0; trigger < state.triggers.size(); ++trigger)
        if (awaitsDeath(state, trigger))
            return true;
    return false;
}

} // namespace sw::world
