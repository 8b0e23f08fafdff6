#include "ui/view/view_panel.h"

#include "ui/common/docks.h"
#include "ui/common/keys.h"
#include "ui/common/text.h"
#include "ui/view/facet_editor.h"
#include "ui/view/frame_display.h"
#include "ui/view/sight.h"
#include "ui/view/tool_feed.h"
#include "ui/view/view_mouse.h"

#include <QKeyEvent>
#include <QScreen>

namespace sw::ui {
namespace {

using editor::Change;

constexpr int kTickMs = 16;
constexpr float kLongestTick = 0.1F;

} // namespace

struct ViewPanel::Parts {
    Parts(editor::Workspace& workspace, QWidget& view)
        : play(workspace), picture(workspace, play), sight(workspace, picture, view), editor(workspace, sight),
          tools(workspace, sight), mouse(workspace, view, sight, editor, tools) {}

    editor::MazePlay play;
    ViewPicture picture;
    Sight sight;
    FacetEditor editor;
    ToolFeed tools;
    ViewMouse mouse;
    std::tuple<bool, bool, bool, int, ThingFilter>
        looks; ///< The settings that change what is at a pixel, as they last were.
};

ViewPanel::ViewPanel(editor::Workspace& workspace)
    : workspace_(workspace), parts_(std::make_unique<Parts>(workspace, *this)),
      display_(makeFrameDisplay(std::bind_front(&ViewPanel::frameToShow, this), this)),
      hud_(new Hud(workspace, parts_->play, parts_->picture, parts_->tools, this)) {
    parts_->mouse.onTurned = [this] { follow(Change::Camera); };
    parts_->mouse.onRightClick = [this] { Q_EMIT rightClicked(); };
    letToolsKeepKeys(*this);
    setObjectName("view");
    setAccessibleName(tr("3-D view"));
    setFocusPolicy(Qt::WheelFocus);
    setMouseTracking(true);
    setMinimumSize(200, 90);
    display_->setAttribute(Qt::WA_TransparentForMouseEvents);
    clock_.setInterval(kTickMs);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &ViewPanel::tick);
    connect(&workspace, &editor::Workspace::changed, this, &ViewPanel::follow);
    connect(&play(), &editor::MazePlay::advanced, this, &ViewPanel::followPlay);
    connect(&workspace.sectorPlay(), &editor::SectorPlay::advanced, this, &ViewPanel::followSectorPlay);
    const auto yieldMouse = [this] { setMouseLook(mouseLooks()); };
    connect(&play(), &editor::MazePlay::switched, this, yieldMouse);
    connect(&workspace.sectorPlay(), &editor::SectorPlay::switched, this, yieldMouse);
}

ViewPanel::~ViewPanel() = default;

QString ViewPanel::hint() const {
    if (parts_->tools.on())
        return tr("Drawing in the view until Esc · ") + toQString(workspace_.tool().info().hint);
    if (document().isMaze())
        return tr("W A S D: move · right-drag: look · {view.fly}: fly · {view.swap}: swap · {view.slow}: slow render · "
                  "Esc: leave");
    const QString looking = mouseLooks() ? tr("Esc: free the mouse") : tr("right-drag or {view.mouse-look}: look");
    if (hud_->pointed.thing)
        return tr("Drag: move · wheel: turn · right-click: type · {view.pick}, {view.place-thing}: pick, place · "
                  "{view.delete-things}: delete · %1")
            .arg(looking);
    return tr("W A S D: move · %1 · right-click: texture · wheel: height · {help.keys}: all keys · drag: move · "
              "Ctrl+drag: offsets · Ctrl+wheel: light · {view.pick}, {view.paste}: pick, paste · {view.swap}: swap")
        .arg(looking);
}

