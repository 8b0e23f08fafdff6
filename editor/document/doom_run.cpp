#include "document/doom_run.h"

#include "document/open_files.h"
#include "document/play_stack.h"
#include "document/saving.h"
#include "edit/properties.h"
#include "formats/files.h"
#include "formats/wad/wad_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sw::editor {
namespace {

constexpr qsizetype kEngineBytesKept = 4096;
constexpr qsizetype kEngineLinesShown = 8;

/// The numbers that follow -warp. None for a name that no game has.
QStringList warpTo(const std::string& map) {
    const QRegularExpression slot("^(?|E([1-9])M([1-9])|MAP0([1-9])|MAP([1-9][0-9]))$");
    return slot.match(QString::fromStdString(map)).capturedTexts().mid(1);
}

/// An engine starts only those maps that its game has.
Result<std::string> slotFor(const std::string& name, const formats::ResourceFile& game) {
    const std::span<const formats::WadMap> maps = game.wad->maps();
    if (!warpTo(name).empty() && std::ranges::count(maps, name, &formats::WadMap::name) > 0)
        return name;
    const auto first = std::ranges::find_if(maps, [](const formats::WadMap& map) { return !warpTo(map.name).empty(); });
    if (first == maps.end())
        return refused("{} has no map, so it is no game's IWAD", game.path);
    return first->name;
}

/// `maps` are the unsaved ones of the level's WAD, if it has one. The level is written even if it is unchanged, so that
/// it gets the nodes that it lacks.
Result<formats::Warnings> writeCopy(const formats::OutputLevel& output, std::vector<formats::ReplacedMap> maps,
                                    const std::string& path, const std::stop_token& stop) {
    // Without its pictures, which the engine gets from the stack.
    if (!output.source)
        return formats::writeLevels(std::array{formats::OutputLevel{output.level}}, path, formats::Backup::No, stop);
    // A map that is not yet drawn must not keep another from being played.
    std::erase_if(maps, [&](const formats::ReplacedMap& map) {
        return map.level.name == output.level.name || map.level.asSectors().lines().empty();
    });
    const formats::LevelFile& wad = output.source->file;
    maps.push_back({.index = wad.find(output.level.name).value_or(formats::ReplacedMap::kAdded),
                    .level = output.level,
                    .source = output.source});
    return formats::writeWadWith(wad, maps, path, formats::Backup::No, stop);
}

QStringList linesOf(const QByteArray& printed) {
    QStringList lines = QString::fromUtf8(printed).split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines.last(std::min(lines.size(), kEngineLinesShown));
}

} // namespace

Result<SectorLevel> startingAtCamera(const Document& document) {
    const EditingCamera& camera = document.camera();
    const Point at = Point::nearest(std::round(camera.position.x), std::round(camera.position.y));
    const Sector* sector = document.sectors().sectors().find(document.sectors().sectorAt(at));
    if (!sector || sector->ceiling - sector->floor < doom::kPlayerHeight)
        return refused("the camera is not in a room where a player can stand");
    // Doom would round down to an eighth of a turn.
    const int degrees = static_cast<int>(std::lround(camera.angle / 45) % 8 + 8) % 8 * 45;
    return edit::placeThing(document.sectors(), {.at = at, .angle = degrees, .type = doom::kPlayerStart});
}

DoomRun::DoomRun(std::function<void(const Failure&)> failed) : failed_(std::move(failed)) {
    process_.setStandardInputFile(QProcess::nullDevice());
    QObject::connect(&process_, &QProcess::readyReadStandardOutput,
                     [this] { output_ = (output_ + process_.readAllStandardOutput()).right(kEngineBytesKept); });
    QObject::connect(&process_, &QProcess::readyReadStandardError,
                     [this] { errors_ = (errors_ + process_.readAllStandardError()).right(kEngineBytesKept); });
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

Result<formats::Warnings> DoomRun::start(const Workspace& workspace, const SectorLevel& level, Launch launch,
                                         const WriteRunner& run) {
    if (!folder_.isValid())
        return badInput("no temporary folder can be made: {}", folder_.errorString().toStdString());
    const Document& document = workspace.document();
    const auto wad = document.origin().wad;
    const std::string iwad = launch.iwad.toStdString();
    // Engines tell games apart by the names of their IWADs.
    const bool ownGame = wad && formats::sameFile(wad->path(), iwad);
    const QString copy = folder_.filePath(ownGame ? QFileInfo(launch.iwad).fileName() : "playtest.wad");
    formats::OutputLevel output = outputOf(document);
    output.level.content = level;
    Result<formats::Warnings> written = run([&, maps = unsavedMaps(workspace, document)](const std::stop_token& stop) {
        return formats::ResourceFile::open(iwad)
            .and_then(std::bind_front(slotFor, output.level.name))
            .and_then([&](const std::string& slot) {
                output.level.name = slot;
                return stackForPlay(launch, output, ownGame ? QString() : copy, folder_.filePath("pictures.wad"), stop);
            })
            .and_then([&] { return writeCopy(output, maps, copy.toStdString(), stop); });
    });
    if (!written)
        return written;

    slot_ = output.level.name;
    if (ownGame)
        launch.iwad = copy;
    launch.warp = warpTo(slot_);
    process_.setWorkingDirectory(folder_.path());
    process_.start(launch.engine, argumentsOf(launch, level));
    return written;
}

void DoomRun::finish(const QString& fault) {
    folder_.remove();
    if (fault.isEmpty())
        return;
    const QString ending = QString("%1 %2.").arg(QFileInfo(process_.program()).fileName(), fault);
    // Engines print their fatal message last. After a crash, the last line is of no account.
    QStringList errors = linesOf(errors_);
    if (errors.empty() || process_.exitStatus() == QProcess::CrashExit)
        return failed_({ending, (errors.empty() ? linesOf(output_) : errors).join('\n')});
    const QString fatal = errors.takeLast();
    failed_({fatal, (ending + "\n\n" + errors.join('\n')).trimmed()});
}

} // namespace sw::editor
