#include "ui/common/docks.h"

#include "ui/common/keys.h"

#include "ui/common/text.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace sw::ui {

namespace {

constexpr const char* kKeepsKeysForTools = "keepsKeysForTools";

/// Scrolls up and down, where a small screen would otherwise have to grow to hold it.
class TallContent : public QScrollArea {
public:
    explicit TallContent(QWidget* content) {
        setWidget(content);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 100};
    }
};

class Dock : public QDockWidget {
public:
    using QDockWidget::QDockWidget;

protected:
    /// The keys that a floating dock has no use for would not reach the window by themselves.
    void keyPressEvent(QKeyEvent* event) override {
        if (isFloating() && endsTyping(event->key()))
            focusPlan(*this);
        else
            QDockWidget::keyPressEvent(event);
    }
};

/// Qt 6.4 shows the tab bars while it walks their list, and crashes if that sets off a layout which changes the list.
bool restoreState(QMainWindow& window, const QByteArray& state) {
    window.layout()->setEnabled(false);
    const bool restored = window.restoreState(state);
    window.layout()->setEnabled(true);
    window.layout()->activate();
    return restored;
}

} // namespace

Docks::Docks(QMainWindow& window, Actions& actions) : window_(window), actions_(actions) {
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::add(const QString& id, const QString& title, QWidget* content, DockPlace place, const QString& keys,
                        Levels levels) {
    auto* dock = new Dock(title, &window_);
    dock->setObjectName("dock." + id);
    dock->setWidget(place == DockPlace::Side ? new TallContent(content) : content);
    entries_.insert(std::ranges::upper_bound(entries_, place, {}, &Entry::place), {dock, place});
    const auto toggle = [dock] {
        // A dock behind another tab comes forward rather than closing unseen.
        dock->setVisible(dock->visibleRegion().isEmpty());
        dock->raise();
    };
    actions_.add(Menu::Window, {.id = dock->objectName(),
                                .text = title,
                                .keys = keys,
                                .run = toggle,
                                .checked = [dock] { return !dock->isHidden(); },
                                .levels = levels});
    connect(dock, &QDockWidget::visibilityChanged, this, [this] { actions_.refresh(); }, Qt::QueuedConnection);
    return dock;
}

void Docks::setAside(QDockWidget& dock, bool aside) {
    if (aside ? dock.isHidden() : !aside_.contains(&dock))
        return;
    if (aside)
        aside_.insert(&dock);
    else
        aside_.erase(&dock);
    dock.setVisible(!aside);
}

void Docks::restore() {
    actions_.separate(Menu::Window);
    actions_.add(Menu::Window, {"window.next-panel", tr("Next Panel"), "F6", [this] { moveFocus(1); }});
    actions_.add(Menu::Window, {"window.previous-panel", tr("Previous Panel"), "Shift+F6", [this] { moveFocus(-1); }});
    actions_.add(Menu::Window, {"window.reset", tr("&Reset Layout"), {}, [this] { resetLayout(); }});
    if (!window_.restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        window_.resize((window_.screen()->availableSize() * 0.92).boundedTo({1680, 1000}));
    for (const Entry& entry : entries_)
        putInDefaultPlace(entry);
    defaultLayout_ = window_.saveState();
    window_.installEventFilter(this);
}

void Docks::moveFocus(int by) {
    QWidgetList panels{window_.centralWidget()};
    for (const Entry& entry : entries_)
        if (!entry.dock->isHidden())
            panels << entry.dock;
    const auto current = std::ranges::find_if(
        panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype index = current == panels.end() ? 0 : current - panels.begin();
    QWidget* panel = panels[(index + by + panels.size()) % panels.size()];
    panel->raise();
    panel->activateWindow();
    const QWidgetList controls = panel->findChildren<QWidget*>();
    const auto first = std::ranges::find_if(controls, [](const QWidget* control) {
        return control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0;
    });
    (first == controls.end() ? panel : *first)->setFocus(Qt::TabFocusReason);
}

void Docks::restoreLayout() {
    const QSettings settings;
    if (!restoreState(window_, settings.value("window/layout").toByteArray()))
        return giveDefaultSizes();
    const QStringList known = settings.value("window/docks").toStringList();
    for (const Entry& entry : entries_)
        if (!known.contains(entry.dock->objectName()))
            putInDefaultPlace(entry);
}

void Docks::save() const {
    QStringList known;
    for (const Entry& entry : entries_)
        known << entry.dock->objectName();
    QSettings settings;
    settings.setValue("window/geometry", window_.saveGeometry());
    for (QDockWidget* dock : aside_)
        dock->show();
    settings.setValue("window/layout", window_.saveState());
    for (QDockWidget* dock : aside_)
        dock->hide();
    settings.setValue("window/docks", known);
}

/// Docks keep the sizes that they are given only once the window has been laid out.
bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        window_.removeEventFilter(this);
        restoreLayout();
    }
    return false;
}

void Docks::putInDefaultPlace(const Entry& entry) {
    const bool side = entry.place == DockPlace::Side;
    const auto host = std::ranges::find_if(entries_, [&](const Entry& other) {
        return other.dock != entry.dock && other.place == entry.place && !other.dock->isFloating() &&
               window_.dockWidgetArea(other.dock) != Qt::NoDockWidgetArea;
    });
    const Qt::DockWidgetArea ofOthers =
        entry.place == DockPlace::Strip ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
    window_.addDockWidget(side ? Qt::LeftDockWidgetArea : ofOthers, entry.dock, Qt::Vertical);
    entry.dock->setVisible(!side);
    if (host != entries_.end()) {
        window_.tabifyDockWidget(host->dock, entry.dock);
        host->dock->raise();
    }
}

void Docks::resetLayout() {
    restoreState(window_, defaultLayout_);
    giveDefaultSizes();
    for (QDockWidget* dock : aside_)
        dock->hide();
}

void Docks::giveDefaultSizes() {
    constexpr int kStrip = 132;
    constexpr int kBars = 100;     // Menu, tools and status.
    constexpr int kLinePage = 330; // The Inspector's for a two-sided line, with its title and tabs.
    const int rest = window_.height() - kBars;
    const int tabs = std::max(std::min(kLinePage, rest * 11 / 20), rest * 2 / 5);
    const std::array heights{rest - tabs, kStrip, tabs};
    QList<QDockWidget*> docks;
    QList<int> sizes;
    for (const Entry& entry : entries_) {
        if (entry.place == DockPlace::Side)
            continue;
        docks << entry.dock;
        sizes << heights[static_cast<std::size_t>(entry.place)];
    }
    window_.resizeDocks({docks.front()}, {window_.width() * 2 / 5}, Qt::Horizontal);
    window_.resizeDocks(docks, sizes, Qt::Vertical);
}

void focusDocked(QWidget& widget) {
    QWidget* dock = &widget;
    while (dock && !qobject_cast<QDockWidget*>(dock))
        dock = dock->parentWidget();
    if (dock) {
        dock->show();
        dock->raise();
    }
    widget.activateWindow();
    widget.setFocus(Qt::ShortcutFocusReason); // A text field then selects its text, to be typed over.
}

void focusPlan(QWidget& from) {
    QWidget* window = &from;
    while (!qobject_cast<QMainWindow*>(window))
        window = window->parentWidget();
    window->activateWindow();
    qobject_cast<QMainWindow*>(window)->centralWidget()->setFocus();
}

void letToolsKeepKeys(QWidget& widget) {
    widget.setProperty(kKeepsKeysForTools, true);
}

void focusForTool(QWidget& plan, bool draws) {
    const QWidget* focused = QApplication::focusWidget();
    if (!draws || !focused || !focused->property(kKeepsKeysForTools).toBool())
        plan.setFocus();
}

} // namespace sw::ui
