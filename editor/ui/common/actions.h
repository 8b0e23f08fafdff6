// The one registry of actions, which feeds the menus, the toolbar, the command palette and the shortcuts.
#pragma once

#include "document/workspace.h"

#include <QAction>

#include <functional>
#include <set>

class QMainWindow;
class QMenu;

namespace sw::ui {

/// The documents that an action is offered for.
enum class Levels { Any, Sectors, Mazes };

struct ActionSpec {
    QString id; ///< Stable, such as "file.save".
    QString text;
    QString keys; ///< Alternatives are separated by "; ".
    std::function<void()> run;
    std::function<bool()> enabled; ///< Always, if empty.
    std::function<bool()> checked; ///< Makes the action a switch.
    std::string_view icon;
    Levels levels = Levels::Any;
    QWidget* scope = nullptr;        ///< If set, its keys work only while this has the focus.
    std::function<QString()> detail; ///< Follows the text, as the name of a step follows "Undo".
};

enum class Menu { File, Edit, Tools, View, Play, Project, Window, Help };

/// An action's state is asked for again whenever the workspace changes, so no feature keeps it in step by hand.
class Actions : public QObject {
public:
    struct Entry {
        ActionSpec spec;
        QAction* action;
        QString menu; ///< The title of its menu.

        /// Without mnemonic, ellipsis or detail.
        QString name() const;
        QList<QKeySequence> defaultKeys() const;
    };

    Actions(QMainWindow& window, editor::Workspace& workspace);

    QMenu& menu(Menu which) const { return *menus_[static_cast<std::size_t>(which)]; }
    QAction* add(QMenu& menu, ActionSpec spec);
    QAction* add(Menu which, ActionSpec spec) { return add(menu(which), std::move(spec)); }
    /// A submenu that its owner fills whenever it opens.
    QMenu* addListMenu(Menu which, const QString& title, Levels levels);
    void separate(Menu which) const;

    /// The action exists.
    QAction& operator[](const QString& id) const;

    const std::vector<Entry>& entries() const { return entries_; }

    /// The other actions that have this key, and can be active at the same time as `entry`.
    std::vector<const Entry*> rivals(const Entry& entry, const QKeySequence& key) const;
    /// Takes the keys from their rivals, and stores all bindings.
    void rebind(const Entry& entry, const QList<QKeySequence>& keys);
    void resetKeys();
    /// Applies the stored bindings, once all actions are there.
    void restoreKeys();

    void refresh();

private:
    void takeKeys(const Entry& entry, const QList<QKeySequence>& keys) const;
    void refresh(const Entry& entry) const;
    /// Its text and its tip, which names its key.
    static void describe(const Entry& entry);
    static void setKeys(const Entry& entry, const QList<QKeySequence>& keys);
    bool suitsDocument(Levels levels) const;

    QMainWindow& window_;
    editor::Workspace& workspace_;
    std::vector<QMenu*> menus_;
    std::set<QMenu*> submenus_; ///< Each shows while one of its actions does.
    std::vector<std::pair<QMenu*, Levels>> listMenus_;
    std::vector<Entry> entries_;
};

} // namespace sw::ui
