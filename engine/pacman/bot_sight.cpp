#include "pacman/bot_sight.h"

namespace sw::pacman {
namespace {

SeenGhost::Look seenLookOf(const Ghost& ghost, const PacmanState& state) {
    using enum SeenGhost::Look;
    if (ghost.mode == GhostMode::Frightened)
        return state.frightTicks > kFlashTicks ? Blue : Flashing;
    return ghost.mode == GhostMode::Eaten ? Eyes : Hunting;
}

} // namespace

BotSight sightOf(const Pacman& game) {
    const PacmanState& state = game.state();
    BotSight sight{.playing = state.phase == Phase::Playing,
                   .player = state.player,
                   .underPlayer = game.at(state.player.cell.column, state.player.cell.row)};
    if (state.fruit.shown())
        sight.fruit = state.fruit.cell;
    for (const Ghost& ghost : game.ghosts())
        sight.ghosts[sight.ghostCount++] = {ghost, seenLookOf(ghost, state)};
    return sight;
}

} // namespace sw::pacman
