#include "solve/model/play.h"

namespace sw::solve {

std::optional<Play> Play::start(const world::Map& map, int skill) {
    Play play(map);
    world::State state = play.state();
    if (!world::start(state, {.skill = skill - 1}))
        return std::nullopt;
    return play;
}

void Play::advance(const world::Command& command) {
    if (hasExited())
        return;
    world::State now = state();
    world::advance(now, command);
    commands_.push_back(command);
}

void Play::rewind(const Play& earlier, int wanted) {
    const std::vector<world::Command> played = std::move(commands_);
    *this = earlier;
    while (tic() < wanted)
        advance(played[tic()]);
}

} // namespace sw::solve
