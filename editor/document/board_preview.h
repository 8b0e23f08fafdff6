// The board's own console, run on the active document, with a pointer for a finger and keys for the gyroscope.
#pragma once

#include "console/hardware.h"
#include "document/latest_result.h"
#include "document/recovery.h"
#include "document/workspace.h"
#include "formats/output_level.h"

#include <QPoint>

namespace sw::editor {

class BoardPreview : public QObject {
    Q_OBJECT

public:
    /// What the player does during a step.
    struct Hands {
        std::optional<QPoint> finger; ///< A pixel of the screen.
        QPoint tilt;                  ///< -1 to 1 each way, as on the screen.
        bool button = false;
    };

    explicit BoardPreview(Workspace& workspace);
    ~BoardPreview() override;

    /// It bakes the level only while it is active.
    void setActive(bool active);
    bool upToDate() const { return baked_.upToDate(); }
    /// Why the board cannot play the level, if so.
    const QString& obstacle() const { return obstacle_; }

    /// Starts the level afresh. A maze keeps its view from then on.
    void play(bool firstPerson);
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
    /// Nothing was touched and no pixel has changed for longer than anything on the board waits.
    bool atRest() const;

Q_SIGNALS:
    /// There is something new to step to.
    void stirred();
    void mazesChanged();

private:
    struct Board;

    void request();
    void deliver(std::string pack, const QString& obstacle);
    void stir();
    void noteMazes();

    Workspace& workspace_;
    std::unique_ptr<Board> board_;
    std::optional<Level> level_; ///< The one last requested.
    QString obstacle_;
    std::vector<UnsavedWork> mazes_;
    std::vector<Level> opened_; ///< Those that documents have taken.
    bool active_ = false;
    bool firstPerson_ = false;
    bool holdsDocument_ = false; ///< The board's pack is of the active document.
    LatestResult<std::pair<std::string, std::string>> baked_;
};

} // namespace sw::editor
