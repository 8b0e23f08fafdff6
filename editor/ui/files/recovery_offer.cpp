#include "ui/files/recovery_offer.h"

#include "document/open_files.h"
#include "document/recovery.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/reading.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

constexpr qsizetype kRecoveriesListed = 12;

/// Ties the work to its file again. If its WAD is gone, or its place is open already, Save will ask for a name.
editor::Origin recoveredOrigin(QWidget& window, editor::Workspace& workspace, const editor::UnsavedWork& work) {
    const editor::Origin& old = work.origin;
    editor::Origin unnamed{old.title, {}, old.sourcePath};
    const editor::Document* holder = editor::documentAt(workspace, old.savePath);
    if (!work.inWad)
        return holder ? unnamed : old;

    auto wad = holder ? holder->origin().wad : nullptr;
    if (!holder) {
        const auto read =
            readWithProgress(&window, readingText(old.savePath), [path = old.savePath.toStdString(), mod = work.mod] {
                return formats::LevelFile::openWad(path, mod);
            });
        // A new map of a mod has had no file yet.
        if (read && *read && (!(*read)->levels().empty() || (!old.map && QFileInfo::exists(toQString(work.mod)))))
            wad = std::make_shared<const formats::LevelFile>(**read);
    }
    if (!wad)
        return unnamed;
    const std::string& name = work.level.name;
    const std::optional<std::size_t> map = editor::placeOfMap(*wad, name, old.map);
    for (const auto& open : workspace.documents())
        if (open->origin().wad == wad && open->origin().map == map && open->committed().name == name)
            return unnamed;
    const auto assets = resourcesOfMap(workspace, wad, work.level);
    editor::Origin origin = editor::originIn(wad, map, name, assets ? assets : old.assets);
    origin.fingerprint = old.fingerprint;
    return origin;
}

} // namespace

bool offerRecovery(QWidget& window, editor::Workspace& workspace, editor::Autosave& autosave) {
    std::vector<std::pair<std::shared_ptr<editor::RecoveryFile>, editor::UnsavedWork>> found;
    QStringList titles;
    QStringList damage;
    const auto files = editor::RecoveryFile::abandoned();
    const auto read = [files](std::size_t index) { return std::pair(files[index], files[index]->read()); };
    for (const auto& [file, work] : readWithProgress(&window, tr("Reading unsaved work…"), files.size(), read)) {
        if (work) {
            const QString time = QLocale().toString(QFileInfo(file->path()).lastModified(), QLocale::ShortFormat);
            titles << QString("• %1 (%2)").arg(work->origin.title, time);
            found.emplace_back(file, *work);
        } else {
            damage << toQString(work.error().message);
        }
    }
    if (!damage.empty())
        ask(&window, QMessageBox::Warning,
            tr("Some unsaved work cannot be recovered. These files stay until you mend or delete them."),
            shortList(damage, kRecoveriesListed));
    if (found.empty())
        return false;

    const auto answer =
        offer(&window, QMessageBox::Question, tr("Sectorwright ended before this work was saved. Recover it?"),
              shortList(titles, kRecoveriesListed),
              {{QMessageBox::Yes, tr("&Recover")},
               {QMessageBox::Discard, tr("&Discard")},
               {QMessageBox::Cancel, tr("Ask &Next Time")}});
    for (const auto& [file, work] : found) {
        if (answer == QMessageBox::Discard)
            file->discard();
        if (answer != QMessageBox::Yes)
            continue;
        editor::Document& document = workspace.open(work.level, recoveredOrigin(window, workspace, work));
        document.markUnsaved();
        autosave.adopt(document, file);
    }
    return answer == QMessageBox::Yes;
}

} // namespace sw::ui
