#include "ui/maze/play_controls.h"

#include "level/vectors.h"
#include "ui/common/actions.h"
#include "ui/common/keys.h"
#include "ui/common/text.h"
#include "ui/maze/art/play_art.h"
#include "ui/plan/plan_canvas.h"
#include "ui/view/view_panel.h"

#include <QKeyEvent>

namespace sw::ui {
namespace {

using editor::MazePlay;
using pacman::Direction;

std::optional<Direction> arrowOf(int key) {
    if (key == Qt::Key_Up || key == Qt::Key_W)
        return Direction::North;
    if (key == Qt::Key_Left || key == Qt::Key_A)
        return Direction::West;
    if (key == Qt::Key_Down || key == Qt::Key_S)
        return Direction::South;
    if (key == Qt::Key_Right || key == Qt::Key_D)
        return Direction::East;
    return std::nullopt;
}

/// During a game, takes from the plan and the view what would otherwise choose a tool or move the camera.
class Steering : public QObject {
public:
    Steering(PlanCanvas& plan, ViewPanel& view) : QObject(&view), play_(view.play()) {
        plan.installEventFilter(this);
        view.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* target, QEvent* event) override {
        const bool inView = target == parent();
        switch (event->type()) {
        case QEvent::ShortcutOverride:
            if (play_.game())
                event->setAccepted(takes(*static_cast<QKeyEvent*>(event)));
            return play_.game() != nullptr;
        case QEvent::KeyPress: return play_.game() && press(*static_cast<QKeyEvent*>(event), inView);
        case QEvent::FocusIn:
            clickedInto_ = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
            return false;
        // The click that brings the keys back to the plan does not paint.
        case QEvent::MouseButtonPress: return std::exchange(clickedInto_, false) && play_.game();
        case QEvent::MouseMove: return inView && play_.game();
        default: return false;
        }
    }

private:
    bool takes(const QKeyEvent& event) const {
        const bool again = !play_.undecided() && isEnter(event.key());
        return (arrowOf(event.key()) || event.key() == Qt::Key_Escape || again) &&
               !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    }

    bool press(const QKeyEvent& event, bool inView) {
        if (!takes(event))
            return false;
        // In the view, a key that repeats would turn the player round and round.
        if (event.isAutoRepeat() && inView)
            return true;
        if (const std::optional<Direction> arrow = arrowOf(event.key()))
            play_.steer(inView ? pacman::relativeTo(play_.game()->state().player.facing, *arrow) : *arrow);
        else if (event.key() == Qt::Key_Escape)
            play_.stop();
        else
            play_.start();
        return true;
    }

    MazePlay& play_;
    bool clickedInto_ = false;
};

/// Keeps the player a quarter of the plan away from its edges, unless the maze ends sooner.
void followPlayer(PlanCanvas& plan, const pacman::Pacman& game) {
    const Point at = toPoint(pacman::placeOf(game, game.state().player));
    const Box near = Box::around(at, plan.viewport().toMap(std::min(plan.width(), plan.height()) / 4.0));
    plan.keepInSight({{std::max(near.low.x, 0), std::max(near.low.y, 0)},
                      {std::min(near.high.x, game.width() * kCellSize * kUnit),
                       std::min(near.high.y, game.height() * kCellSize * kUnit)}});
}

void addActions(Actions& actions, MazePlay& play) {
    const auto add = [&](ActionSpec spec) {
        spec.levels = Levels::Mazes;
        actions.add(Menu::Play, std::move(spec));
    };
    const auto undecided = [&play] { return play.undecided(); };
    add({.id = "play.pause",
         .text = tr("Pause"),
         .keys = "Space",
         .run = [&play] { play.setPaused(!play.paused()); },
         .enabled = undecided,
         .checked = [&play] { return play.paused(); },
         .icon = "pause"});
    add({.id = "play.step",
         .text = tr("Single Step"),
         .keys = ".",
         .run = [&play] { play.step(); },
         .enabled = undecided,
         .icon = "step"});
    QObject::connect(&play, &MazePlay::switched, &actions, [&actions] { actions.refresh(); });
}

} // namespace

void addPlayControls(Actions& actions, PlanCanvas& plan, ViewPanel& view) {
    addActions(actions, view.play());
    new Steering(plan, view);

    const MazePlay& play = view.play();
    plan.addOverlay([&play](QPainter& painter, const Viewport& viewport) {
        if (!play.game())
            return;
        drawActors(painter, viewport, *play.game());
        drawScoreboard(painter, {{}, viewport.size}, play);
    });
    // The plan's picture is drawn again only when a pellet has gone.
    QObject::connect(&play, &MazePlay::advanced, &plan, [&play, &plan, shown = -1]() mutable {
        const int pellets = play.game() ? play.game()->state().pelletsLeft : -1;
        if (std::exchange(shown, pellets) != pellets)
            plan.showGame(play.game() ? std::optional(showOf(*play.game())) : std::nullopt);
        if (play.game())
            followPlayer(plan, *play.game());
        plan.update();
    });
}

void startMaze(PlanCanvas& plan, ViewPanel& view) {
    view.play().start();
    if (view.play().game() && !view.hasFocus())
        plan.setFocus();
}

QString playHint(bool inView) {
    return (inView ? tr("Left, right: take the next turn · down: turn back · click the plan: steer there")
                   : tr("Arrows or W A S D: steer · {view.enter}: steer in the 3-D view")) +
           tr(" · {play.pause}: pause · {play.step}: step · {play.restart}: restart · Esc: stop");
}

} // namespace sw::ui
