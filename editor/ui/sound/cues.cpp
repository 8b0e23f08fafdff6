#include "ui/sound/cues.h"

namespace sw::ui {

std::vector<Cue> cuesBetween(const pacman::PacmanState& before, const pacman::PacmanState& after) {
    const auto entered = [&](pacman::Phase phase) { return after.phase == phase && before.phase != phase; };
    std::vector<Cue> cues;
    if (entered(pacman::Phase::Won))
        cues.push_back(Cue::Won);
    else if (after.frightTicks > before.frightTicks)
        cues.push_back(Cue::PowerPellet);
    else if (after.pelletsLeft < before.pelletsLeft)
        cues.push_back(after.pelletsLeft % 2 == 0 ? Cue::PelletDown : Cue::PelletUp);

    if (after.ghostsEaten > before.ghostsEaten)
        cues.push_back(Cue::GhostEaten);
    if (after.fruit.eaten > before.fruit.eaten)
        cues.push_back(Cue::Fruit);
    if (after.lives > before.lives)
        cues.push_back(Cue::ExtraLife);
    if (entered(pacman::Phase::Dying))
        cues.push_back(Cue::Caught);
    return cues;
}

} // namespace sw::ui
