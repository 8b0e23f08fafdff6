// The prefabs that the user can stamp: the built-in ones, and the `.level` files in the user's prefab folder.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

#include <QString>

#include <stop_token>

namespace sw::editor {

struct Prefab {
    QString title;
    QString path; ///< Empty for a built-in one.
    Result<SectorLevel> level;
};

QString prefabFolder();

/// The user's own by their names, and then the built-in ones. A file that cannot be read is listed with its error.
std::vector<Prefab> loadPrefabs(const std::stop_token& stop = {});

/// Where a prefab of this name is kept. Refuses a name that not every system allows for a file.
Result<QString> prefabPath(const QString& name);
/// Replaces what is at the path, and makes its folder if need be.
Result<void> savePrefab(const SectorLevel& clip, const QString& path, const std::stop_token& stop = {});

} // namespace sw::editor