void ViewPanel::follow(editor::Changes what) {
    if (what & Change::Document)
        parts_->sight.pitch = 0;
    if (what & Change::Tool)
        followTool(!(what & Change::Document));
    const editor::Settings& settings = workspace_.settings();
    if (const std::tuple looks(settings.rayCaster, settings.unseenThings, settings.tallPixels, settings.fieldOfView,
                               settings.thingFilter);
        parts_->looks != looks) {
        parts_->looks = looks;
        what |= Change::Camera;
    }
    if (what.testAnyFlags(Change::Scene | Change::Camera)) {
        parts_->picture.forgetFacets();
        slow_.restart();
        wake();
    }
    parts_->editor.follow(what);
    // A maze is drawn without its tree, once the first has placed the camera.
    const bool mazeChanged = (what & Change::Level) && document().built().source.maze();
    if (mazeChanged ||
        what.testAnyFlags(Change::Scene | Change::Camera | Change::Selection | Change::Hover | Change::Settings))
        invalidate();
    // A tool's preview brings a new scene, which must not ask for another.
    if (what & Change::Camera && !(what & Change::Scene))
        parts_->mouse.aimAgain();
    if (what & Change::Gesture && parts_->tools.on()) {
        showPointed();
        hud_->update();
    }
}

/// A tool that was chosen for the plan stays there, so that a click in the view still selects.
void ViewPanel::followTool(bool chosen) {
    if (chosen && (hasFocus() || parts_->sight.roomy))
        parts_->tools.start();
    else
        parts_->tools.stop();
    setCursor(parts_->tools.on() ? Qt::CrossCursor : Qt::ArrowCursor);
    hud_->update();
    Q_EMIT modeChanged();
}

void ViewPanel::setRoomy(bool roomy) {
    parts_->sight.roomy = roomy;
    follow(Change::Camera);
}

bool ViewPanel::mouseLooks() const {
    return parts_->mouse.looks();
}

void ViewPanel::setMouseLook(bool on) {
    const bool wanted = on && !workspace_.sectorPlay().run() && !play().game();
    if (wanted == mouseLooks())
        return;
    parts_->mouse.setLooks(wanted);
    showPointed();
    Q_EMIT modeChanged();
}

void ViewPanel::followPlay() {
    keys_.clear();
    // A frame that changes at every tick would never get far.
    if (!play().running())
        slow_.restart();
    if (slow_.on())
        wake();
    invalidate();
}

void ViewPanel::followSectorPlay() {
    editor::SectorPlay& play = workspace_.sectorPlay();
    // Nothing tells when a dock goes behind another, so the next frame that is shown gives the rate back.
    if (visibleRegion().isEmpty() || window()->isMinimized())
        play.setDisplayRate(0);
    const bool moving = play.run() || play.trial();
    if (play.run())
        keys_.clear();
    if (moving || wasMoving_) {
        parts_->picture.forgetFacets();
        parts_->editor.follow(Change::Scene);
    }
    wasMoving_ = moving;
    if (slow_.on())
        wake();
    invalidate();
}

editor::MazePlay& ViewPanel::play() const {
    return parts_->play;
}

const RayFan& ViewPanel::rayFan() {
    currentFrame();
    return hud_->fan;
}

const raster::Frame& ViewPanel::frame() const {
    return parts_->picture.frame();
}

const std::vector<std::uint32_t>& ViewPanel::visited() {
    currentFrame();
    return parts_->picture.statistics().subsectors;
}

const raster::Frame& ViewPanel::frameToShow() {
    workspace_.sectorPlay().setDisplayRate(screen()->refreshRate());
    return currentFrame();
}

const raster::Frame& ViewPanel::currentFrame() {
    ViewPicture::Shot shot = parts_->sight.shot();
    if (!stale_ && shot.size == QSize(frame().width(), frame().height()))
        return frame();
    stale_ = false;
    ++framesDrawn_;

    shot.columnLimit = slow_.columnLimit();
    shot.pointed = parts_->editor.pointed();
    parts_->picture.draw(shot);
    hud_->fan = parts_->picture.fan();
    hud_->progress = slow_.follow(parts_->picture.statistics(), shot.size.width());
    return frame();
}

void ViewPanel::invalidate() {
    stale_ = true;
    slow_.reopen();
    const bool wasOnThing = static_cast<bool>(hud_->pointed.thing);
    hud_->pointed = parts_->editor.pointed();
    if (wasOnThing != static_cast<bool>(hud_->pointed.thing))
        Q_EMIT modeChanged();
    display_->update();
    hud_->update();
    Q_EMIT invalidated();
}

