#include "ui/project/setup_form.h"

#include "document/stored_keys.h"
#include "formats/assets/lump_stack.h"
#include "formats/profile_files.h"
#include "formats/wad/iwads.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/file_drop.h"
#include "ui/files/reading.h"

#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace sw::ui {
namespace {

QComboBox* namedChoice(const QString& name, const QString& title) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

/// One that the box lacks is added as it is, so that a name from a profile that is not installed is not lost.
void selectName(QComboBox& box, const QString& name) {
    if (!name.isEmpty() && box.findData(name) < 0)
        box.addItem(name, name);
    box.setCurrentIndex(std::max(0, box.findData(name)));
}

std::string nameIn(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

} // namespace

SetupForm::SetupForm(QFormLayout& form, const Setup& setup, SetupGuesses guesses)
    : QObject(&form), guesses_(std::move(guesses)), resources_(editor::toQStrings(setup.choice.resources)),
      game_(namedChoice("setup.game", tr("Game"))), port_(namedChoice("setup.port", tr("Port"))),
      iwad_(namedChoice("setup.iwad", tr("IWAD"))), list_(new QListWidget) {
    if (!guesses_.game.isEmpty())
        game_->addItem(guesses_.game, QString());
    for (const profile::Library::Item& game : formats::installedProfiles().games())
        game_->addItem(toQString(game.title), toQString(game.name));
    selectName(*game_, toQString(setup.game));
    listPorts(toQString(setup.port));
    selectName(*port_, toQString(setup.port));
    connect(game_, &QComboBox::currentIndexChanged, this, [this] { listPorts(port_->currentData().toString()); });

    form.addRow(tr("&Game"), game_);
    form.addRow(tr("&Port"), port_);
    form.addRow(tr("IWAD"), makeIwadRow(setup.choice.iwad));
    form.addRow(tr("Resources"), makeResourceRow());
    showResources(0);
}

Setup SetupForm::value() const {
    return {nameIn(*game_), nameIn(*port_), {nameIn(*iwad_), editor::toStdStrings(resources_)}};
}

bool SetupForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QStringList paths = acceptedFilesOf(*event);
    // Later, for the program that they come from waits until the drop returns.
    if (!paths.empty() && event->type() == QEvent::Drop)
        QMetaObject::invokeMethod(this, [this, paths] { addResources(paths); }, Qt::QueuedConnection);
    return !paths.empty();
}

QLayout* SetupForm::makeIwadRow(const std::string& iwad) {
    iwad_->addItem(guesses_.iwad, QString());
    for (const formats::Iwad& installed : formats::findIwads())
        iwad_->addItem(fileAndFolder(toQString(installed.path)), toQString(installed.path));
    chooseIwad(toQString(iwad));
    const auto browse = [this] {
        const QString path =
            QFileDialog::getOpenFileName(iwad_->window(), tr("Choose IWAD"), lastFolder(), tr("IWADs (*.wad *.WAD)"));
        if (path.isEmpty())
            return;
        const auto read = readWithProgress(iwad_->window(), readingText(path),
                                           [path] { return formats::resourcesFor(nullptr, {}, {path.toStdString()}); });
        if (read && *read)
            chooseIwad(path);
        else if (read)
            report(iwad_->window(), tr("This file cannot serve as the IWAD."), read->error());
    };
    auto* row = new QHBoxLayout;
    row->addWidget(iwad_, 1);
    row->addWidget(pushButton("setup.choose-iwad", tr("&Choose…"), browse));
    return row;
}

