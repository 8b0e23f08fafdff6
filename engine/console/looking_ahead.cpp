#include "console/looking_ahead.h"

#include "world/fit.h"
#include "world/gun.h"
#include "world/path.h"

namespace sw::console {
namespace {

world::Path pathAhead(const world::State& state, world::Fixed range, world::Path::Seeks seeks) {
    const world::Body& player = *state.playerBody();
    return {state, player.place, player.place + world::towards(player.angle, range), seeks};
}

} // namespace

bool facesTarget(const world::State& state) {
    for (const world::Crossing& crossing : pathAhead(state, world::kBulletRange, world::Path::Seeks::LinesAndTargets)) {
        if (crossing.line == world::kNone) {
            if (crossing.thing == state.playerBody()->thing)
                continue;
            return state.map.thing(crossing.thing).frailty.endsLevel;
        }
        const world::Line line = state.map.line(crossing.line);
        const rules::Triggers ways =
            state.isLive(line) ? state.map.trigger(line.trigger).action.byPlayer : rules::Triggers{};
        if (ways.shot)
            return true;
        const bool isInReach = world::times(world::kBulletRange, crossing.part) <= world::units(rules::kUseRange);
        const world::Heights opening = world::openingOf(state, line);
        if ((ways.use && isInReach) || opening.ceiling <= opening.floor || line.blocksUseAndShots)
            return false;
    }
    return false;
}

bool facesMovingDoor(const world::State& state) {
    for (const world::Crossing& crossing : pathAhead(state, world::units(rules::kUseRange), world::Path::Seeks::Lines))
        if (const world::Line line = state.map.line(crossing.line); state.isLive(line))
            return line.back != world::kNone && state.sector(line.back).ceilingBusy;
    return false;
}

} // namespace sw::console
