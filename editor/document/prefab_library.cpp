#include "document/prefab_library.h"

#include "formats/files.h"
#include "formats/level_file.h"
#include "formats/prefab_files.h"
#include "formats/text/level_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw::editor {
namespace {

constexpr int kLongestPrefabName = 60;

/// "spiral-stairs" becomes "Spiral stairs".
QString titleOfPrefab(std::string_view name) {
    QString title = QString::fromStdString(std::string(name)).replace('-', ' ');
    title.front() = title.front().toUpper();
    return title;
}

Result<SectorLevel> readPrefab(const QString& path) {
    return formats::LevelFile::open(QFile::encodeName(path).toStdString())
        .and_then([](const formats::LevelFile& file) { return file.load(0); })
        .map(&Level::asSectors);
}

} // namespace

QString prefabFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sectorwright/prefabs";
}

std::vector<Prefab> loadPrefabs(const std::stop_token& stop) {
    std::vector<Prefab> prefabs;
    for (const QFileInfo& file :
         QDir(prefabFolder()).entryInfoList({"*.level"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
        if (!stop.stop_requested())
            prefabs.push_back({file.completeBaseName(), file.filePath(), readPrefab(file.filePath())});
    for (const std::string_view name : formats::builtInPrefabNames())
        prefabs.push_back({titleOfPrefab(name), {}, formats::builtInPrefab(name)});
    return prefabs;
}

Result<QString> prefabPath(const QString& name) {
    const QString trimmed = name.trimmed();
    if (trimmed.isEmpty() || trimmed.size() > kLongestPrefabName)
        return badInput("a prefab's name has from 1 to {} characters", kLongestPrefabName);
    if (trimmed.contains(QRegularExpression(R"(^\.|[/\\:*?"<>|\x00-\x1f])")))
        return badInput(
            R"(a prefab's name is that of its file, so it cannot start with a dot or hold / \ : * ? " < > |)");
    return QString(prefabFolder() + '/' + trimmed + ".level");
}

Result<void> savePrefab(const SectorLevel& clip, const QString& path, const std::stop_token& stop) {
    QDir().mkpath(QFileInfo(path).path());
    return formats::levelText({clip}).and_then(
        [&](const std::string& text) { return formats::writeFile(QFile::encodeName(path).toStdString(), text, stop); });
}

} // namespace sw::editor
