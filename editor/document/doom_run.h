// Plays a document in a real Doom engine, on a temporary copy of its file.
#pragma once

#include "document/saving.h"
#include "document/workspace.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sw::editor {

/// The paths of the well-known engines on PATH and in the games folders.
QStringList findDoomEngines();

/// The document's level with the player's start moved to the camera.
Result<SectorLevel> startingAtCamera(const Document& document);

/// One run. Destroying it stops the engine. The copy goes when the engine ends.
class DoomRun {
public:
    /// `failed` is told why the engine did not start or ended badly, with the last that it printed.
    explicit DoomRun(std::function<void(const QString&)> failed);
    ~DoomRun();

    /// Plays `level` in place of the active document's, with all else that its WAD holds or would be saved with.
    /// `iwad` may be that WAD itself.
    Result<formats::Warnings> start(const Workspace& workspace, const SectorLevel& level, const QString& engine,
                                    const QString& iwad, const WriteRunner& run);

private:
    void finish(const QString& fault);

    std::function<void(const QString&)> failed_;
    QTemporaryDir folder_;
    QByteArray output_;
    QProcess process_;
};

} // namespace sw::editor
