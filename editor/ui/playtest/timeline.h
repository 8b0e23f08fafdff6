// The bar along the foot of the 3-D view, which pauses a run, steps through it and goes back in it.
#pragma once

#include "document/sector_play.h"
#include "ui/common/actions.h"

#include <QToolBar>

class QLabel;
class QSlider;

namespace sw::ui {

/// It shows during a run, while the mouse is free.
class Timeline : public QToolBar {
public:
    static constexpr int kHeight = 32;

    Timeline(editor::SectorPlay& play, const Actions& actions, QWidget* view);

private:
    void follow();

    editor::SectorPlay& play_;
    QSlider* slider_;
    QLabel* place_;
};

} // namespace sw::ui
