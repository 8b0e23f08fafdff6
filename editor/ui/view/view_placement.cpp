#include "ui/view/view_placement.h"

#include "document/sector_play.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/view/view_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace sw::ui {
namespace {

enum class Filled { Nothing, Window, Screen };

class ViewPlacement : public QObject {
public:
    ViewPlacement(QMainWindow& window, Actions& actions, editor::Workspace& workspace, QWidget& plan, ViewPanel& view)
        : QObject(&view), window_(window), actions_(actions), workspace_(workspace), plan_(plan), view_(view),
          notice_(new Notice(workspace, &plan)) {
        connect(qApp, &QApplication::focusChanged, this, &ViewPlacement::followFocus, Qt::QueuedConnection);
        connect(&actions.menu(Menu::Window), &QMenu::triggered, this, [this](const QAction* action) {
            if (filled_ != Filled::Nothing)
                toggleFill(filled_);
            if (swapped_ && action->objectName() == "window.reset")
                swap();
        });
        window.installEventFilter(this);
    }

    bool swapped() const { return swapped_; }
    Filled filled() const { return filled_; }

    /// From a view that fills, it goes to the plan. The keys go to whichever is then in the middle.
    void swap() {
        const bool toView = !swapped_ && filled_ == Filled::Nothing;
        rearrange(toView, Filled::Nothing);
        if (!toView) {
            view_.setMouseLook(false);
            plan_.setFocus();
        }
    }

    void toggleFill(Filled wanted) { rearrange(swapped_, filled_ == wanted ? Filled::Nothing : wanted); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize && filled_ != Filled::Nothing)
            cover();
        // The window must not be remembered as filling the screen.
        if (event->type() == QEvent::Close && filled_ == Filled::Screen)
            toggleFill(Filled::Screen);
        return false;
    }

private:
    QDockWidget& dock() const { return *window_.findChild<QDockWidget*>("dock.view"); }

    void rearrange(bool swapped, Filled filled) {
        // The view loses the focus on its way, which pauses a run.
        const bool controlled = workspace_.sectorPlay().controlled();
        place(swapped, filled);
        view_.activateWindow();
        view_.setFocus();
        if (controlled)
            workspace_.sectorPlay().takeControl();
    }

    void place(bool swapped, Filled filled) {
        const Filled before = std::exchange(filled_, filled);
        const bool wasSwapped = std::exchange(swapped_, swapped);
        view_.clearFocus(); // Qt would pass it on to the next control.
        if (filled != before)
            view_.setMouseLook(filled != Filled::Nothing);
        if ((filled == Filled::Screen) != (before == Filled::Screen))
            window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, filled == Filled::Screen));
        if (filled == Filled::Nothing)
            putInLayout(swapped != wasSwapped);
        else
            fill();
        const bool roomy = swapped || filled != Filled::Nothing;
        view_.setRoomy(roomy);
        delete notice_;
        notice_ = new Notice(workspace_, roomy ? &view_ : &plan_);
        actions_.refresh();
    }

    void putInLayout(bool changesPlaces) {
        QWidget& inMiddle = swapped_ ? view_ : plan_;
        QWidget& inDock = swapped_ ? plan_ : view_;
        if (changesPlaces)
            plan_.clearFocus();
        const QSize dockSize = dock().size();
        if (inDock.parentWidget() != &dock())
            dock().setWidget(&inDock);
        if (inMiddle.parentWidget() != window_.centralWidget())
            qobject_cast<QBoxLayout*>(window_.centralWidget()->layout())->addWidget(&inMiddle, 1);
        inMiddle.show();
        inDock.show();
        window_.centralWidget()->setFocusProxy(&inMiddle);
        dock().setWindowTitle(swapped_ ? tr("Plan") : tr("3-D View"));
        if (changesPlaces && dock().isVisible() && !dock().isFloating())
            window_.resizeDocks({&dock()}, {dockSize.width()}, Qt::Horizontal);
        if (std::exchange(dockFloated_, false))
            dock().show();
    }

    void fill() {
        if (view_.parentWidget() == &dock() && dock().isFloating() && dock().isVisible()) {
            dockFloated_ = true;
            dock().hide();
        }
        view_.setParent(&window_);
        cover();
        view_.show();
        view_.raise();
    }

    void cover() {
        if (filled_ == Filled::Screen)
            return view_.setGeometry(window_.rect());
        const int top = window_.menuBar()->isNativeMenuBar() ? 0 : window_.menuBar()->height();
        view_.setGeometry(0, top, window_.width(), window_.height() - top - window_.statusBar()->height());
    }

    void followFocus() {
        const QWidget* focused = QApplication::focusWidget();
        const bool covered =
            focused && focused->window() == &window_ && focused != &view_ && focused != window_.menuBar();
        if (filled_ != Filled::Nothing && covered)
            place(swapped_, Filled::Nothing);
    }

    QMainWindow& window_;
    Actions& actions_;
    editor::Workspace& workspace_;
    QWidget& plan_;
    ViewPanel& view_;
    Notice* notice_;
    bool swapped_ = false;
    Filled filled_ = Filled::Nothing;
    bool dockFloated_ = false; ///< It is hidden while the view is out of it.
};

} // namespace

void addViewPlacement(QMainWindow& window, Actions& actions, QMenu& menu, editor::Workspace& workspace, QWidget& plan,
                      ViewPanel& view) {
    auto* placement = new ViewPlacement(window, actions, workspace, plan, view);
    actions.add(menu, {.id = "view.swap",
                       .text = tr("Swap Plan and 3-D View"),
                       .keys = "Ctrl+Space",
                       .run = [placement] { placement->swap(); },
                       .checked = [placement] { return placement->swapped(); }});
    actions.add(menu, {.id = "view.fill",
                       .text = tr("3-D View Fills the Window"),
                       .keys = "F11",
                       .run = [placement] { placement->toggleFill(Filled::Window); },
                       .checked = [placement] { return placement->filled() == Filled::Window; },
                       .icon = "fit"});
    actions.add(menu, {.id = "view.fill-screen",
                       .text = tr("3-D View Fills the Screen"),
                       .keys = "Shift+F11",
                       .run = [placement] { placement->toggleFill(Filled::Screen); },
                       .checked = [placement] { return placement->filled() == Filled::Screen; }});
}

} // namespace sw::ui