void ViewPanel::showPointed() {
    const std::string& refusal = parts_->tools.on() ? workspace_.tool().guides().refusal : parts_->editor.refusal();
    if (hud_->refusal != refusal) {
        hud_->refusal = refusal;
        hud_->update();
    }
    // From a floor to its ceiling, the document's hover stays the same.
    if (parts_->editor.pointed() != hud_->pointed)
        invalidate();
}

void ViewPanel::wake() {
    if (clock_.isActive())
        return;
    clock_.start();
    sinceTick_.start();
}

void ViewPanel::tick() {
    const float seconds = std::min(static_cast<float>(sinceTick_.restart()) / 1000, kLongestTick);
    const bsp::LiveScene& scene = document().built().scene;
    document().setCamera(document().camera().moved(scene, keys_.movement(), parts_->sight.pitch, seconds));
    keys_.forgetTaps();

    const bool revealing = slow_.unfinished() && isVisible();
    if (revealing) {
        slow_.advance(seconds, frame().width());
        invalidate();
    }
    if (!revealing && !keys_.any() && document().camera().atRest(scene))
        clock_.stop();
}

void ViewPanel::toggleSlow() {
    slow_.toggle();
    invalidate();
    wake();
}

ViewPicture& ViewPanel::picture() const {
    return parts_->picture;
}

FacetEditor& ViewPanel::facetEditor() const {
    return parts_->editor;
}

const Sight& ViewPanel::sight() const {
    return parts_->sight;
}

bool ViewPanel::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool ours = HeldKeys::moves(key->key()) || key->key() == Qt::Key_Escape;
        if (ours && !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
            event->accept();
    }
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked)
        parts_->mouse.updateCapture();
    return QWidget::event(event);
}

void ViewPanel::hideEvent(QHideEvent* /*event*/) {
    parts_->mouse.updateCapture();
}

void ViewPanel::resizeEvent(QResizeEvent* /*event*/) {
    parts_->picture.forgetFacets();
    display_->resize(size());
    hud_->resize(size());
    parts_->mouse.updateCapture();
    invalidate();
}

/// Each press ends one thing, from the briefest.
void ViewPanel::escape() {
    if (parts_->editor.cancel())
        showPointed();
    else if (parts_->tools.on() && workspace_.tool().busy())
        workspace_.tool().cancel();
    else if (parts_->tools.on())
        followTool(false);
    else if (mouseLooks())
        setMouseLook(false);
    else
        Q_EMIT left();
}

void ViewPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        escape();
    } else if (parts_->tools.on() && isEnter(event->key())) {
        workspace_.tool().key(editor::ToolKey::Enter);
    } else if (parts_->tools.on() && event->key() == Qt::Key_Backspace) {
        workspace_.tool().key(editor::ToolKey::Backspace);
    } else if (HeldKeys::moves(event->key())) {
        keys_.press(event->key());
        wake();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ViewPanel::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        keys_.release(event->key());
}

void ViewPanel::mousePressEvent(QMouseEvent* event) {
    parts_->mouse.press(*event);
    showPointed();
}

void ViewPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void ViewPanel::mouseMoveEvent(QMouseEvent* event) {
    parts_->mouse.move(*event);
    showPointed();
}

void ViewPanel::mouseReleaseEvent(QMouseEvent* event) {
    parts_->mouse.release(*event);
    showPointed();
}

void ViewPanel::wheelEvent(QWheelEvent* event) {
    parts_->mouse.wheel(*event);
    showPointed();
}

void ViewPanel::leaveEvent(QEvent* /*event*/) {
    parts_->mouse.leave();
    showPointed();
}

void ViewPanel::focusInEvent(QFocusEvent* /*event*/) {
    parts_->mouse.updateCapture();
    showPointed();
    hud_->update();
    Q_EMIT focusChanged(true);
}

void ViewPanel::focusOutEvent(QFocusEvent* /*event*/) {
    keys_.clear();
    parts_->editor.cancel();
    parts_->mouse.updateCapture();
    showPointed();
    hud_->update();
    Q_EMIT focusChanged(false);
}

} // namespace sw::ui
