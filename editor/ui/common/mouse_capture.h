// Hides the pointer and keeps it in a widget, so that the mouse can turn without end.
#pragma once

#include <QCursor>
#include <QWidget>

namespace sw::ui {

/// For as long as it lives. The pointer then goes back to where it was.
class MouseCapture {
public:
    explicit MouseCapture(QWidget& widget) : widget_(widget), home_(QCursor::pos()) {
        widget.grabMouse(Qt::BlankCursor);
        centre();
    }
    MouseCapture(const MouseCapture&) = delete;
    MouseCapture& operator=(const MouseCapture&) = delete;
    ~MouseCapture() {
        widget_.releaseMouse();
        QCursor::setPos(home_);
    }

    /// How many pixels the mouse has gone since the last call. It asks for the pointer's place, since an
    /// event may be from before the pointer was last put back.
    QPoint takeMove() {
        const QPoint move = QCursor::pos() - last_;
        centre();
        return move;
    }

private:
    void centre() {
        QCursor::setPos(widget_.mapToGlobal(widget_.rect().center()));
        // Wayland does not let a program move the pointer.
        last_ = QCursor::pos();
    }

    QWidget& widget_;
    QPoint home_;
    QPoint last_;
};

} // namespace sw::ui
