// The real window, worked by mouse and key events that take the same way through Qt as a user's.
#pragma once

#include "support/catch.h"
#include "support/defects.h"
#include "support/sketch.h"
#include "ui/plan/plan_canvas.h"
#include "ui/shell/main_window.h"
#include "ui/view/view_panel.h"

#include <QTemporaryDir>

class QDialog;

namespace sw::test {

/// A place in map units.
struct At {
    double x = 0;
    double y = 0;
};

class Rig {
public:
    /// With a new, empty level. The plan shows at least -64 to 640 both ways.
    Rig();
    ~Rig();

    ui::MainWindow& window() { return *window_; }
    editor::Workspace& workspace() { return window_->workspace(); }
    editor::Document& document() { return workspace().document(); }
    const SectorLevel& level() { return document().sectors(); }
    SectorId sectorAt(At at) { return level().sectorAt(Point::nearest(at.x, at.y)); }
    const Sector& sector(At at);
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// Quits, and shows a new window of the same user.
    void restart();

    /// Opens a level as a new document, and shows the same area.
    void load(const Level::Content& content);

    /// Such as "Ctrl+D".
    void keys(const QString& sequence);
    void holdKey(int key, const std::function<bool()>& until);
    void type(const QString& text);

    QPoint pixel(At at);
    void hover(At at, Qt::KeyboardModifiers modifiers = {});
    void press(At at, Qt::KeyboardModifiers modifiers = {});
    void release(At at, Qt::KeyboardModifiers modifiers = {});
    void click(At at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(At from, At to, Qt::KeyboardModifiers modifiers = {});

    /// In a widget's own pixels. A null point is its middle.
    void hoverOn(QWidget& widget, QPoint at = {});
    void clickOn(QWidget& widget, QPoint at = {}, Qt::KeyboardModifiers modifiers = {});
    void dragOn(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void wheelOn(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});

    /// The visible widget of that name.
    QWidget& widget(const QString& name);
    /// Types into a field of the Inspector or the toolbar, and presses Enter.
    void enter(const QString& field, const QString& text);
    /// Of the Materials dock, by its name, such as "Brick".
    void clickSwatch(const QString& name);
    /// Chooses an action as from its menu.
    void trigger(const QString& id);

    /// Answers the next modal dialog. Answers are used in the order in which they were given.
    void onDialog(std::function<void(QDialog&)> answer);
    void onFileDialog(const QString& file);
    /// Presses a `QMessageBox::StandardButton`, and leaves the box's text in `lastMessage`.
    void onMessageBox(int button);

    /// Fails the test if it never comes true.
    static void waitFor(const std::function<bool()>& condition);
    /// Once the worker has caught up and the view has drawn.
    raster::Frame frame();
    /// The text of the notice over the plan, if one shows.
    std::string notice();

    /// Remakes a picture of the manual, from the window or a part of it.
    void photograph(const QString& name, QWidget* part = nullptr);

    std::string lastMessage;
    /// Clicks, drags, wheel turns, key combinations and typed values so far.
    int actionCount = 0;

private:
    void showWindow();
    void showArea();
    void answerDialog();

    QTemporaryDir folder_;
    std::unique_ptr<ui::MainWindow> window_;
    std::vector<std::function<void(QDialog&)>> answers_;
    QTimer dialogWatch_;
};

} // namespace sw::test
