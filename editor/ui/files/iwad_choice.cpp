#include "ui/files/iwad_choice.h"

#include "formats/assets/resource_stack.h"
#include "formats/level_file.h"
#include "formats/overwriting.h"
#include "formats/wad/iwads.h"
#include "formats/wad/wad.h"
#include "level/resources.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace sw::ui {
namespace {

/// A path, `kNoIwad`, or empty for the one that suits each map.
constexpr auto kIwadKey = "doom/iwad";
constexpr auto kNoIwad = "none";

QString chosenIwad() {
    return QSettings().value(kIwadKey).toString();
}

/// Empty if the user cancelled.
auto readIwad(const std::shared_ptr<const formats::LevelFile>& wad, const std::string& game, const QString& chosen) {
    return readWithProgress(QApplication::activeWindow(), tr("Reading textures…"),
                            [=] { return formats::resourcesFor(wad.get(), game, {chosen.toStdString()}); });
}

void chooseIwad(editor::Workspace& workspace, const QString& choice) {
    QSettings().setValue(kIwadKey, choice);
    for (const auto& document : workspace.documents())
        document->setResources(std::make_shared<Assets>());
    provideResources(workspace);
}

void browseForIwad(QWidget& window, editor::Workspace& workspace) {
    const QString path = QFileDialog::getOpenFileName(&window, tr("Choose IWAD"), {}, tr("IWADs (*.wad *.WAD)"));
    if (path.isEmpty())
        return;
    const auto read = readIwad(nullptr, {}, path);
    if (read && *read)
        chooseIwad(workspace, path);
    else if (read)
        report(&window, tr("This file cannot serve as the IWAD."), read->error());
}

void fillIwadMenu(QMenu& menu, QWidget& window, editor::Workspace& workspace) {
    menu.clear();
    const QString chosen = chosenIwad();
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
    QMenu* menu = actions.menu(Menu::File).addMenu(tr("&IWAD"));
    menu->setObjectName("iwads");
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, &window, &workspace] { fillIwadMenu(*menu, window, workspace); });
}

std::shared_ptr<const Assets> resourcesOfMap(editor::Workspace& workspace,
                                             const std::shared_ptr<const formats::LevelFile>& wad, const Level& level) {
    const std::string game = formats::gameOf(level);
    const QString chosen = chosenIwad();
    if (chosen == kNoIwad)
        return std::make_shared<Assets>();
    for (const auto& open : workspace.documents())
        if (wad && open->origin().wad == wad && open->resources() && formats::gameOf(open->committed()) == game)
            return open->origin().assets;
    auto read = readIwad(wad, game, chosen);
    if (read && !*read && !chosen.isEmpty()) {
        QSettings().remove(kIwadKey);
        const QString message = tr("%1\nThe IWAD is chosen automatically again.").arg(toQString(read->error().message));
        // Later, since opening a document clears the notice.
        workspace.commands().post(workspace, [&workspace, message] { Q_EMIT workspace.announced(message, true); });
        read = readIwad(wad, game, {});
    }
    return read ? read->value_or(std::make_shared<const Assets>()) : nullptr;
}

void provideResources(editor::Workspace& workspace) {
    editor::Document& document = workspace.document();
    if (document.resources() || document.isMaze())
        return;
    auto assets = resourcesOfMap(workspace, document.origin().wad, document.committed());
    if (assets && assets->resources())
        document.setResources(std::move(assets));
}

QString iwadOf(const editor::Document& document) {
    if (const QString chosen = chosenIwad(); !chosen.isEmpty())
        return chosen == kNoIwad ? QString() : chosen;
    const auto& own = document.origin().wad;
    if (own && own->wad()->isGame())
        return document.origin().savePath;
    // A map that was saved out of a game is still shown with that game's pictures.
    if (const Resources* shown = document.resources(); shown && formats::holdsGame(shown->files.front()))
        return toQString(shown->files.front());
    return toQString(
        formats::iwadFor(formats::gameOf(document.committed()), formats::findIwads()).value_or(formats::Iwad{}).path);
}

} // namespace sw::ui
