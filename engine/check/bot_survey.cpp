#include "check/bot_survey.h"

#include "pacman/playability.h"

#include <algorithm>
#include <functional>

namespace sw::check {
namespace {

constexpr int kMostGames = 200;
constexpr int kFewestGames = 5;
/// The games of a survey have about this many cells between them.
constexpr int kSurveyCells = 200'000;

/// Three minutes, and the time to walk through every cell.
std::uint32_t stallTicksOf(const Maze& maze) {
    const int walk = maze.width() * maze.height() * pacman::kCellParts / maze.rules().playerSpeed;
    return 180 * pacman::kTicksPerSecond + walk;
}

} // namespace

OwnedBot::OwnedBot(const pacman::Pacman& game, std::uint32_t seed)
    : spots_(static_cast<std::size_t>(game.width()) * game.height()),
      wave_(pacman::LeeWave::scratchSize(game.width(), game.height())),
      bot_(game, game.rules(), seed, {spots_, wave_}) {}

Result<BotSurvey> BotSurvey::of(const Maze& maze) {
    std::vector<std::uint16_t> scratch(pacman::LeeWave::scratchSize(maze.width(), maze.height()));
    pacman::LeeWave wave(maze.width(), maze.height(), scratch);
    const pacman::Playability verdict = pacman::assess(maze, wave);
    if (verdict.starts != 1)
        return refused("the maze needs one player start");
    if (verdict.pellets == 0)
        return refused("the maze has no pellets");
    if (verdict.unreachable > 0)
        return refused("the player cannot reach every pellet");
    return BotSurvey(maze);
}

void BotSurvey::playGame(const std::stop_token& stop) {
    const auto seed = static_cast<std::uint32_t>(games_ + 1);
    std::vector<std::uint16_t> scratch(pacman::Pacman::scratchSize(maze_.width(), maze_.height()));
    pacman::Pacman game(maze_, maze_.rules(), seed, scratch);
    OwnedBot bot(game, seed);
    const pacman::PacmanState& state = game.state();
    const std::uint32_t stallTicks = stallTicksOf(maze_);
    std::uint32_t ateAt = 0;
    std::vector<CellPos> caughtAt;
    while (!state.over() && state.ticks - ateAt < stallTicks) {
        if (stop.stop_requested())
            return;
        const int pellets = state.pelletsLeft;
        game.tick(bot.steer(game));
        if (state.pelletsLeft != pellets)
            ateAt = state.ticks;
        if (state.phase == pacman::Phase::Dying && state.phaseTicks == 0)
            caughtAt.push_back(state.player.cell);
    }

    ++games_;
    stalls_ += state.over() ? 0 : 1;
    totalScore_ += state.score;
    livesLost_ += static_cast<int>(caughtAt.size());
    for (const CellPos cell : caughtAt)
        ++deaths_[cell];
    if (state.phase == pacman::Phase::Won)
        winTicks_.insert(std::ranges::upper_bound(winTicks_, state.ticks), state.ticks);
}

int BotSurvey::gamesWanted() const {
    return std::clamp(kSurveyCells / (maze_.width() * maze_.height()), kFewestGames, kMostGames);
}

std::optional<int> BotSurvey::secondsToWin() const {
    if (winTicks_.empty())
        return std::nullopt;
    return static_cast<int>((winTicks_[winTicks_.size() / 2] + pacman::kTicksPerSecond / 2) / pacman::kTicksPerSecond);
}

int BotSurvey::winPercent() const {
    return (100 * wins() + games_ / 2) / games_;
}

std::vector<BotDeaths> BotSurvey::deaths() const {
    std::vector<BotDeaths> sorted;
    sorted.reserve(deaths_.size());
    for (const auto& [cell, count] : deaths_)
        sorted.push_back({cell, count});
    std::ranges::stable_sort(sorted, std::greater(), &BotDeaths::count);
    return sorted;
}

std::string BotSurvey::details() const {
    std::string words;
    if (const std::optional<int> seconds = secondsToWin())
        words = fmt::format("{}:{:02} to win · ", *seconds / 60, *seconds % 60);
    words += fmt::format("{:.1f} lives lost · {} points", static_cast<double>(livesLost_) / games_, meanScore());
    if (stalls_ > 0)
        words += fmt::format(" · {} given up", stalls_);
    return words;
}

int BotSurvey::meanScore() const {
    return static_cast<int>(totalScore_ / games_);
}

} // namespace sw::check
