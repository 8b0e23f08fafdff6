#include "ui/files/picture_drop.h"

#include "document/picture_import.h"
#include "document/resource_choice.h"
#include "document/saving.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/file_drop.h"
#include "ui/files/iwad_choice.h"

#include <QDir>
#include <QImageReader>

namespace sw::ui {
namespace {

constexpr qsizetype kAddedNamesShown = 6;

bool hasPictureEnding(const QString& path) {
    return QStringList{"png", "jpg", "jpeg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<void> checkPicture(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    if (reader.format() != "png" && reader.format() != "jpeg")
        return badInput("{}: it is neither a PNG nor a JPEG", path.toStdString());
    if (reader.read().isNull())
        return badInput("{}: {}", path.toStdString(), reader.errorString().toStdString());
    return {};
}

/// Whether it has a project or a file of its own, beside which pictures can be kept.
bool findsHome(QWidget& window, editor::Workspace& workspace, const Actions& actions) {
    const auto hasHome = [&] {
        const editor::Document& document = workspace.document();
        return editor::followsProject(workspace, document) ||
               (!document.origin().sourcePath.isEmpty() && !editor::isInGame(document));
    };
    if (!hasHome() &&
        offer(&window, QMessageBox::Question, tr("Pictures are kept in a folder beside the level."),
              tr("Save the level first, so that it has a place."),
              {{QMessageBox::Save, tr("&Save…")}, {QMessageBox::Cancel, tr("Cancel")}}) == QMessageBox::Save)
        actions["file.save"].trigger();
    return hasHome();
}

/// False if it is to be left out.
bool settleClash(QWidget& window, editor::PictureImport& picture) {
    const auto answer =
        offer(&window, QMessageBox::Question, tr("There is a picture named %1 already.").arg(picture.name()),
              tr("If the new one replaces it, it shows wherever that name is used."),
              {{QMessageBox::Yes, tr("&Keep Both")},
               {QMessageBox::Apply, tr("&Replace")},
               {QMessageBox::Cancel, tr("Skip")}});
    if (answer == QMessageBox::Yes)
        picture.keepBoth();
    return answer != QMessageBox::Cancel;
}

/// Returns whether any was added.
bool addPictures(QWidget& window, editor::Workspace& workspace, const Actions& actions, QStringList paths,
                 Surface surface) {
    QStringList faults;
    const auto fails = [&](const auto& result) {
        if (!result)
            faults << toQString(result.error().message);
        return !result;
    };
    const auto tellFaults = qScopeGuard([&] {
        if (!faults.empty())
            ask(&window, QMessageBox::Warning, tr("Not every picture was added."), shortList(faults, kAddedNamesShown));
    });
    paths.removeIf([&](const QString& path) { return fails(checkPicture(path)); });
    if (paths.empty() || !findsHome(window, workspace, actions))
        return false;
    provideResources(workspace);
    editor::Document& document = workspace.document();
    const std::shared_ptr<const Assets> assets = document.origin().assets;
    if (!assets->resources()) {
        faults << tr("Pictures need the palette of an IWAD. Install Freedoom, or choose one under File › IWAD.");
        return false;
    }
    const Result<QString> folder = editor::pictureFolderFor(workspace, document);
    if (fails(folder))
        return false;
    QStringList names;
    for (const QString& path : paths) {
        Result<editor::PictureImport> picture =
            editor::PictureImport::read(path, *folder, surface, *assets->resources());
        if (!fails(picture) && (!picture->clashes() || settleClash(window, *picture)) && !fails(picture->write()))
            names << picture->name();
    }
    if (names.empty())
        return false;
    provideResources(workspace);
    workspace.changeSettings(
        [&](editor::Settings& settings) { settings.material = Material::textureNamed(names.back().toStdString()); });
    const QString done =
        surface == Surface::Flat ? tr("Added %1 to the flats in %2.") : tr("Added %1 to the textures in %2.");
    Q_EMIT workspace.announced(
        done.arg(shortList(names, kAddedNamesShown).replace('\n', ", "), QDir::toNativeSeparators(*folder)), false);
    return true;
}

} // namespace

void acceptPictures(QWidget& widget, editor::Workspace& workspace, const Actions& actions,
                    std::function<Surface()> surface, std::function<void()> added) {
    acceptFiles(widget, workspace, hasPictureEnding,
                [&, surface = std::move(surface), added = std::move(added)](const QStringList& paths) {
                    if (!workspace.document().isMaze() && addPictures(widget, workspace, actions, paths, surface()))
                        added();
                });
}

} // namespace sw::ui
