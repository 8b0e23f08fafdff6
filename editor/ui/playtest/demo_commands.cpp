#include "ui/playtest/demo_commands.h"

#include "document/open_files.h"
#include "document/sector_play.h"
#include "formats/files.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/opening.h"
#include "ui/files/reading.h"
#include "ui/files/writing.h"

#include <QFileDialog>

namespace sw::ui {
namespace {

void reportDemo(QWidget& window, const Error& error) {
    report(&window, tr("The demo cannot be played."), error);
}

/// Activates the map of that name, if the active document's WAD or mod has one. False if the user cancelled, or has
/// been told of a failure.
bool turnToMap(QWidget& window, editor::Workspace& workspace, const std::string& map) {
    const editor::SharedFile wad = workspace.document().origin().wad;
    if (!wad || workspace.document().committed().name == map)
        return true;
    if (wad->find(map))
        return openLevel(window, workspace, toQString(wad->path()), map) != nullptr;
    if (wad->mod().empty())
        return true;
    const std::optional<Result<formats::LevelFile>> mod = readLevelFile(toQString(wad->mod()), &window);
    if (mod && *mod && (*mod)->find(map))
        return openLevel(window, workspace, toQString(wad->mod()), map) != nullptr;
    return mod.has_value();
}

void startDemo(QWidget& window, editor::Workspace& workspace, const QString& path, const formats::Bytes& bytes) {
    const editor::Document& document = workspace.document();
    Result<playtest::DemoRun> demo = playtest::openDemo(bytes, document.built().scene, document.committed().name);
    if (!demo)
        return workspace.commands().post(
            window, [&window, error = failure(path.toStdString(), demo).value()] { reportDemo(window, error); });
    workspace.sectorPlay().watch(std::move(demo->run));
    QStringList message{tr("Watching %1.").arg(QFileInfo(path).fileName())};
    for (const std::string& warning : demo->warnings)
        message << tr("Note that %1.").arg(toQString(warning));
    Q_EMIT workspace.announced(message.join('\n'), !demo->warnings.empty());
}

void chooseDemo(QWidget& window, editor::Workspace& workspace) {
    const QString path = QFileDialog::getOpenFileName(&window, tr("Watch Demo"), lastFolder(),
                                                      tr("Doom demos (*.lmp *.LMP);;All files (*)"));
    if (path.isEmpty())
        return;
    rememberFolderOf(path);
    watchDemo(window, workspace, path);
}

} // namespace

bool isDemoPath(const QString& path) {
    return formats::endingOf(path.toStdString()) == ".lmp";
}

void watchDemo(QWidget& window, editor::Workspace& workspace, const QString& path) {
    if (workspace.document().isMaze())
        return reportDemo(window,
                          refused("{}: this tab is a maze; open the demo's map first", path.toStdString()).value());
    const Result<formats::Bytes> bytes = formats::readFile(path.toStdString());
    if (!bytes)
        return reportDemo(window, bytes.error());
    const Result<std::string> map = playtest::mapOfDemo(*bytes, workspace.document().profile().hasEpisodes());
    if (!map)
        return reportDemo(window, failure(path.toStdString(), map).value());
    if (!turnToMap(window, workspace, *map))
        return;
    workspace.tool().cancel();
    workspace.sectorPlay().whenBuilt(
        [&window, &workspace, path, bytes = *bytes] { startDemo(window, workspace, path, bytes); });
}

void saveDemoAs(QWidget& window, editor::Workspace& workspace, const Result<playtest::SavedDemo>& demo) {
    const QString failed = tr("The run cannot be saved as a demo.");
    if (!demo)
        return report(&window, failed, demo.error());
    QString filter;
    const QString path =
        chooseOutput(&window, tr("Save as Demo"), fileNameOf(workspace.document()), {tr("Doom demo (*.lmp)")}, filter);
    if (path.isEmpty())
        return;
    const editor::Write write = [file = path.toStdString(), saved = *demo](const std::stop_token& stop) {
        return formats::writeFile(file, saved.bytes, stop).map([&] { return saved.warnings; });
    };
    const auto job = [&](const editor::WriteRunner& run) { return run(write); };
    if (const std::optional<formats::Warnings> warnings = writeOrReport(window, tr("Saving the demo…"), failed, job))
        announceWritten(workspace, tr("Saved %1.").arg(QFileInfo(path).fileName()), *warnings);
}

void addDemoActions(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    const auto hasRun = [&workspace] { return workspace.sectorPlay().latestRun() != nullptr; };
    actions.add(Menu::Play, {.id = "play.watch-demo",
                             .text = tr("&Watch Demo…"),
                             .run = [&window, &workspace] { chooseDemo(window, workspace); },
                             .levels = Levels::Sectors});
    actions.add(Menu::Play, {.id = "play.save-demo",
                             .text = tr("&Save Run as Demo…"),
                             .run =
                                 [&window, &workspace] {
                                     saveDemoAs(window, workspace,
                                                playtest::saveDemo(*workspace.sectorPlay().latestRun()));
                                 },
                             .enabled = hasRun,
                             .levels = Levels::Sectors});
}

} // namespace sw::ui
