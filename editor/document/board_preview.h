// The board's own console, run on the active level or its campaign, with a pointer for a finger and keys for the
// gyroscope.
#pragma once

#include "console/hardware.h"
#include "document/board_bake.h"
#include "document/latest_result.h"
#include "document/recovery.h"
#include "document/workspace.h"

#include <QPoint>

namespace sw::console {
struct State;
}

namespace sw::editor {

class BoardPreview : public QObject {
    Q_OBJECT

public:
    /// The buttons on the screen of a game.
    enum class Control { Pause, Map, Fire, Use, StepLeft, StepRight };

    /// What the player does during a step.
    struct Hands {
        std::optional<QPoint> finger; ///< A pixel of the screen.
        QPoint tilt;                  ///< -1 to 1 each way, as on the screen.
        bool button = false;
        bool runs = false;              ///< It tips the board further forwards.
        std::optional<Control> control; ///< A finger on it, if the screen has it, which leaves the tilt in charge.
    };

    explicit BoardPreview(Workspace& workspace);
    ~BoardPreview() override;

    /// It bakes and steps only while it is both shown and running. It runs from `play` or `resume` until `stop`.
    void setShown(bool shown);
    bool isRunning() const { return running_; }
    bool isActive() const { return running_ && shown_; }
    /// Whether the board has a pack of the active document.
    bool hasStarted() const { return holdsDocument_; }
    bool upToDate() const { return baked_.upToDate(); }
    /// Why the board cannot play the active level, if so.
    const std::string& obstacle() const { return obstacle_; }
    /// Why that level plays without the rest of its project, if so.
    const std::string& whyAlone() const { return whyAlone_; }
    /// Whether the pack has a maze.
    bool playsMazes() const;

    /// Starts the active level afresh. Mazes keep this view from then on.
    void play(bool firstPerson);
    /// What is on the screen stays, and `resume` goes on from there.
    void stop();
    void resume();
    /// As the board's reset button: the saves stay.
    void reset();

    /// Whether the board's own maze editor holds changes, which `play` and `reset` would drop. Nothing else does.
    bool hasUnsavedDraft() const;
    /// Into the board's saves.
    void saveDraft();
    /// The mazes that were edited on the board, saved there or not, and that no document has taken yet.
    const std::vector<UnsavedWork>& mazes() const { return mazes_; }
    /// Opens each of `mazes` as an unsaved document.
    void openMazes();

    /// Returns whether the frame changed.
    bool step(const Hands& hands, int milliseconds);
    const console::Frame& frame() const;
    /// Null until the first pack has been baked.
    const console::State* state() const;
    /// Nothing was touched and no pixel has changed for longer than anything on the board waits.
    bool atRest() const;

Q_SIGNALS:
    /// There is something new to step to.
    void stirred();
    void mazesChanged();
    void runningChanged();

private:
    struct Board;

    void request();
    void forgetPack();
    void deliver(const BakedPack& baked);
    void startLevel();
    void stir();
    void noteMazes();

    Workspace& workspace_;
    std::unique_ptr<Board> board_;
    std::optional<Level> level_; ///< The one last requested.
    std::optional<BoardBaker> baker_;
    std::string obstacle_;
    std::string whyAlone_;
    std::vector<UnsavedWork> mazes_;
    std::vector<Level> opened_; ///< Those that documents have taken.
    bool shown_ = false;
    bool running_ = false;
    bool firstPerson_ = false;
    bool holdsDocument_ = false; ///< The board's pack is of the active document.
    LatestResult<BakedPack> baked_;
};

} // namespace sw::editor
