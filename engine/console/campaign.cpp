// The moves of a `State` from one level of a campaign to the next, and what is saved on the way.
#include "console/state.h"

namespace sw::console {

Progress State::savedProgress() const {
    return pack && pack->isCampaign() ? saves.progress(*pack) : Progress{};
}

void State::startCampaign(int level, int score, std::optional<int> lives) {
    run = {.isCampaign = true, .score = score, .lives = lives, .best = savedProgress().best};
    entry = {Entry::Kind::Packed, level};
    loadMaze(entry);
    start();
}

int State::score() const {
    int ofLevel = 0;
    if (const MazeGame* played = std::get_if<MazeGame>(&game))
        ofLevel = played->state().score;
    else if (const SectorGame* walked = std::get_if<SectorGame>(&game))
        ofLevel = walked->tally().total();
    return std::min(run.score + ofLevel, kHighestScore);
}

int State::lives() const {
    if (const MazeGame* played = std::get_if<MazeGame>(&game))
        return played->state().lives;
    const SectorGame* walked = std::get_if<SectorGame>(&game);
    return walked ? walked->lives() : run.lives.value_or(0);
}

bool State::hasWon() const {
    if (const MazeGame* played = std::get_if<MazeGame>(&game))
        return played->state().phase == pacman::Phase::Won;
    const SectorGame* walked = std::get_if<SectorGame>(&game);
    return walked && walked->exited();
}

bool State::isLastLevel() const {
    return !pack || entry.index + 1 >= static_cast<int>(pack->levelCount());
}

void State::endLevel() {
    bool saved = keepScore();
    if (run.isCampaign && hasWon() && pack) {
        const Progress next = isLastLevel() ? Progress{.best = std::max(run.best, score())}
                                            : Progress{entry.index + 1, score(), lives(), run.best};
        saved = saves.save(*pack, next) && saved;
    }
    afterSave(saved, Screen::Result);
}

void State::goToNextLevel() {
    if (!isLastLevel())
        return startCampaign(entry.index + 1, score(), lives());
    run.score = score();
    run.lives = lives();
    game.emplace<std::monostate>();
    go(Screen::Ending);
}

} // namespace sw::console
