// A text of one or many objects. It shows what it is given, and only reports what the user asks for.
#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

namespace sw::editor {
class CommandGate;
}

namespace sw::ui {

class TextField : public QLineEdit {
public:
    /// What is typed counts on Enter, when the focus leaves, and before any of the gate's commands.
    TextField(editor::CommandGate& gate, std::function<void(const QString&)> entered);

    /// Nothing stands for mixed values.
    void setValue(const std::optional<QString>& value);

    QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 10, QLineEdit::sizeHint().height()}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();

    std::function<void(const QString&)> entered_;
    QString shown_;
};

} // namespace sw::ui
