#include "ui/fields/text_field.h"

#include "document/command_gate.h"

#include <QKeyEvent>

namespace sw::ui {

TextField::TextField(editor::CommandGate& gate, std::function<void(const QString&)> entered)
    : entered_(std::move(entered)) {
    connect(this, &QLineEdit::editingFinished, this, &TextField::submit);
    connect(&gate, &editor::CommandGate::aboutToRun, this, &TextField::submit);
}

void TextField::setValue(const std::optional<QString>& value) {
    shown_ = value.value_or(QString());
    setPlaceholderText(value ? QString() : tr("mixed"));
    if (text() != shown_) {
        setText(shown_);
        setCursorPosition(0);
    }
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        setText(shown_);
    QLineEdit::keyPressEvent(event);
}

void TextField::submit() {
    if (!isModified())
        return;
    const QString typed = text();
    setText(shown_);
    entered_(typed);
}

} // namespace sw::ui
