// The docks of the window: where each goes by default, and the layout that is remembered between runs.
#pragma once

#include "ui/common/actions.h"

class QDockWidget;

namespace sw::ui {

/// Right of the plan, `View` is above `Tabs`. `Strip` is below the plan. `Side` is a column left of it, closed until it
/// is asked for. Docks in one place are tabs.
enum class DockPlace { View, Strip, Tabs, Side };

class Docks : public QObject {
public:
    Docks(QMainWindow& window, Actions& actions);

    /// The dock, and its switch in the Window menu, are called "dock." and `id`. The switch is offered for `levels`.
    QDockWidget* add(const QString& id, const QString& title, QWidget* content, DockPlace place = DockPlace::Tabs,
                     const QString& keys = {}, Levels levels = Levels::Any);

    /// Hides a dock for a while, or brings it back. The stored layout keeps the dock.
    void setAside(QDockWidget& dock, bool aside);

    /// Once all docks are there. Also gives the window its size and place.
    void restore();
    void save() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QDockWidget* dock;
        DockPlace place;
    };

    void putInDefaultPlace(const Entry& entry);
    void restoreLayout();
    void resetLayout();
    void giveDefaultSizes();
    /// Through the plan and the open docks, whether in front or behind a tab.
    void moveFocus(int by);

    QMainWindow& window_;
    Actions& actions_;
    std::vector<Entry> entries_;
    QByteArray defaultLayout_;
    std::set<QDockWidget*> aside_;
};

/// Gives a widget the focus, after opening any dock that it is in and bringing that to the front.
void focusDocked(QWidget& widget);
/// Gives the keys back to the middle of the window, where letters choose tools. `from` is the window or in it, perhaps
/// in a floating dock.
void focusPlan(QWidget& from);

/// For a widget besides the plan in which tools draw.
void letToolsKeepKeys(QWidget& widget);
/// Once a tool has been chosen. The plan gets the keys, unless the tool draws and they are in such a widget.
void focusForTool(QWidget& plan, bool draws);

} // namespace sw::ui
