#include "ui/view/view_mouse.h"

#include "ui/view/facet_editor.h"
#include "ui/view/sight.h"
#include "ui/view/tool_feed.h"

#include <QApplication>
#include <QMouseEvent>

namespace sw::ui {
namespace {

constexpr double kDragDegreesPerPixel = 0.25;
constexpr double kLookDegreesPerPixel = 0.15;
/// A right click may slip by this many pixels.
constexpr int kClickSlip = 3;

} // namespace

void ViewMouse::setLooks(bool looks) {
    looks_ = looks;
    updateCapture();
}

void ViewMouse::updateCapture() {
    const bool covered = QApplication::activeModalWidget() || QApplication::activePopupWidget();
    const bool wanted = looks_ && view_.hasFocus() && view_.isVisible() && !covered;
    if (wanted != capture_.has_value()) {
        editor_.cancel();
        capture_.reset();
        leave();
        if (wanted)
            capture_.emplace(view_);
    }
    if (capture_) {
        capture_->takeMove();
        pointAt(sight_.middle(), {});
    }
}

void ViewMouse::aimAgain() {
    if (pointer_)
        tools_.move(*pointer_, modifiers_);
}

void ViewMouse::pointAt(QPoint at, Qt::KeyboardModifiers modifiers) {
    pointer_ = at;
    modifiers_ = modifiers;
    editor_.move(at, modifiers);
    tools_.move(at, modifiers);
}

void ViewMouse::turn(QPointF degrees) {
    sight_.pitch = std::clamp(sight_.pitch - static_cast<float>(degrees.y()), -render::Camera::kMaxPitch,
                              render::Camera::kMaxPitch);
    editor::EditingCamera camera = workspace_.document().camera();
    camera.angle = editor::normalDegrees(camera.angle - static_cast<float>(degrees.x()));
    if (camera == workspace_.document().camera())
        onTurned();
    else
        workspace_.document().setCamera(camera);
}

void ViewMouse::press(const QMouseEvent& event) {
    const QPoint at = capture_ ? sight_.middle() : event.pos();
    const bool second = event.type() == QEvent::MouseButtonDblClick;
    if (event.button() == Qt::RightButton) {
        lookFrom_ = event.position();
        looked_ = editor_.cancel();
    } else if (event.button() == Qt::MiddleButton) {
        editor_.press(at, event.modifiers() | Qt::ControlModifier);
    } else if (event.button() != Qt::LeftButton) {
        editor_.cancel();
    } else if (tools_.on()) {
        editor_.leave();
        tools_.press(at, event.modifiers(), second);
    } else if (second) {
        editor_.doubleClick(at, event.modifiers());
    } else {
        editor_.press(at, event.modifiers());
    }
}

void ViewMouse::move(const QMouseEvent& event) {
    if (capture_) {
        const QPoint moved = capture_->takeMove();
        modifiers_ = event.modifiers();
        if (editor_.held())
            pointAt(editor_.pointer() + moved, event.modifiers());
        else if (!moved.isNull())
            turn(QPointF(moved) * kLookDegreesPerPixel);
    } else if (lookFrom_ && event.buttons().testFlag(Qt::RightButton)) {
        const QPointF moved = event.position() - *lookFrom_;
        if (!looked_ && moved.manhattanLength() <= kClickSlip)
            return;
        looked_ = true;
        lookFrom_ = event.position();
        leave();
        turn(moved * kDragDegreesPerPixel);
    } else {
        pointAt(event.pos(), event.modifiers());
    }
}

void ViewMouse::release(const QMouseEvent& event) {
    bool clicked = false;
    if (event.button() == Qt::RightButton) {
        clicked = lookFrom_ && !looked_;
        lookFrom_.reset();
    } else {
        editor_.release(event.modifiers());
        tools_.release();
    }
    if (capture_)
        pointAt(sight_.middle(), event.modifiers());
    else if (view_.rect().contains(event.pos()))
        pointAt(event.pos(), event.modifiers());
    if (clicked && tools_.on() && workspace_.tool().busy())
        tools_.rightClick();
    else if (clicked)
        onRightClick();
}

void ViewMouse::wheel(const QWheelEvent& event) {
    editor_.wheel(capture_ ? sight_.middle() : event.position().toPoint(), event.angleDelta().y(), event.modifiers());
}

void ViewMouse::leave() {
    if (capture_)
        return;
    pointer_.reset();
    editor_.leave();
    tools_.leave();
}

} // namespace sw::ui
