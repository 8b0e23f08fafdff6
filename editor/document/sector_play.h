// The active sector level in motion: a run that is played or watched, the trial of one line, or only its animations.
// It plays copies, so the document, its history and its camera stay as they are.
#pragma once

#include "document/workspace.h"
#include "playtest/run.h"

namespace sw::editor {

/// A run or a trial goes on through edits, and stops with a change of document. Whatever it gives is of the scene
/// that the document last built, and lasts until the next signal.
class SectorPlay : public QObject {
    Q_OBJECT

public:
    explicit SectorPlay(Workspace& workspace) : workspace_(workspace) {}

    /// Null unless a run is on, though it may be paused or over.
    const playtest::Run* run() const { return run_ ? &*run_ : nullptr; }
    /// The line that is on trial. There is never both a trial and a run.
    std::optional<LineId> triedLine() const { return trial_ ? std::optional(trial_->line) : std::nullopt; }
    /// The trial as it stands, or null.
    const playtest::Game* trial() const { return trial_ ? &trial_->game : nullptr; }
    /// What to draw now: of the run, or else the trial, or else the animations. Empty if the level stands still.
    std::optional<playtest::Moment> moment() const {
        if (run_)
            return run_->moment(part_);
        if (trial_)
            return playtest::Moment(trial_->before, trial_->game, part_);
        return std::nullopt;
    }

    /// Sets the line off, and plays until the level settles. It stays so until `stop`.
    void tryLine(LineId line);
    void stop();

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

    Workspace& workspace_;
    std::optional<playtest::Run> run_;
    std::optional<Trial> trial_;
    float part_ = 1; ///< How much of the last tic is shown.
};

} // namespace sw::editor
