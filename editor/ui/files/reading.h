// Reads and checks levels with progress, and a way to cancel.
#pragma once

#include "formats/level_file.h"

#include <QString>

class QWidget;

namespace sw::ui {

/// What the progress dialog says.
QString readingText(const QString& path);

/// Empty if the user cancelled.
std::optional<Result<formats::LevelFile>> readLevelFile(const QString& path, QWidget* parent);

/// One for each index, or none if the user cancelled.
std::vector<Result<Level>> loadLevels(const formats::LevelFile& file, const std::vector<std::size_t>& indices,
                                      QWidget* parent);

/// The first few errors of a level, a line each. A texture that `playedWith` lacks is one.
/// Empty if the user cancelled.
std::optional<QString> errorsOf(QWidget& window, const Level& level, const std::optional<formats::MapSource>& source,
                                const std::shared_ptr<const Assets>& playedWith = {});

} // namespace sw::ui
