#include "ui/files/recent_files.h"

#include "formats/archive/zip_paths.h"
#include "ui/common/text.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace sw::ui {
namespace {

constexpr auto kKey = "files/recent";
constexpr int kMostFiles = 10;

QStringList recentFiles() {
    QStringList paths = QSettings().value(kKey).toStringList();
    paths.removeAll(QString());
    return paths.mid(0, kMostFiles);
}

void fill(QMenu& menu, const std::function<void(const QString&)>& open) {
    menu.clear();
    const QStringList paths = recentFiles();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString folder =
            menu.fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideMiddle, 320);
        QString text = QString("%1  ·  %2").arg(file.fileName(), file.exists() ? folder : tr("missing"));
        menu.addAction(text.replace('&', "&&"), &menu, [open, path] { open(path); })->setEnabled(file.exists());
    }
    menu.addSeparator();
    menu.addAction(paths.empty() ? tr("No Recent Files") : tr("&Clear List"), &menu, [] { QSettings().remove(kKey); })
        ->setEnabled(!paths.empty());
}

} // namespace

void rememberFile(const QString& path) {
    const QString absolute = QFileInfo(toQString(formats::fileOnDisk(path.toStdString()))).absoluteFilePath();
    QStringList paths = recentFiles();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    QSettings().setValue(kKey, paths.mid(0, kMostFiles));
}

void addRecentFiles(QMenu& parent, const std::function<void(const QString&)>& open) {
    QMenu* menu = parent.addMenu(tr("Open &Recent"));
    menu->setObjectName("recent-files");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, open] { fill(*menu, open); });
}

} // namespace sw::ui
