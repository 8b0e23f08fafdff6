// The Lee wave over a maze, and the bar that steps through its making.
#pragma once

#include "document/maze_play.h"
#include "ui/common/actions.h"
#include "ui/maze/art/wave_picture.h"

#include <QTimer>
#include <QToolBar>

class QLabel;
class QSlider;

namespace sw::ui {

class PlanCanvas;

/// It adds its actions, and itself to the plan. During a game it hides, and the whole wave follows the play.
class WaveBar : public QToolBar {
public:
    WaveBar(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, editor::MazePlay& play);

    bool showsWave() const { return showsWave_; }

private:
    void addWaveActions();
    /// Of the maze as shown, before play. Null without a player start.
    const WavePicture* picture();
    /// The slider's last place, one past the last step, is the whole wave.
    void goTo(int place);
    void stepBy(int steps);
    void toggleAnimation();
    void animate();
    void refresh();
    QString caption(const WavePicture& wave) const;
    void draw(QPainter& painter, const Viewport& view);

    Actions& actions_;
    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    editor::MazePlay& play_;
    QSlider* slider_;
    QLabel* caption_;
    bool showsWave_ = false;
    std::optional<int> step_; ///< Empty for the whole wave.
    std::optional<WavePicture> picture_;
    QTimer animation_;
};

} // namespace sw::ui
