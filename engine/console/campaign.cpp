// The moves of a `State` from one level of a campaign, or one round of a maze, to the next, and what is saved on the
// way.
#include "console/state.h"
#include "pack/pack_maze.h"

namespace sw::console {
namespace {

/// A maze gives the extra life as the score passes its mark. If a sector level's tally passes the mark of the next
/// maze, the life is given there instead.
bool tallyEarnsLife(const State& state) {
    if (!state.run.isCampaign || !state.pack || !state.hasWon())
        return false;
    for (auto index = static_cast<std::uint32_t>(state.entry.index); index < state.pack->levelCount(); ++index) {
        const pack::LevelView level = state.pack->level(index);
        if (level.kind() == pack::LevelKind::Maze) {
            const int mark = pack::rulesOf(level).extraLifeScore;
            return state.run.score < mark && state.score() >= mark;
        }
    }
    return false;
}

} // namespace

Progress State::savedProgress() const {
    return pack && pack->isCampaign() ? saves.progress(*pack) : Progress{};
}

void State::startCampaign(int level, int score, std::optional<int> lives) {
    run = {.isCampaign = true, .round = level + 1, .score = score, .lives = lives, .best = savedProgress().best};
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
    if (!walked)
        return run.lives.value_or(0);
    return std::min(walked->lives() + (tallyEarnsLife(*this) ? 1 : 0), kMaxLives);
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

bool State::hasNextRound() const {
    return !run.isCampaign && std::holds_alternative<MazeGame>(game) && maze.rules.risingDifficulty && hasWon();
}

void State::goToNextRound() {
    run = {.round = run.round + 1, .score = score(), .lives = lives()};
    startMaze();
}

} // namespace sw::console
