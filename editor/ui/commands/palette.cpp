#include "ui/commands/palette.h"

#include "ui/commands/action_list.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace sw::ui {
namespace {

void showPalette(Actions& actions, QWidget& window) {
    QDialog dialog(&window, Qt::Dialog | Qt::FramelessWindowHint);
    dialog.setObjectName("palette");
    prepareDialog(dialog, tr("Command Palette"), {560, 400});
    dialog.move(window.mapToGlobal(QPoint((window.width() - dialog.width()) / 2, 72)));
    auto* search = new QLineEdit;
    auto* list = new ActionList(actions, *search, [](const Actions::Entry& entry) {
        return entry.action->isEnabled() && entry.spec.id != "commands.palette";
    });
    list->setHeaderHidden(true);
    list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(search);
    layout->addWidget(list);
    const auto accept = [&] {
        if (list->current())
            dialog.accept();
    };
    QObject::connect(search, &QLineEdit::returnPressed, &dialog, accept);
    QObject::connect(list, &QTreeWidget::clicked, &dialog, accept);
    search->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        list->current()->action->trigger();
}

} // namespace

void addCommandPalette(Actions& actions, QWidget& window) {
    actions.separate(Menu::Edit);
    actions.add(Menu::Edit, {"commands.palette", tr("Command &Palette…"), "Ctrl+Shift+P; Ctrl+K",
                             [&] { showPalette(actions, window); }});
}

} // namespace sw::ui
