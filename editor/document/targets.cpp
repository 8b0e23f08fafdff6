#include "document/targets.h"

#include "document/open_files.h"
#include "document/open_project.h"
#include "document/perform.h"
#include "formats/profile_files.h"
#include "level/target.h"

#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace sw::editor {
namespace {

constexpr auto kNewLevelsKey = "targets/new";

/// Each is empty unless it is told.
struct ToldNames {
    std::string game;
    std::string port;

    bool operator==(const ToldNames&) const = default;
};

QString targetKeyOf(const std::string& path) {
    const QString canonical = QFileInfo(QString::fromStdString(path)).canonicalFilePath();
    return "targets/" + QString::fromLatin1(QUrl::toPercentEncoding(canonical));
}

ToldNames storedTarget(const QString& key) {
    const QStringList names = QSettings().value(key).toStringList();
    return {names.value(0).toStdString(), names.value(1).toStdString()};
}

void storeTarget(const QString& key, const ToldNames& names) {
    if (names == ToldNames())
        QSettings().remove(key);
    else
        QSettings().setValue(key, QStringList{QString::fromStdString(names.game), QString::fromStdString(names.port)});
}

/// A choice whose profile has since gone leaves the level guessed.
SectorLevel withStoredTarget(const SectorLevel& level, const ToldNames& names, std::string_view mapName) {
    if (names == ToldNames())
        return level;
    return withTold(level, formats::installedProfiles(), names.game, names.port, {mapName}).value_or(level);
}

void tellProject(Workspace& workspace, const std::string& game, const std::string& port) {
    const Result<void> changed = withTold(workspace.document().sectors(), formats::installedProfiles(), game, port)
                                     .and_then([&](const SectorLevel& level) {
                                         return workspace.project().change([&](project::Project& project) {
                                             // Another game may bring another port.
                                             if (!game.empty())
                                                 project.game = game;
                                             if (!port.empty() || !project.port.empty())
                                                 project.port = level.profile().choice.port;
                                         });
                                     });
    if (changed)
        Q_EMIT workspace.announced(QObject::tr("This is the project's choice now, for all its levels."), false);
    else
        Q_EMIT workspace.announced(QString::fromStdString(changed.error().message), true);
}

} // namespace

void tellTarget(Workspace& workspace, const std::string& game, const std::string& port) {
    Document& document = workspace.document();
    workspace.tool().cancel();
    if (workspace.project().holds(document.origin().sourcePath))
        return tellProject(workspace, game, port);
    if (perform(document, operations::SetTarget{game, port}))
        rememberForNewLevels(document.profile().choice.game, document.profile().choice.port);
}

void rememberForNewLevels(const std::string& game, const std::string& port) {
    storeTarget(kNewLevelsKey, {game, port});
}

SectorLevel newSectorLevel() {
    const ToldNames names = storedTarget(kNewLevelsKey);
    Records records;
    if (!names.game.empty() && formats::installedProfiles().hasGame(names.game) &&
        !formats::installedProfiles().settings({names.game}).has("formats", "doom"))
        records.dialect = std::make_shared<const Dialect>(Dialect{.format = MapFormat::Hexen});
    return withStoredTarget(SectorLevel(std::move(records)), names, {});
}

Level withRememberedTarget(Level map, const formats::LevelFile& wad) {
    for (const std::string& path : {wad.path(), homeOf(wad)})
        if (map.sectorLevel() && QFileInfo::exists(QString::fromStdString(path)))
            map.content = withStoredTarget(*map.sectorLevel(), storedTarget(targetKeyOf(path)), map.name);
    return map;
}

void shareTarget(const Workspace& workspace, const Document& map) {
    const Target& target = map.sectors().dialect().target;
    const ToldNames names{target.gameTold ? target.game : "", target.portTold ? target.port : ""};
    const std::string home = homeOf(*map.origin().wad);
    if (const QString key = targetKeyOf(home); storedTarget(key) != names)
        storeTarget(key, names);
    for (const auto& other : workspace.documents())
        if (other->origin().wad && homeOf(*other->origin().wad) == home &&
            !workspace.project().holds(other->origin().sourcePath) && other->sectors().dialect().target != target)
            other->commit(std::string(operations::SetTarget::kNames.label),
                          withGuess(withTargetOf(other->sectors(), map.sectors()), formats::installedProfiles(),
                                    {other->committed().name, map.profile().choice.game}));
}

} // namespace sw::editor
