#include "document/sector_play.h"

namespace sw::editor {
namespace {

using playtest::Ending;
using playtest::Scope;

/// The level goes on for this long after a death, which may yet slide over an exit.
constexpr int kDyingTics = 2 * world::kTicsPerSecond;
constexpr int kRewoundTics = 3 * world::kTicsPerSecond;
/// Long enough to see a light blink, and a switch come back.
constexpr int kLeastTrialTics = 2 * world::kTicsPerSecond;

float playerAngle(const playtest::Run& run) {
    return run.moment().player().value_or(playtest::PlayerLook{}).angle;
}

} // namespace

SectorPlay::SectorPlay(Workspace& workspace)
    : workspace_(workspace), clock_(world::kTicsPerSecond, [this](int tics) { frame(tics); }) {
    connect(&workspace, &Workspace::changed, this, &SectorPlay::follow);
}

const playtest::Run* SectorPlay::latestRun() const {
    if (run_)
        return &*run_;
    return stoppedRun_ ? &*stoppedRun_ : nullptr;
}

std::optional<playtest::Moment> SectorPlay::moment() const {
    if (run_)
        return run_->moment(clock_.part());
    if (trial_)
        return playtest::Moment(trial_->before, trial_->game, trialMoves() ? clock_.part() : 1);
    if (animations_)
        return playtest::Moment(*animations_);
    return std::nullopt;
}

std::optional<playtest::PlayerLook> SectorPlay::player() const {
    if (!run_)
        return std::nullopt;
    std::optional<playtest::PlayerLook> look = run_->moment(clock_.part()).player();
    if (look && controlled() && undecided() && !turnRefused_)
        look->angle = normalDegrees(playerAngle(*run_) + turning_.lead(clock_.part()));
    return look;
}

bool SectorPlay::undecided() const {
    return run_ && run_->game().status().ending == Ending::None;
}

bool SectorPlay::canGoOn() const {
    if (!run_)
        return false;
    const playtest::Status status = run_->game().status();
    if (status.ending == Ending::Death)
        return run_->tic() < std::max(run_->length(), status.hurtAt + kDyingTics);
    return status.ending == Ending::None;
}

void SectorPlay::whenBuilt(std::function<void()> start) {
    if (workspace_.document().sceneUpToDate())
        start();
    else
        waiting_ = std::move(start);
}

Result<playtest::Game> SectorPlay::newGame(Scope scope, const std::optional<bsp::Viewpoint>& from) const {
    return playtest::Game::start(scene(), {.map = workspace_.document().committed().name,
                                           .skill = workspace_.settings().skill,
                                           .from = from,
                                           .scope = scope});
}

void SectorPlay::play(const std::optional<bsp::Viewpoint>& from) {
    workspace_.tool().cancel();
    whenBuilt([this, from] {
        const Result<playtest::Game> game = newGame(Scope::Everything, from);
        if (!game)
            return workspace_.document().refuse("Play", game.error().message);
        clear();
        run_.emplace(*game);
        setPace(Pace::Controlled);
    });
}

void SectorPlay::watch(playtest::Run demo) {
    clear();
    run_ = std::move(demo);
    watching_ = true;
    setPace(Pace::Replaying);
}

void SectorPlay::restart() {
    if (!watching_)
        return play(run_->game().setup().from);
    run_->seek(0);
    setPace(Pace::Replaying);
}

void SectorPlay::tryLine(LineId line) {
    whenBuilt([this, line] {
        clear();
        startTrial(line);
        announceSwitch();
    });
}

void SectorPlay::startTrial(LineId line) {
    trial_.reset();
    const Linedef* linedef = scene().level().lines().find(line);
    if (!linedef || linedef->special == 0)
        return;
    Result<playtest::Game> game = newGame(Scope::Machinery);
    if (!game)
        return workspace_.document().refuse("Try Line", game.error().message);
    game->setOff(line);
    trial_ = {line, *game, *game};
}

bool SectorPlay::trialMoves() const {
    return trial_ && (trial_->game.tic() < kLeastTrialTics || !trial_->game.movingSectors().empty());
}

void SectorPlay::stop() {
    clear();
    announceSwitch();
}

void SectorPlay::clear() {
    if (run_)
        stoppedRun_ = std::exchange(run_, std::nullopt);
    waiting_ = {};
    trial_.reset();
    pace_ = Pace::Paused;
    watching_ = false;
}

void SectorPlay::takeControl() {
    if (undecided() && !controlled())
        setPace(Pace::Controlled);
}

void SectorPlay::setPaused(bool paused) {
    if (paused)
        setPace(Pace::Paused);
    else
        setPace(run_->tic() < run_->length() ? Pace::Replaying : Pace::Unattended);
}

void SectorPlay::step() {
    if (!run_->replay() && canGoOn())
        playFromControls();
    setPace(Pace::Paused);
}

void SectorPlay::seek(int tic) {
    run_->seek(std::clamp(tic, 0, run_->length()));
    setPace(Pace::Paused);
}

void SectorPlay::rewind() {
    const playtest::Status status = run_->game().status();
    const int from = status.ending == Ending::Death ? status.hurtAt : run_->tic();
    run_->seek(std::max(from - kRewoundTics, 0));
    setPace(pace_ == Pace::Unattended ? Pace::Replaying : pace_);
}

void SectorPlay::killBosses() {
    playTic({.killsBosses = true});
    setPace(controlled() ? Pace::Controlled : Pace::Unattended);
}

void SectorPlay::playTic(const world::Command& command) {
    watching_ = false;
    run_->advance(command);
}

void SectorPlay::playFromControls() {
    world::Command command = controls_();
    command.turn = turning_.take(command.turn);
    const float before = playerAngle(*run_);
    playTic(command);
    turnRefused_ = command.turn != 0 && playerAngle(*run_) == before;
}

void SectorPlay::frame(int tics) {
    if (run_)
        return advanceRun(tics);
    for (int tic = 0; tic < tics; ++tic) {
        if (trial_) {
            trial_->before = trial_->game;
            trial_->game.advance({});
        } else if (animations_) {
            animations_->advance({});
        }
    }
    settle();
    if (tics > 0 || trial_)
        Q_EMIT advanced();
}

void SectorPlay::advanceRun(int tics) {
    const bool wasUndecided = undecided();
    for (int tic = 0; tic < tics && canGoOn(); ++tic) {
        if (pace_ == Pace::Controlled)
            playFromControls();
        else if (pace_ == Pace::Unattended)
            playTic({});
        else if (!run_->replay())
            return setPace(Pace::Paused);
    }
    if (!canGoOn() || undecided() != wasUndecided)
        setPace(pace_);
    else
        Q_EMIT advanced();
}

void SectorPlay::setPace(Pace pace) {
    pace_ = canGoOn() ? pace : Pace::Paused;
    turning_ = {};
    turnRefused_ = false;
    announceSwitch();
}

void SectorPlay::setDisplayRate(double hertz) {
    if (hertz == displayRate_)
        return;
    displayRate_ = hertz;
    settle();
}

void SectorPlay::follow(Changes what) {
    Document& document = workspace_.document();
    if (&document != document_ || (document.isMaze() && (latestRun() || trial_ || waiting_))) {
        document_ = &document;
        clear();
        stoppedRun_.reset();
        animations_.reset();
        return announceSwitch();
    }
    if (what & Change::Scene)
        followScene();
    if (what.testAnyFlags(Change::Scene | Change::Settings))
        settle();
    if (waiting_ && document.sceneUpToDate())
        std::exchange(waiting_, {})();
}

void SectorPlay::followScene() {
    if (animations_)
        animations_ = animations_->carriedInto(scene());
    if (run_) {
        run_->follow(scene());
    } else if (trial_ && trial_->game.scene().level() != scene().level()) {
        startTrial(trial_->line);
    } else if (trial_) {
        // Only the tree or the pictures are new.
        trial_->game = trial_->game.carriedInto(scene());
        trial_->before = trial_->game;
    } else {
        return;
    }
    announceSwitch();
}

void SectorPlay::settle() {
    const bool animated = workspace_.settings().animated && !workspace_.document().isMaze();
    if (!animated || run_ || trial_) {
        animations_.reset();
    } else if (!animations_) {
        if (const Result<playtest::Game> game = newGame(Scope::Looks))
            animations_ = *game;
    }
    const bool moves = pace_ != Pace::Paused || trialMoves();
    // Animations alone are not worth more than a frame for each tic.
    clock_.setFrameRate(moves ? displayRate_ : 0);
    clock_.setRunning(moves || (animated && !run_ && displayRate_ > 0));
}

void SectorPlay::announceSwitch() {
    settle();
    Q_EMIT switched();
    Q_EMIT advanced();
}

} // namespace sw::editor
