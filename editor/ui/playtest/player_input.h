// The keys and the mouse of the 3-D view during a run.
#pragma once

#include "document/sector_play.h"
#include "ui/common/actions.h"
#include "ui/common/mouse_capture.h"
#include "ui/view/held_keys.h"

class QKeyEvent;
class QMouseEvent;

namespace sw::ui {

class ViewPanel;

/// While the run is under control, it has the mouse and nearly all keys. Otherwise it takes only what would move the
/// camera, and the view edits as ever.
class PlayerInput : public QObject {
public:
    PlayerInput(editor::SectorPlay& play, const Actions& actions, ViewPanel& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followPlay();
    void updateCapture();
    void followMouse();
    world::Command takeCommand();
    bool wants(const QKeyEvent& event) const;
    bool isPlayShortcut(const QKeyEvent& event) const;
    bool press(const QKeyEvent& event);
    void escape();
    bool mouse(const QMouseEvent& event);

    editor::SectorPlay& play_;
    const Actions& actions_;
    ViewPanel& view_;
    HeldKeys keys_;
    std::optional<MouseCapture> capture_;
};

} // namespace sw::ui
