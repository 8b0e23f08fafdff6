#include "ui/view/window_filler.h"

#include "document/sector_play.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/view/view_panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace sw::ui {
namespace {

class WindowFiller : public QObject {
public:
    WindowFiller(QMainWindow& window, Actions& actions, editor::Workspace& workspace, ViewPanel& view)
        : QObject(&view), window_(window), actions_(actions), workspace_(workspace), view_(view) {
        connect(qApp, &QApplication::focusChanged, this, &WindowFiller::followFocus, Qt::QueuedConnection);
        connect(&actions.menu(Menu::Window), &QMenu::triggered, this, [this] {
            if (fills())
                toggle();
        });
    }

    bool fills() const { return dock_ != nullptr; }

    void toggle() {
        // The view loses the focus on its way, which pauses a run.
        const bool controlled = workspace_.sectorPlay().controlled();
        if (fills())
            putBack();
        else
            fill();
        view_.activateWindow();
        view_.setFocus();
        if (controlled)
            workspace_.sectorPlay().takeControl();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            cover();
        return false;
    }

private:
    void fill() {
        dock_ = qobject_cast<QDockWidget*>(view_.parentWidget());
        dockFloated_ = dock_->isFloating() && dock_->isVisible();
        if (dockFloated_)
            dock_->hide();
        view_.clearFocus(); // Qt would pass it on to the next control.
        view_.setParent(&window_);
        cover();
        view_.show();
        view_.raise();
        // The plan's own notice is covered.
        notice_ = new Notice(workspace_, &view_);
        window_.installEventFilter(this);
    }

    void cover() {
        const int top = window_.menuBar()->isNativeMenuBar() ? 0 : window_.menuBar()->height();
        view_.setGeometry(0, top, window_.width(), window_.height() - top - window_.statusBar()->height());
    }

    void putBack() {
        window_.removeEventFilter(this);
        delete notice_;
        QDockWidget* dock = std::exchange(dock_, nullptr);
        view_.clearFocus();
        dock->setWidget(&view_);
        if (dockFloated_)
            dock->show();
        actions_.refresh();
    }

    void followFocus() {
        const QWidget* focused = QApplication::focusWidget();
        if (fills() && focused && focused->window() == &window_ && focused != &view_ && focused != window_.menuBar())
            putBack();
    }

    QMainWindow& window_;
    Actions& actions_;
    editor::Workspace& workspace_;
    ViewPanel& view_;
    QDockWidget* dock_ = nullptr; ///< Null while the view is in it.
    bool dockFloated_ = false;
    Notice* notice_ = nullptr;
};

} // namespace

void addWindowFiller(QMainWindow& window, Actions& actions, editor::Workspace& workspace, ViewPanel& view) {
    auto* filler = new WindowFiller(window, actions, workspace, view);
    actions.add(Menu::View, {.id = "view.fill",
                             .text = tr("3-D View Fills the Window"),
                             .keys = "F11",
                             .run = [filler] { filler->toggle(); },
                             .checked = [filler] { return filler->fills(); },
                             .icon = "fit"});
}

} // namespace sw::ui
