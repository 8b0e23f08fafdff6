#include "ui/commands/shortcut_dialog.h"

#include "ui/commands/action_list.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace sw::ui {
namespace {

/// Reports the next key combination instead of typing it. Tab and Esc still work the dialog.
class KeyField : public QLineEdit {
public:
    explicit KeyField(std::function<void(const QKeySequence&)> pressed) : pressed_(std::move(pressed)) {
        setObjectName("key");
        setAccessibleName(tr("New key"));
        setPlaceholderText(tr("Click here, then press the new key"));
        setContextMenuPolicy(Qt::NoContextMenu);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Escape)
            return event->ignore();
        if ((key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_Super_L ||
            key == Qt::Key_Super_R || key == Qt::Key_unknown || key == 0)
            return;
        Qt::KeyboardModifiers modifiers = event->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
        // In a sign such as "+", Shift is how it was typed.
        if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetterOrNumber(static_cast<char32_t>(key)))
            modifiers &= ~Qt::ShiftModifier;
        pressed_(QKeyCombination(modifiers, static_cast<Qt::Key>(key)));
    }

private:
    std::function<void(const QKeySequence&)> pressed_;
};

/// Each change holds at once.
class ShortcutDialog : public QDialog {
public:
    ShortcutDialog(Actions& actions, QWidget& window)
        : QDialog(&window), actions_(actions), search_(new QLineEdit),
          list_(new ActionList(actions, *search_, [](const Actions::Entry&) { return true; })), message_(plainLabel()) {
        prepareDialog(*this, tr("Keyboard Shortcuts"), {620, 560});
        auto* field = new KeyField([this](const QKeySequence& key) { press(key); });
        auto* editing = new QHBoxLayout;
        editing->addWidget(field, 1);
        editing->addWidget(pushButton("clear", tr("No Key"), [this] { propose({}); }));
        editing->addWidget(pushButton("reset", tr("Reset"), [this] {
            if (list_->current())
                propose(list_->current()->defaultKeys());
        }));
        auto* footer = new QHBoxLayout;
        message_->setObjectName("conflict");
        message_->setWordWrap(true);
        footer->addWidget(message_, 1);
        reassign_ = pushButton("reassign", tr("Reassign"), [this] { bind(); });
        footer->addWidget(reassign_);
        footer->addWidget(pushButton("reset-all", tr("Reset All"), [this] {
            actions_.resetKeys();
            list_->showKeys();
            tell({});
        }));
        footer->addWidget(pushButton("close", tr("Close"), [this] { accept(); }));

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search_);
        layout->addWidget(list_, 1);
        layout->addLayout(editing);
        layout->addLayout(footer);
        connect(list_, &QTreeWidget::currentItemChanged, this, [this] { tell({}); });
        connect(list_, &QTreeWidget::activated, field, qOverload<>(&QWidget::setFocus));
        connect(search_, &QLineEdit::returnPressed, field, qOverload<>(&QWidget::setFocus));
        tell({});
        search_->setFocus();
    }

private:
    void press(const QKeySequence& key) {
        if (QKeySequence::listFromString("Return; Enter; Space; Backspace").contains(key))
            tell(tr("%1 belongs to the plan’s tools.").arg(key.toString(QKeySequence::NativeText)));
        else
            propose({key});
    }

    void propose(const QList<QKeySequence>& keys) {
        if (!list_->current())
            return;
        proposed_ = keys;
        QStringList conflicts;
        for (const QKeySequence& key : keys)
            for (const Actions::Entry* rival : actions_.rivals(*list_->current(), key))
                conflicts << tr("%1 is the key of %2 (%3).")
                                 .arg(key.toString(QKeySequence::NativeText), rival->name(), rival->menu);
        if (conflicts.empty())
            return bind();
        tell(conflicts.join('\n'));
        reassign_->show();
    }

    void bind() {
        actions_.rebind(*list_->current(), proposed_);
        list_->showKeys();
        tell({});
    }

    void tell(const QString& text) {
        message_->setText(text);
        reassign_->hide();
    }

    Actions& actions_;
    QLineEdit* search_;
    ActionList* list_;
    QLabel* message_;
    QPushButton* reassign_ = nullptr;
    QList<QKeySequence> proposed_;
};

} // namespace

void addShortcutDialog(Actions& actions, QWidget& window) {
    actions.add(Menu::Edit, {"commands.shortcuts", tr("&Keyboard Shortcuts…"), {}, [&] {
                                 ShortcutDialog(actions, window).exec();
                             }});
}

} // namespace sw::ui
