// The programs that play a level: which are installed, what each can play, and what it must be told.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

#include <QStringList>

namespace sw::formats {
class Wad;
}

namespace sw::editor {

/// The paths of the well-known engines on PATH and in the games folders.
QStringList findDoomEngines();

/// `chosen`, unless it is empty or is known not to play the level's game and format. Otherwise the first of `installed`
/// that does, and of those one that has the level's port. The error says what would.
Result<QString> engineFor(const SectorLevel& level, const QString& chosen, const QStringList& installed);

struct PlaySettings {
    int skill = 3; ///< From 1 to 5.
    bool monsters = true;
    QStringList extraArguments;
};

struct Launch {
    QString engine;
    QString iwad;
    QString file; ///< Empty where the IWAD itself has the level.
    QStringList warp;
    PlaySettings settings;
};

/// `wad` is the one that the level is a map of, or null.
QStringList argumentsOf(const Launch& launch, const SectorLevel& level, const formats::Wad* wad);

} // namespace sw::editor
