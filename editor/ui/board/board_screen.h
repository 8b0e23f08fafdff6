// The board's screen, pixel for pixel, with the mouse for a finger and keys for the gyroscope.
#pragma once

#include "document/board_preview.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <set>

namespace sw::ui {

class BoardScreen : public QWidget {
public:
    explicit BoardScreen(editor::Workspace& workspace);

    editor::BoardPreview& preview() { return preview_; }
    /// While it is not, nothing is baked or stepped.
    void setShown(bool shown);
    /// Whether its timer is going.
    bool running() const { return ticker_.isActive(); }
    /// Whether a finger, key or button is down, or a short press is still being drawn out.
    bool pressed() const { return !held_.empty() || !owed_.empty(); }
    void holdButton(bool down);
    /// Where the board's pixels are, each a whole number of the display's.
    QRectF screenRect() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Grip { Finger, Button, Up, Down, Left, Right, Run, Pause, Map, Fire, Use, StepLeft, StepRight };
    static std::optional<Grip> gripOf(const QKeyEvent& key);

    void hold(Grip grip, bool down);
    void followPreview();
    void wake();
    void tick();

    editor::BoardPreview preview_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    std::set<Grip> held_;
    /// Frames still owed to each press. The board's filters would take a click as short as a mouse's for noise.
    std::map<Grip, int> owed_;
    QPoint finger_;
};

} // namespace sw::ui
