#include "document/doom_run.h"

#include "document/open_files.h"
#include "document/saving.h"
#include "edit/properties.h"
#include "formats/files.h"
#include "formats/wad/resource_reader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw::editor {
namespace {

constexpr qsizetype kEngineBytesKept = 4096;
constexpr qsizetype kEngineLinesShown = 8;

/// The numbers that follow -warp. None if a game of this kind has no such map.
QStringList warpTo(const std::string& map, bool episodes) {
    const QRegularExpression slot(episodes ? "^E([1-9])M([1-9])$" : "^MAP(?|0([1-9])|([1-9][0-9]))$");
    return slot.match(QString::fromStdString(map)).capturedTexts().mid(1);
}

/// `maps` are the unsaved ones of `wad`, which may be null.
Result<formats::Warnings> writeCopy(const formats::LevelFile* wad, std::vector<formats::ReplacedMap> maps,
                                    const Level& level, const std::string& path, const std::stop_token& stop) {
    if (!wad)
        return formats::writeLevels(std::array{formats::OutputLevel{level}}, path, formats::Backup::No, stop);
    // A map that is not yet drawn must not keep another from being played.
    std::erase_if(maps, [&](const formats::ReplacedMap& map) {
        return map.level.name == level.name || map.level.asSectors().lines().empty();
    });
    maps.push_back({wad->find(level.name).value_or(formats::ReplacedMap::kAdded), level});
    return formats::writeWadWith(*wad, maps, path, formats::Backup::No, stop);
}

} // namespace

QStringList findDoomEngines() {
    QStringList found;
    for (const char* name :
         {"dsda-doom", "chocolate-doom", "crispy-doom", "woof", "prboom-plus", "gzdoom", "eternity", "odamex"}) {
        QString path = QStandardPaths::findExecutable(name);
        if (path.isEmpty())
            path = QStandardPaths::findExecutable(name, {"/usr/local/games", "/usr/games"});
        if (!path.isEmpty())
            found << path;
    }
    return found;
}

Result<SectorLevel> startingAtCamera(const Document& document) {
    const world::Walker& camera = document.camera();
    const Point at = Point::nearest(std::round(camera.position.x), std::round(camera.position.y));
    const Sector* sector = document.sectors().sectors().find(document.sectors().sectorAt(at));
    if (!sector || sector->ceiling - sector->floor < doom::kPlayerHeight)
        return refused("the camera is not in a room where a player can stand");
    // Doom would round down to an eighth of a turn.
    const int degrees = static_cast<int>(std::lround(camera.angle / 45) % 8 + 8) % 8 * 45;
    return edit::placeThing(document.sectors(), {.at = at, .angle = degrees, .type = doom::kPlayerStart});
}

DoomRun::DoomRun(std::function<void(const QString&)> failed) : failed_(std::move(failed)) {
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    QObject::connect(&process_, &QProcess::readyRead,
                     [this] { output_ = (output_ + process_.readAll()).right(kEngineBytesKept); });
    QObject::connect(&process_, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(QObject::tr("cannot be started: %1").arg(process_.errorString()));
    });
    QObject::connect(&process_, &QProcess::finished, [this](int status, QProcess::ExitStatus how) {
        if (how == QProcess::CrashExit)
            finish(QObject::tr("crashed"));
        else
            finish(status == 0 ? QString() : QObject::tr("ended with status %1").arg(status));
    });
}

DoomRun::~DoomRun() {
    process_.disconnect();
    process_.kill();
    process_.waitForFinished();
}

Result<formats::Warnings> DoomRun::start(const Workspace& workspace, const SectorLevel& level, const QString& engine,
                                         const QString& iwad, const WriteRunner& run) {
    if (!folder_.isValid())
        return badInput("no temporary folder can be made: {}", folder_.errorString().toStdString());
    const Document& document = workspace.document();
    const auto wad = document.origin().wad;
    // Engines tell games apart by the names of their IWADs.
    const bool ownGame = wad && formats::sameFile(wad->path(), iwad.toStdString());
    const QString copy = folder_.filePath(ownGame ? QFileInfo(iwad).fileName() : "playtest.wad");
    std::string name = document.committed().name;
    bool episodes = false;
    Result<formats::Warnings> written = run([&, maps = unsavedMaps(workspace, document)](const std::stop_token& stop) {
        return formats::ResourceFile::open(iwad.toStdString()).and_then([&](const formats::ResourceFile& game) {
            episodes = game.wad->find("E1M1") != nullptr;
            if (warpTo(name, episodes).empty())
                name = episodes ? "E1M1" : "MAP01";
            return writeCopy(wad.get(), maps, {level, name}, copy.toStdString(), stop);
        });
    });
    if (!written)
        return written;

    // These two find a PWAD's sprites and flats only if it is merged, and would show their errors in a window.
    const bool strict = QFileInfo(engine).fileName().contains(QRegularExpression("^(chocolate|crispy)-"));
    QStringList arguments{"-iwad", ownGame ? copy : iwad};
    if (!ownGame)
        arguments << (strict ? "-merge" : "-file") << copy;
    if (strict)
        arguments << "-nogui";
    process_.setWorkingDirectory(folder_.path());
    process_.start(engine, arguments << "-warp" << warpTo(name, episodes));
    return written;
}

void DoomRun::finish(const QString& fault) {
    folder_.remove();
    if (fault.isEmpty())
        return;
    const QStringList lines = QString::fromUtf8(output_).split('\n', Qt::SkipEmptyParts);
    const QString last = lines.last(std::min(lines.size(), kEngineLinesShown)).join('\n');
    failed_(QString("%1 %2.\n\n%3").arg(QFileInfo(process_.program()).fileName(), fault, last).trimmed());
}

} // namespace sw::editor
