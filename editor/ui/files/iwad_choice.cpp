#include "ui/files/iwad_choice.h"

#include "document/resource_choice.h"
#include "document/resource_watch.h"
#include "document/saving.h"
#include "formats/level_file.h"
#include "formats/wad/iwads.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>

namespace sw::ui {
namespace {

using editor::kNoIwad;

template <class Read>
auto readTextures(const Read& read) {
    return readWithProgress(QApplication::activeWindow(), tr("Reading textures…"), read);
}

void tellLeftOut(editor::Workspace& workspace, const editor::StackRequest& request, const editor::StackRead& read) {
    if (!read.iwadFault.empty() && toQString(request.choice.iwad) == editor::usualIwad())
        editor::setUsualIwad({});
    // Later, since opening a document clears the notice.
    workspace.commands().post(workspace, [&workspace, read] { editor::announceLeftOut(workspace, read); });
}

/// Null if the user cancelled.
std::shared_ptr<const Assets> assetsFor(editor::Workspace& workspace, const editor::StackRequest& request) {
    for (const auto& open : workspace.documents())
        if (request.file && open->origin().wad == request.file && open->resources() &&
            formats::gameOf(open->committed()) == request.game)
            return open->origin().assets;
    const auto read = readTextures([request] { return editor::readStack(request); });
    if (!read)
        return nullptr;
    tellLeftOut(workspace, request, *read);
    return read->assets;
}

void chooseIwad(editor::Workspace& workspace, const QString& choice) {
    editor::setUsualIwad(choice);
    for (const auto& document : workspace.documents())
        document->setResources(std::make_shared<Assets>());
    provideResources(workspace);
    if (!editor::choiceOf(workspace, workspace.document()).iwad.empty())
        Q_EMIT workspace.announced(tr("This level has an IWAD of its own. See Project › Resources."), false);
}

void browseForIwad(QWidget& window, editor::Workspace& workspace) {
    const QString path = QFileDialog::getOpenFileName(&window, tr("Choose IWAD"), {}, tr("IWADs (*.wad *.WAD)"));
    if (path.isEmpty())
        return;
    const auto read = readTextures([path] { return formats::resourcesFor(nullptr, {}, {path.toStdString()}); });
    if (read && *read)
        chooseIwad(workspace, path);
    else if (read)
        report(&window, tr("This file cannot serve as the IWAD."), read->error());
}

void fillIwadMenu(QMenu& menu, QWidget& window, editor::Workspace& workspace) {
    menu.clear();
    const QString chosen = editor::usualIwad();
    const auto offer = [&](const QString& text, const QString& choice) {
        addChoice(menu, text, choice == chosen, [&workspace, choice] { chooseIwad(workspace, choice); });
    };
    QStringList paths;
    for (const formats::Iwad& iwad : formats::findIwads())
        paths << toQString(iwad.path);
    offer(paths.empty() ? tr("Automatic (none is installed)") : tr("Automatic"), {});
    if (!chosen.isEmpty() && chosen != kNoIwad && !paths.contains(chosen))
        paths << chosen;
    for (const QString& path : paths)
        offer(fileAndFolder(path), path);
    offer(tr("None"), kNoIwad);
    menu.addSeparator();
    menu.addAction(tr("Choose…"), &menu, [&window, &workspace] { browseForIwad(window, workspace); });
}

} // namespace

void addIwadChoice(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    QMenu* menu = actions.addListMenu(Menu::File, tr("&IWAD"), Levels::Sectors);
    menu->setObjectName("iwads");
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, &window, &workspace] { fillIwadMenu(*menu, window, workspace); });
}

std::shared_ptr<const Assets> resourcesOfMap(editor::Workspace& workspace,
                                             const std::shared_ptr<const formats::LevelFile>& wad, const Level& level) {
    return assetsFor(workspace,
                     editor::stackRequestFor(workspace, wad ? toQString(wad->path()) : QString(), wad, level));
}

void provideResources(editor::Workspace& workspace) {
    editor::Document& document = workspace.document();
    if (document.isMaze())
        return;
    const editor::StackRequest request = editor::stackRequestOf(workspace, document);
    if (!document.resources()) {
        if (auto assets = assetsFor(workspace, request); assets && assets->resources())
            document.setResources(std::move(assets));
        return;
    }
    const auto read =
        readTextures([request, shown = document.origin().assets] { return editor::rereadStack(request, *shown); });
    if (read && *read) {
        editor::replaceAssets(workspace, document, (*read)->assets);
        tellLeftOut(workspace, request, **read);
    }
}

QString usualIwadOf(const editor::Document& document) {
    if (const QString chosen = editor::usualIwad(); !chosen.isEmpty())
        return chosen == kNoIwad ? QString() : chosen;
    if (editor::isInGame(document))
        return document.origin().savePath;
    return toQString(
        formats::iwadFor(formats::gameOf(document.committed()), formats::findIwads()).value_or(formats::Iwad{}).path);
}

QString iwadOf(const editor::Workspace& workspace, const editor::Document& document) {
    const QString told = toQString(editor::choiceOf(workspace, document).iwad);
    return QFileInfo::exists(told) ? told : usualIwadOf(document);
}

} // namespace sw::ui
