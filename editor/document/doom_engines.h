// The programs that play a level: which are installed, what each can play, and what it must be told.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"
#include "project/project.h"

#include <QStringList>

namespace sw::editor {

/// The paths of the well-known engines on PATH and in the games folders.
QStringList findDoomEngines();

/// `chosen`, unless it is empty or is known not to play the level's game and format. Otherwise the first of `installed`
/// that does, and of those one that has the level's port. The error says what would.
Result<QString> engineFor(const SectorLevel& level, const QString& chosen, const QStringList& installed);

/// Whether it takes zips, folders and PNGs. A program that is not known does, if the level's port does.
bool loadsArchives(const QString& engine, const SectorLevel& level);

struct Launch {
    QString engine;
    QString iwad;
    QStringList files;     ///< Over the IWAD, in order.
    bool hasPatch = false; ///< Those files hold a DEHACKED lump.
    bool hasComplevel = false;
    QStringList warp;
    project::TestSettings settings;
};

QStringList argumentsOf(const Launch& launch, const SectorLevel& level);

} // namespace sw::editor
