// Lets the plan's tools draw in the 3-D view: it gives them the place on the map that the pointer is on.
#pragma once

#include "document/workspace.h"

#include <QPoint>

class QPainter;

namespace sw::ui {

class Sight;

/// Places are in the view's pixels.
class ToolFeed {
public:
    ToolFeed(editor::Workspace& workspace, const Sight& sight) : workspace_(workspace), sight_(sight) {}

    /// Whether the left button is the tool's.
    bool on() const { return on_; }
    /// Only for a tool that draws or places something in a sector level.
    void start();
    void stop();

    void move(QPoint at, Qt::KeyboardModifiers modifiers);
    void leave() { inView_ = false; }
    void press(QPoint at, Qt::KeyboardModifiers modifiers, bool second);
    void release();
    /// Ends a stroke, or cancels a drag.
    void rightClick();

    void drawGuides(QPainter& painter) const;

private:
    /// Returns whether there is a place there. Otherwise the last one stands.
    bool aim(QPoint at, Qt::KeyboardModifiers modifiers);
    editor::Pointer pointerWith(editor::Pointer::Button button) const;

    editor::Workspace& workspace_;
    const Sight& sight_;
    bool on_ = false;
    bool inView_ = false;
    bool held_ = false;
    QPoint pressed_;
    editor::Pointer pointer_;
    float cursorZ_ = 0;
    float planeZ_ = 0; ///< Where the gesture began. A drag stays on this plane, and so reaches through walls.
};

} // namespace sw::ui
