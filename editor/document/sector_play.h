// The active sector level in motion: a run that is played or watched, the trial of one line, or only its animations.
// It plays copies, so the document, its history and its camera stay as they are.
#pragma once

#include "document/game_clock.h"
#include "document/turning.h"
#include "document/workspace.h"
#include "playtest/run.h"

#include <QPointer>

namespace sw::editor {

/// A run or a trial goes on through edits, and stops with a change of document. Whatever it gives is of the scene
/// that the document last built, and lasts until the next signal. Its clock runs only while something moves.
class SectorPlay : public QObject {
    Q_OBJECT

public:
    /// Where a run's next tics come from.
    enum class Pace {
        Paused,
        Replaying,  ///< From what lies ahead, in a demo or after going back. It pauses at the end of that.
        Unattended, ///< The player does nothing.
        Controlled  ///< From the keys and the mouse. The first of them forgets what lay ahead.
    };

    explicit SectorPlay(Workspace& workspace);

    /// Null unless a run is on, though it may be paused or over.
    const playtest::Run* run() const { return run_ ? &*run_ : nullptr; }
    /// That, or else the document's run that was stopped last. It may be of an earlier scene.
    const playtest::Run* latestRun() const;
    /// The line that is on trial. There is never both a trial and a run.
    std::optional<LineId> triedLine() const { return trial_ ? std::optional(trial_->line) : std::nullopt; }
    /// The trial as it stands, or null.
    const playtest::Game* trial() const { return trial_ ? &trial_->game : nullptr; }
    /// What to draw now: of the run, or else the trial, or else the animations. Empty if the level stands still.
    std::optional<playtest::Moment> moment() const;
    /// As the moment has the player, but facing where the mouse has asked for by now. Empty without a run.
    std::optional<playtest::PlayerLook> player() const;

    Pace pace() const { return pace_; }
    bool controlled() const { return pace_ == Pace::Controlled; }
    /// Whether the run is a demo that nobody has taken over.
    bool watching() const { return watching_; }
    /// Whether there is a run, and the player has neither left the level nor died.
    bool undecided() const;
    /// Whether there is a run with a tic to come.
    bool canGoOn() const;
    bool clockRuns() const { return clock_.running(); }

    /// Runs `start` once the document's scene has caught up with its level, unless something else starts or stops.
    void whenBuilt(std::function<void()> start);
    /// Under control, from the player start unless told. If it cannot, it announces why.
    void play(const std::optional<bsp::Viewpoint>& from = {});
    /// `demo` is of the document's scene.
    void watch(playtest::Run demo);
    /// From where the run began, in the level as it is now.
    void restart();
    /// Sets the line off, and plays until the level settles. It stays so until `stop`, and an edit runs it anew.
    void tryLine(LineId line);
    void stop();

    // These need a run.
    void takeControl();
    /// Going on leaves the mouse free, and replays whatever lies ahead.
    void setPaused(bool paused);
    /// Pauses after one more tic: the next that is known, or else one from the controls.
    void step();
    /// Pauses at that tic, or at the nearest that is known.
    void seek(int tic);
    /// To some seconds before now, or before a death. Play that is under control goes on from there.
    void rewind();
    void killBosses();
    /// To the left. It shows at the next frame, and the game follows at the next tic.
    void turn(float degrees) { turning_.add(degrees); }

    /// `controls` is asked once for each tic that the player makes.
    void setControls(std::function<world::Command()> controls) { controls_ = std::move(controls); }
    /// Of the screen that shows the 3-D view. 0 says that the view is hidden, and halts the animations.
    void setDisplayRate(double hertz);

Q_SIGNALS:
    /// There is something new to draw. It comes at the display's rate.
    void advanced();
    /// A run or a trial has started, stopped, paused, gone on, ended or met an edit. `advanced` follows.
    void switched();

private:
    struct Trial {
        LineId line;
        playtest::Game before;
        playtest::Game game;
    };

    const bsp::LiveScene& scene() const { return workspace_.document().built().scene; }
    Result<playtest::Game> newGame(playtest::Scope scope, const std::optional<bsp::Viewpoint>& from = {}) const;
    void follow(Changes what);
    void followScene();
    void clear();
    void startTrial(LineId line);
    bool trialMoves() const;
    void playTic(const world::Command& command);
    void playFromControls();
    void frame(int tics);
    void advanceRun(int tics);
    void setPace(Pace pace);
    /// Brings the animations and the clock in line with all else.
    void settle();
    void announceSwitch();

    Workspace& workspace_;
    QPointer<Document> document_;
    std::function<void()> waiting_;

    std::optional<playtest::Run> run_;
    std::optional<playtest::Run> stoppedRun_;
    Pace pace_ = Pace::Paused;
    bool watching_ = false;
    std::function<world::Command()> controls_ = [] { return world::Command{}; };
    Turning turning_;
    bool turnRefused_ = false; ///< As after a teleport, or a death.

    std::optional<Trial> trial_;
    std::optional<playtest::Game> animations_;
    double displayRate_ = 0;
    GameClock clock_;
};

} // namespace sw::editor
