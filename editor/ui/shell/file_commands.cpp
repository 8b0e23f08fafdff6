#include "ui/shell/file_commands.h"

#include "document/targets.h"
#include "project/project_file.h"
#include "ui/board/export_dialog.h"
#include "ui/board/flash_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/convert_command.h"
#include "ui/files/export_command.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/file_drop.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/maze_reading.h"
#include "ui/files/opening.h"
#include "ui/files/picture_supply.h"
#include "ui/files/recent_files.h"
#include "ui/files/recovery_offer.h"
#include "ui/files/wad_maps.h"
#include "ui/playtest/demo_commands.h"
#include "ui/project/project_commands.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QMenu>

namespace sw::ui {

using editor::Document;
using formats::LevelFile;

FileCommands::FileCommands(QWidget& window, editor::Workspace& workspace, Actions& actions)
    : window_(window), workspace_(workspace), saving_(window, workspace), autosave_(workspace) {
    actions.add(Menu::File, {.id = "file.new",
                             .text = tr("&New Level"),
                             .keys = "Ctrl+N",
                             .run =
                                 [this] {
                                     workspace_.create(editor::newSectorLevel());
                                     workspace_.setTool(workspace_.tool("rectangle"));
                                 },
                             .icon = "new"});
    actions.add(Menu::File, {.id = "file.new-map",
                             .text = tr("New Doom Map…"),
                             .keys = "Ctrl+Alt+N",
                             .run = [this] { newMap(window_, workspace_, false); },
                             .icon = "maps"});
    actions.add(Menu::File, {.id = "file.new-maze",
                             .text = tr("New &Maze"),
                             .keys = "Ctrl+Shift+N",
                             .run = [this] { workspace_.create(Maze::walled().withRules(MazeRules::fullArcade())); },
                             .icon = "maze"});
    actions.add(Menu::File, {.id = "file.open",
                             .text = tr("&Open…"),
                             .keys = "Ctrl+O",
                             .run = [this] { chooseAndOpen(); },
                             .icon = "open"});
    actions.add(Menu::File, {"file.open-folder", tr("Open &Folder…"), {}, [this] {
                                 if (const QString path = chooseFolder(&window_, tr("Open Folder")); !path.isEmpty())
                                     open(path);
                             }});
    addRecentFiles(actions.menu(Menu::File), [this](const QString& path) { open(path); });
    addMapActions(window, workspace, actions);
    addConvertActions(window, workspace, actions);
    addMeaningsAction(window, workspace, actions);
    actions.separate(Menu::File);
    actions.add(Menu::File, {.id = "file.save",
                             .text = tr("&Save"),
                             .keys = "Ctrl+S",
                             .run = [this] { saving_.save(workspace_.document(), false); },
                             .icon = "save"});
    actions.add(Menu::File, {"file.save-as", tr("Save &As…"), "Ctrl+Shift+S",
                             [this] { saving_.save(workspace_.document(), true); }});
    actions.add(Menu::File, {.id = "file.export",
                             .text = tr("&Export…"),
                             .keys = "Ctrl+E",
                             .run = [this] { chooseAndExport(window_, workspace_, exportFilter_); },
                             .icon = "export"});
    addBoardExport(window, workspace, actions);
    actions.add(Menu::File, {"file.read-board", tr("Rea&d from Board…"), {}, [this] { readFromBoard(); }});
    actions.separate(Menu::File);
    addIwadChoice(window, workspace, actions);
    supplyPictures(workspace, *this);
    actions.separate(Menu::File);
    actions.add(Menu::File, {"file.close", tr("&Close"), "Ctrl+W", [this] { close(workspace_.document()); }});
    actions.add(Menu::File, {"file.quit", tr("&Quit"), "Ctrl+Q", [this] { window_.close(); }});

    window.setAcceptDrops(true);
    qApp->installEventFilter(this);
    connect(qApp, &QGuiApplication::commitDataRequest, this, [this] { autosave_.flush(); });
}

bool FileCommands::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FileOpen) {
        openLater({static_cast<QFileOpenEvent*>(event)->url().toLocalFile()});
        return true;
    }
    const QStringList paths = watched == &window_ ? acceptedFilesOf(*event) : QStringList();
    if (event->type() == QEvent::Drop)
        openLater(paths);
    return !paths.empty();
}

void FileCommands::openLater(const QStringList& paths) {
    for (const QString& path : paths)
        workspace_.commands().post(*this, [this, path] { workspace_.commands().run([&] { open(path); }); });
}

void FileCommands::chooseAndOpen() {
    for (const QString& path : chooseInputs(&window_, tr("Open")))
        open(path);
}

void FileCommands::open(const QString& path) {
    if (project::isProjectPath(path.toStdString()))
        openProject(window_, workspace_, path);
    else if (isDemoPath(path))
        watchDemo(window_, workspace_, path);
    else
        openFile(window_, workspace_, path);
}

void FileCommands::readFromBoard() {
    std::optional<formats::Bytes> flash = readBoard(&window_);
    if (!flash)
        return;
    if (const Result<LevelFile> file = LevelFile::parse("The board", std::move(*flash)))
        openFromBoard(window_, workspace_, *file);
    else
        report(&window_, tr("There is nothing to open."), file.error());
}

void FileCommands::close(Document& document) {
    if (saving_.mayDiscard(document))
        workspace_.close(document);
}

bool FileCommands::mayQuit() {
    for (const auto& document : workspace_.documents())
        if (!saving_.mayDiscard(*document))
            return false;
    autosave_.discardAll();
    return true;
}

bool FileCommands::recover() {
    return offerRecovery(window_, workspace_, autosave_);
}

} // namespace sw::ui
