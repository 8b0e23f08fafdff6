// A list of actions with their menus and keys, and the search field that narrows it.
#pragma once

#include "ui/common/actions.h"

#include <QTreeWidget>

class QLineEdit;

namespace sw::ui {

class ActionList : public QTreeWidget {
public:
    using Filter = std::function<bool(const Actions::Entry&)>;

    /// Up and Down in `search` move through the list.
    ActionList(const Actions& actions, QLineEdit& search, Filter offered);

    /// Null if nothing matches.
    const Actions::Entry* current() const;
    void showKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void find(const QString& query);

    const Actions& actions_;
    Filter offered_;
    std::vector<const Actions::Entry*> rows_;
};

} // namespace sw::ui
