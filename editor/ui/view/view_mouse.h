// The mouse in the 3-D view: it looks around, and passes all else to the editor or to a tool.
#pragma once

#include "document/workspace.h"
#include "ui/common/mouse_capture.h"

class QMouseEvent;
class QWheelEvent;

namespace sw::ui {

class FacetEditor;
class Sight;
class ToolFeed;

/// With mouse look, the crosshair is the pointer, and the camera stands still while something is dragged.
class ViewMouse {
public:
    ViewMouse(editor::Workspace& workspace, QWidget& view, Sight& sight, FacetEditor& editor, ToolFeed& tools)
        : workspace_(workspace), view_(view), sight_(sight), editor_(editor), tools_(tools) {}

    /// Called when the pitch has changed, which the workspace does not tell.
    std::function<void()> onTurned;
    /// Called for a right click that ended no gesture.
    std::function<void()> onRightClick;

    bool looks() const { return looks_; }
    void setLooks(bool looks);
    /// To be called when the view has got or lost the keys, without which there is no way to free the mouse, and when
    /// it has moved.
    void updateCapture();
    /// For when the camera has moved under a pointer that has not.
    void aimAgain();

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    void leave();

private:
    void pointAt(QPoint at, Qt::KeyboardModifiers modifiers);
    void turn(QPointF degrees);

    editor::Workspace& workspace_;
    QWidget& view_;
    Sight& sight_;
    FacetEditor& editor_;
    ToolFeed& tools_;
    bool looks_ = false;
    std::optional<MouseCapture> capture_;
    std::optional<QPoint> pointer_;
    Qt::KeyboardModifiers modifiers_;
    std::optional<QPointF> lookFrom_; ///< While the right button is down.
    bool looked_ = false;             ///< Since it went down.
};

} // namespace sw::ui
