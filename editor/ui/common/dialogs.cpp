#include "ui/common/dialogs.h"

#include "ui/common/text.h"

#include <QPushButton>
#include <QScreen>

namespace sw::ui {
namespace {

QMessageBox::StandardButton showMessage(QMessageBox& box, const QString& text, const QString& detail) {
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? text : text + "\n\n" + detail);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}
} // namespace

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred) {
    QMessageBox box(icon, {}, {}, buttons, parent);
    box.setDefaultButton(preferred);
    return showMessage(box, text, detail);
}

QMessageBox::StandardButton offer(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                  std::initializer_list<std::pair<QMessageBox::StandardButton, QString>> buttons) {
    QMessageBox box(icon, {}, {}, QMessageBox::NoButton, parent);
    for (const auto& [button, name] : buttons)
        box.addButton(button)->setText(name);
    box.setDefaultButton(buttons.begin()->first);
    return showMessage(box, text, detail);
}

void report(QWidget* parent, const QString& what, const Error& error) {
    ask(parent, QMessageBox::Warning, what, toQString(error.message));
}

void prepareDialog(QDialog& dialog, const QString& title, QSize size) {
    constexpr QSize kWindowFrame(16, 48);
    dialog.setWindowTitle(title);
    dialog.resize(size.boundedTo(dialog.screen()->availableSize() - kWindowFrame));
}

QDialogButtonBox* closingButtons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

} // namespace sw::ui
