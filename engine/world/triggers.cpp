#include "world/triggers.h"

#include "world/command.h"
#include "world/specials.h"

namespace sw::world {
namespace {

using Way = bool rules::Triggers::*;

/// A switch that works again springs back after this.
constexpr int kSwitchTics = kTicsPerSecond;

bool unlocks(State& state, const rules::Lock& lock, const Body* body) {
    if (!body || lock.keys() == 0)
        return true;
    if (!body->isPlayer)
        return false;
    if (lock.opensWith(state.player.keys))
        return true;
    state.player.lockedOutAt = state.now();
    state.player.lockedOutBy = lock;
    return false;
}

bool fire(State& state, Index index, Trigger trigger, Way way, Body* body, bool fromBehind) {
    rules::Action& action = trigger.action;
    TriggerState& memory = state.triggers[index];
    if (memory.usedUp || !unlocks(state, action.lock, body))
        return false;
    if (memory.turnedRound)
        action.amount = -action.amount;
    Cause cause{.line = trigger.line, .fromBehind = fromBehind, .body = body};
    if (trigger.line != kNone) {
        const Line line = state.map.line(trigger.line);
        cause.front = line.front;
        cause.back = line.back;
    }
    const bool took = perform(state, action, cause);
    if (took && action.manner.alternates && !action.manner.isPushed)
        memory.turnedRound = !memory.turnedRound;

    // In Doom, a line that is crossed or shot is used up even if what it would move is busy.
    if (!took && !(state.follows(Engine::Doom) && way != &rules::Triggers::use))
        return false;
    memory.usedUp = !action.repeats;
    if (way != &rules::Triggers::cross && !action.manner.isPushed)
        memory.switchedAt = static_cast<std::uint32_t>(state.now());
    return took;
}

void fireIfMeant(State& state, Body& body, const Line& line, Way way, bool fromBehind) {
    if (!state.isLive(line))
        return;
    Trigger trigger = state.map.trigger(line.trigger);
    trigger.line = line.index;
    const rules::Action& action = trigger.action;
    const bool isMeant = (body.isPlayer ? action.byPlayer : action.byMonster).*way;
    const bool isOverlooked =
        way == &rules::Triggers::cross && action.manner.crossedSinceMbf21 && !state.follows(Engine::Mbf21);
    if (isMeant && !isOverlooked)
        fire(state, line.trigger, trigger, way, &body, fromBehind);
}

} // namespace

void crossLine(State& state, Body& body, const Line& line, bool fromBehind) {
    fireIfMeant(state, body, line, &rules::Triggers::cross, fromBehind);
}

void bumpLine(State& state, Body& body, const Line& line, bool fromBehind) {
    if (body.isPlayer && state.map.facts().hexenSpecials)
        fireIfMeant(state, body, line, &rules::Triggers::bump, fromBehind);
}

void useLine(State& state, Body& body, const Line& line) {
    fireIfMeant(state, body, line, &rules::Triggers::use, false);
}

void shootLine(State& state, Body& body, const Line& line) {
    fireIfMeant(state, body, line, &rules::Triggers::shot, false);
}

bool setOff(State& state, Index trigger, Body* body) {
    const Trigger wanted = state.map.trigger(trigger);
    const bool isCrossed = wanted.action.byPlayer.cross || wanted.action.byMonster.cross;
    return fire(state, trigger, wanted, isCrossed ? &rules::Triggers::cross : &rules::Triggers::use, body, false);
}

int switchedAt(const State& state, const Line& line) {
    if (line.trigger == kNone)
        return 0;
    const TriggerState memory = state.triggers[line.trigger];
    const auto tic = static_cast<int>(memory.switchedAt);
    return memory.usedUp || state.now() - tic < kSwitchTics ? tic : 0;
}

} // namespace sw::world