QLayout* SetupForm::makeResourceRow() {
    list_->setObjectName("setup-resources");
    list_->setAccessibleName(tr("Resources"));
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QWidget& dialog = *static_cast<QLayout*>(parent())->parentWidget();
    dialog.setAcceptDrops(true);
    dialog.installEventFilter(this);
    connect(list_, &QListWidget::currentRowChanged, this, &SetupForm::enableButtons);

    const auto addFiles = [this] {
        addResources(QFileDialog::getOpenFileNames(
            list_->window(), tr("Add Resources"), lastFolder(),
            tr("WADs, PK3s and patches (*.wad *.WAD *.pk3 *.PK3 *.ipk3 *.pke *.zip *.deh *.bex);;All files (*)")));
    };
    const auto addFolder = [this] {
        if (const QString folder = chooseFolder(list_->window(), tr("Add Resource Folder")); !folder.isEmpty())
            addResources({folder});
    };
    up_ = pushButton("setup.up", tr("Move &Up"), [this] { moveResource(-1); });
    down_ = pushButton("setup.down", tr("Move &Down"), [this] { moveResource(1); });
    remove_ = pushButton("setup.remove", {}, [this] {
        const int row = list_->currentRow();
        if (row < resources_.size())
            resources_.removeAt(row);
        else
            resources_ << toQString(guesses_.mod);
        showResources(row);
    });
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {pushButton("setup.add-files", tr("Add &Files…"), addFiles),
                                pushButton("setup.add-folder", tr("Add F&older…"), addFolder), up_, down_, remove_})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* listed = new QVBoxLayout;
    listed->addWidget(list_, 1);
    listed->addWidget(plainLabel(tr("Later ones override earlier ones."), "muted"));
    auto* row = new QHBoxLayout;
    row->addLayout(listed, 1);
    row->addLayout(buttons);
    return row;
}

void SetupForm::listPorts(const QString& port) {
    const profile::Library& library = formats::installedProfiles();
    const std::string game = nameIn(*game_);
    port_->clear();
    if (!guesses_.port.isEmpty())
        port_->addItem(guesses_.port, QString());
    for (const profile::Library::Item& each : library.ports())
        if (!library.hasGame(game) || library.plays(each.name, game))
            port_->addItem(toQString(each.title), toQString(each.name));
    port_->setCurrentIndex(std::max(0, port_->findData(port)));
}

void SetupForm::chooseIwad(const QString& path) {
    if (!path.isEmpty() && iwad_->findData(path) < 0)
        iwad_->addItem(fileAndFolder(path), path);
    selectName(*iwad_, path);
}

void SetupForm::addResources(const QStringList& paths) {
    for (const QString& given : paths) {
        const QString path = QDir::cleanPath(given);
        const auto read = readWithProgress(list_->window(), readingText(path),
                                           [path] { return formats::LumpStack().add(path.toStdString()); });
        if (read && !*read)
            report(list_->window(), tr("This cannot serve as a resource."), read->error());
        if (!read || !*read || resources_.contains(path))
            continue;
        rememberFolderOf(path);
        resources_ << path;
        showResources(static_cast<int>(resources_.size()) - 1);
    }
}

void SetupForm::moveResource(int by) {
    const int row = list_->currentRow();
    resources_.swapItemsAt(row, row + by);
    showResources(row + by);
}

void SetupForm::showResources(int current) {
    list_->clear();
    const auto add = [this](const QString& path, const QString& remark) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(icon(file.isDir() ? "open" : "maps"),
                                         QString("%1%2  ·  %3").arg(file.fileName(), remark, file.path()), list_);
        item->setToolTip(plainTip(path));
        item->setSizeHint({0, list_->fontMetrics().height() + 12});
        return item;
    };
    for (const QString& path : resources_)
        if (QFileInfo::exists(path))
            add(path, {});
        else
            add(path, tr(" (missing)"))->setIcon(icon("error"));
    if (const QString mod = toQString(guesses_.mod); !mod.isEmpty() && !resources_.contains(mod)) {
        QListWidgetItem* guess = add(mod, tr(" (guessed: the map is in it)"));
        guess->setForeground(theme().muted);
    }
    list_->setCurrentRow(std::min(current, list_->count() - 1));
    enableButtons();
}

void SetupForm::enableButtons() {
    const int row = list_->currentRow();
    const bool guess = row >= resources_.size();
    up_->setEnabled(row > 0 && !guess);
    down_->setEnabled(row >= 0 && row + 1 < resources_.size());
    remove_->setEnabled(row >= 0);
    remove_->setText(guess ? tr("Confi&rm") : tr("&Remove"));
}

} // namespace sw::ui
