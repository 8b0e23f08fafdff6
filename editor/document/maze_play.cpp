#include "document/maze_play.h"

#include "check/check.h"

#include <QRandomGenerator>

namespace sw::editor {
namespace {

constexpr int kTicksBetweenRounds = 2 * pacman::kTicksPerSecond;

} // namespace

MazePlay::MazePlay(Workspace& workspace)
    : workspace_(workspace), clock_(pacman::kTicksPerSecond, [this](int ticks) { catchUp(ticks); }) {
    connect(&workspace, &Workspace::changed, this, [this](Changes what) {
        if (what.testAnyFlags(Change::Level | Change::Document))
            stop();
    });
}

EditingCamera MazePlay::camera() const {
    return {.position = pacman::placeOf(*game_, game_->state().player), .angle = swing_.angle};
}

void MazePlay::start(Player player) {
    player_ = player;
    workspace_.tool().cancel();
    Document& document = workspace_.document();
    if (const check::Problems problems = check::findProblems(document.committed()); check::hasErrors(problems))
        return document.refuse("Play", problems.front().message);
    startRound(document.maze().rules(), {});
    setPaused(false);
}

void MazePlay::startRound(const MazeRules& rules, pacman::Carried carried) {
    const Maze& maze = workspace_.document().maze();
    scratch_.resize(pacman::Pacman::scratchSize(maze.width(), maze.height()));
    game_.emplace(maze, rules, QRandomGenerator::global()->generate(), scratch_, carried);
    input_.reset();
    swing_ = pacman::Swing::behind(game_->state());
    restTicks_ = 0;
}

bool MazePlay::leadsOn() const {
    return game_ && game_->state().phase == pacman::Phase::Won && game_->rules().risingDifficulty;
}

void MazePlay::startNextRound() {
    const pacman::PacmanState& won = game_->state();
    MazeRules rules = workspace_.document().maze().rules();
    rules.lives = static_cast<std::uint8_t>(won.lives);
    startRound(rules, {won.round + 1, won.totalScore()});
}

void MazePlay::stop() {
    if (!game_)
        return;
    game_.reset();
    setPaused(true);
}

void MazePlay::setPaused(bool paused) {
    clock_.setRunning(!paused && undecided());
    Q_EMIT switched();
    Q_EMIT advanced();
}

void MazePlay::step() {
    if (!undecided())
        return;
    const pacman::Phase phase = game_->state().phase;
    const int speed = phase == pacman::Phase::Playing ? game_->rules().playerSpeed : 0;
    for (int parts = 0; parts < pacman::kCellParts && game_->state().phase == phase; parts += speed)
        tick();
    // Nothing moves until the next step, so the view must not be left halfway round.
    swing_ = pacman::Swing::behind(game_->state());
    setPaused(true);
}

void MazePlay::tick() {
    if (leadsOn()) {
        ++restTicks_;
        if (restTicks_ == kTicksBetweenRounds)
            return startNextRound();
    }
    game_->tick(takeInput());
    swing_.follow(game_->state(), workspace_.settings().chaseCamera);
}

void MazePlay::steer(pacman::Direction way) {
    input_ = way;
    if (botPlays()) {
        player_ = Player::Person;
        Q_EMIT switched();
        Q_EMIT advanced();
    }
}

std::optional<pacman::Direction> MazePlay::takeInput() {
    if (!botPlays())
        return std::exchange(input_, std::nullopt);
    // Each round has a bot of its own.
    if (game_->state().ticks == 0)
        bot_.emplace(*game_, QRandomGenerator::global()->generate());
    return bot_->steer(*game_);
}

void MazePlay::catchUp(int ticks) {
    for (int done = 0; done < ticks; ++done)
        tick();
    if (!undecided())
        setPaused(true);
    else if (ticks > 0)
        Q_EMIT advanced();
}

} // namespace sw::editor
