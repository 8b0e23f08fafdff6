// Plays a document in a real Doom engine, on a temporary copy of its file.
#pragma once

#include "document/doom_engines.h"
#include "document/saving.h"
#include "document/workspace.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sw::editor {

/// The document's level with the player's start moved to the camera.
Result<SectorLevel> startingAtCamera(const Document& document);

/// One run. Destroying it stops the engine. The copy goes when the engine ends.
class DoomRun {
public:
    struct Failure {
        QString cause;  ///< The engine's own fatal message, or else how it ended.
        QString detail; ///< How it ended, and the last that it printed before.
    };

    /// `failed` is called if the engine does not start, or ends badly.
    explicit DoomRun(std::function<void(const Failure&)> failed);
    ~DoomRun();

    /// Plays `level` in place of the active document's, with all else that its WAD holds or would be saved with.
    /// The IWAD may be that WAD itself. Of `launch`, the files and the warp are filled in here.
    Result<formats::Warnings> start(const Workspace& workspace, const SectorLevel& level, Launch launch,
                                    const WriteRunner& run);
    /// The name of the map that it is played as, which is the game's first if the game has none of its own name.
    const std::string& slot() const { return slot_; }

private:
    void finish(const QString& fault);

    std::function<void(const Failure&)> failed_;
    QTemporaryDir folder_;
    std::string slot_;
    QByteArray output_;
    QByteArray errors_;
    QProcess process_;
};

} // namespace sw::editor
