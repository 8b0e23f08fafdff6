#include "ui/playtest/player_input.h"

#include "ui/common/docks.h"
#include "ui/common/keys.h"
#include "ui/view/facet_editor.h"
#include "ui/view/view_panel.h"

#include <QKeyEvent>

namespace sw::ui {
namespace {

constexpr float kPlayDegreesPerPixel = 0.15F;
/// It is held and tapped as a key is.
constexpr int kFireButton = -1;

/// With the mouse free, such a key takes control.
bool movesPlayer(int key) {
    return (HeldKeys::moves(key) && key != Qt::Key_Shift) || key == Qt::Key_E;
}

} // namespace

PlayerInput::PlayerInput(editor::SectorPlay& play, const Actions& actions, ViewPanel& view)
    : QObject(&view), play_(play), actions_(actions), view_(view) {
    view.installEventFilter(this);
    play.setControls([this] { return takeCommand(); });
    connect(&play, &editor::SectorPlay::switched, this, &PlayerInput::followPlay);
    // Qt drops a move that ends where the last one did, as two equal moves from the middle do.
    connect(&play, &editor::SectorPlay::advanced, this, &PlayerInput::followMouse);
}

void PlayerInput::followPlay() {
    if (!play_.run())
        keys_.clear();
    const bool demoBegins = play_.watching() && play_.run()->tic() == 0 && play_.clockRuns();
    if ((play_.controlled() || demoBegins) && !view_.hasFocus())
        focusDocked(view_);
    updateCapture();
}

void PlayerInput::updateCapture() {
    // Without the keys there would be no way to free the mouse.
    const bool wanted = play_.controlled() && view_.hasFocus();
    if (wanted == capture_.has_value())
        return;
    keys_.release(kFireButton);
    keys_.forgetTaps();
    if (wanted) {
        view_.facetEditor().cancel();
        view_.facetEditor().leave();
        capture_.emplace(view_);
    } else {
        capture_.reset();
    }
}

void PlayerInput::followMouse() {
    if (capture_)
        play_.turn(static_cast<float>(-capture_->takeMove().x()) * kPlayDegreesPerPixel);
}

world::Command PlayerInput::takeCommand() {
    const editor::Movement movement = keys_.movement();
    const bool running = movement.running;
    const world::Command command{
        .forward = static_cast<std::int8_t>(movement.forward * (running ? world::kRunForward : world::kWalkForward)),
        .sideways =
            static_cast<std::int8_t>(movement.sideways * (running ? world::kRunSideways : world::kWalkSideways)),
        .turn = static_cast<std::int16_t>(movement.turn * (running ? world::kRunTurn : world::kWalkTurn)),
        .use = keys_.isDown(Qt::Key_E) || keys_.isDown(Qt::Key_Space),
        .fire = keys_.isDown(Qt::Key_Control) || keys_.isDown(kFireButton)};
    keys_.forgetTaps();
    return command;
}

bool PlayerInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!play_.run())
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->setAccepted(wants(*static_cast<QKeyEvent*>(event))); return true;
    case QEvent::KeyPress: return press(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event); !key->isAutoRepeat())
            keys_.release(key->key());
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return mouse(*static_cast<QMouseEvent*>(event));
    case QEvent::Wheel: return capture_.has_value();
    case QEvent::FocusIn: updateCapture(); return false;
    case QEvent::FocusOut:
        keys_.clear();
        if (play_.controlled())
            play_.setPaused(true);
        return false;
    default: return false;
    }
}

bool PlayerInput::isPlayShortcut(const QKeyEvent& event) const {
    return std::ranges::any_of(actions_.entries(), [&](const Actions::Entry& entry) {
        return entry.spec.id.startsWith("play.") && entry.action->isEnabled() &&
               entry.action->shortcuts().contains(QKeySequence(event.keyCombination()));
    });
}

bool PlayerInput::wants(const QKeyEvent& event) const {
    const int key = event.key();
    const bool ours = HeldKeys::moves(key) || key == Qt::Key_E || key == Qt::Key_Escape;
    // Ctrl fires, so Ctrl+W must not close the tab, even if an exit has just freed the mouse.
    if (play_.controlled() || keys_.isDown(Qt::Key_Control)) {
        const bool functionKey = key >= Qt::Key_F1 && key <= Qt::Key_F35;
        return ours || key == Qt::Key_Space || (!functionKey && !isPlayShortcut(event));
    }
    const bool startsAgain = isEnter(key) && !play_.undecided();
    return (ours || startsAgain) && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

bool PlayerInput::press(const QKeyEvent& event) {
    if (!wants(event))
        return false;
    if (event.isAutoRepeat())
        return true;
    if (event.key() == Qt::Key_Escape) {
        escape();
    } else if (isEnter(event.key()) && !play_.undecided()) {
        play_.restart();
    } else {
        if (movesPlayer(event.key()))
            play_.takeControl();
        keys_.press(event.key());
    }
    return true;
}

void PlayerInput::escape() {
    if (play_.controlled() && play_.undecided())
        play_.setPaused(true);
    else if (!view_.facetEditor().cancel())
        play_.stop();
}

bool PlayerInput::mouse(const QMouseEvent& event) {
    const bool pressed = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    if (!capture_) {
        // The right button would turn the editing camera, unseen.
        if (pressed && event.button() == Qt::RightButton && !view_.facetEditor().cancel())
            play_.takeControl();
        return event.buttons().testFlag(Qt::RightButton);
    }
    if (event.type() == QEvent::MouseMove)
        followMouse();
    else if (event.button() == Qt::LeftButton && pressed)
        keys_.press(kFireButton);
    else if (event.button() == Qt::LeftButton)
        keys_.release(kFireButton);
    return true;
}

} // namespace sw::ui
