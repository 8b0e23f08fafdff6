#include "ui/prefabs/save_prefab.h"

#include "document/prefab_library.h"
#include "operations/reshaping.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

namespace sw::ui {
namespace {

std::optional<QString> askForPrefabPath(QWidget& parent) {
    QDialog dialog(&parent);
    prepareDialog(dialog, tr("Save as Prefab"), {400, 150});
    auto* name = new QLineEdit;
    name->setObjectName("prefab.name");
    name->setAccessibleName(tr("Name"));
    QLabel* note = plainLabel({}, "muted");
    note->setWordWrap(true);
    QDialogButtonBox* buttons = closingButtons(dialog, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(tr("Name")));
    layout->addWidget(name);
    layout->addWidget(note, 1);
    layout->addWidget(buttons);

    const auto judge = [&] {
        const Result<QString> path = editor::prefabPath(name->text());
        buttons->button(QDialogButtonBox::Save)->setEnabled(path.has_value());
        note->setText(path || name->text().isEmpty() ? tr("It will be in the Prefabs dock, for every level.")
                                                     : tr("Refused: %1.").arg(toQString(path.error().message)));
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, judge);
    judge();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Result<QString> path = editor::prefabPath(name->text());
    return path ? std::optional(*path) : std::nullopt;
}

} // namespace

std::optional<QString> saveSelectionAsPrefab(QWidget& parent, editor::Document& document) {
    const std::optional<Result<SectorLevel>> clip = readWithProgress(
        &parent, tr("Copying…"), std::bind_front(operations::clipOf, document.sectors(), document.selection()));
    if (clip && !*clip)
        document.refuse("Save as Prefab", clip->error().message);
    if (!clip || !*clip)
        return std::nullopt;
    std::optional<QString> path = askForPrefabPath(parent);
    if (!path)
        return std::nullopt;
    const QString title = QFileInfo(*path).completeBaseName();
    if (QFileInfo::exists(*path) &&
        ask(&parent, QMessageBox::Question, tr("Replace the prefab “%1”?").arg(title), tr("The old one will be lost."),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
        return std::nullopt;

    const std::optional<Result<void>> saved = writeWithProgress(
        &parent, tr("Saving…"), [&](const std::stop_token& stop) { return editor::savePrefab(**clip, *path, stop); });
    if (saved && !*saved)
        report(&parent, tr("The prefab was not saved."), saved->error());
    if (!saved || !*saved)
        return std::nullopt;
    Q_EMIT document.announced(tr("Saved the prefab “%1”.").arg(title), false);
    return path;
}

} // namespace sw::ui
