#include "ui/files/reading.h"

#include "check/check.h"
#include "formats/wad/node_source.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"

#include <QFileInfo>

namespace sw::ui {

QString readingText(const QString& path) {
    return tr("Reading %1…").arg(QFileInfo(path).fileName());
}

std::optional<Result<formats::LevelFile>> readLevelFile(const QString& path, QWidget* parent) {
    return readWithProgress(parent, readingText(path), [path] { return formats::LevelFile::open(path.toStdString()); });
}

std::vector<Result<Level>> loadLevels(const formats::LevelFile& file, const std::vector<std::size_t>& indices,
                                      QWidget* parent) {
    return readWithProgress(parent, tr("Opening %1…").arg(QFileInfo(toQString(file.path())).fileName()), indices.size(),
                            [file, indices](std::size_t step) { return file.load(indices[step]); });
}

std::optional<QString> errorsOf(QWidget& window, const Level& level, const std::optional<formats::MapSource>& source,
                                const std::shared_ptr<const Assets>& playedWith) {
    const auto found =
        readWithProgress(&window, tr("Checking the level…"), [level, source, playedWith](const std::stop_token& stop) {
            return check::findProblems(level, {playedWith ? playedWith->resources() : nullptr, true, true},
                                       check::Scope::All, stop, formats::nodeSourceOf(source));
        });
    if (!found)
        return std::nullopt;
    QStringList errors;
    for (const check::Problem& problem : *found)
        if (problem.severity == check::Severity::Error)
            errors << "• " + toQString(problem.message);
    return shortList(errors, 8);
}

} // namespace sw::ui
