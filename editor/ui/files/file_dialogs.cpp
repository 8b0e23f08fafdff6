#include "ui/files/file_dialogs.h"

#include "document/saving.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace sw::ui {
namespace {

constexpr auto kFolderKey = "files/folder";

/// "wad", from "Doom WAD (*.wad)".
QString suffixOf(const QString& filter) {
    return filter.section("*.", 1).chopped(1);
}

} // namespace

QString lastFolder() {
    const QString folder = QSettings().value(kFolderKey).toString();
    return QFileInfo(folder).isDir() ? folder : QString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(kFolderKey, QFileInfo(path).absolutePath());
}

QStringList chooseInputs(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileNames(
        parent, title, lastFolder(),
        tr("Levels and projects (*.swproject *.level *.wad *.WAD *.pk3 *.PK3 *.ipk3 "
           "*.pke *.zip *.bin *.hex *.lay *.txt *.tmx *.tmj *.csv);;Mazes (*.lay *.txt *.tmx *.tmj *.json *.csv *.tsv "
           "*.png *.c *.h *.cpp *.hpp *.ino);;All files (*)"));
}

QString chooseFolder(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title, lastFolder());
}

QString chooseOutput(QWidget* parent, const QString& title, QString name, const QStringList& filters, QString& filter,
                     const std::function<bool(const QString&)>& addsTo) {
    // The last folder may be that of an installed IWAD.
    const QString folder = lastFolder().isEmpty() ? QDir::currentPath() : lastFolder();
    QFileDialog dialog(parent, title, editor::isWritable(folder) ? folder : QDir::homePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, addsTo != nullptr);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.contains(filter) ? filter : filters.front());
    dialog.setDefaultSuffix(suffixOf(dialog.selectedNameFilter()));
    dialog.selectFile(name.replace('/', '-') + '.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& chosen) { dialog.setDefaultSuffix(suffixOf(chosen)); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    if (filters.size() > 1)
        filter = dialog.selectedNameFilter();
    const QString path = dialog.selectedFiles().front();
    rememberFolderOf(path);
    const bool kept =
        addsTo && QFileInfo::exists(path) && !addsTo(path) &&
        ask(parent, QMessageBox::Warning, tr("“%1” is there already. Replace it?").arg(QFileInfo(path).fileName()), {},
            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes;
    return kept ? QString() : path;
}

QString fileAndFolder(const QString& path) {
    return QString("%1  ·  %2").arg(QFileInfo(path).fileName(), QFileInfo(path).path());
}

void addChoice(QMenu& menu, QString text, bool current, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text.replace('&', "&&"), &menu, choose);
    action->setCheckable(true);
    action->setChecked(current);
}

} // namespace sw::ui
