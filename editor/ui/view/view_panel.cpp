#include "ui/view/view_panel.h"

#include "ui/common/text.h"
#include "ui/view/facet_editor.h"
#include "ui/view/frame_display.h"
#include "ui/view/picture.h"

#include <QKeyEvent>
#include <QScreen>

namespace sw::ui {
namespace {

using editor::Change;

constexpr int kTickMs = 16;
constexpr float kLongestTick = 0.1F;
constexpr float kDegreesPerPixel = 0.25F;

} // namespace

struct ViewPanel::Parts {
    Parts(editor::Workspace& workspace, FacetEditor::Picker picker)
        : play(workspace), picture(workspace, play), editor(workspace, std::move(picker)) {}

    editor::MazePlay play;
    ViewPicture picture;
    FacetEditor editor;
    bool rayCaster = false; ///< As the settings last had it.
};

ViewPanel::ViewPanel(editor::Workspace& workspace)
    : workspace_(workspace), parts_(std::make_unique<Parts>(workspace, [this](QPoint at) { return facetAt(at); })),
      display_(makeFrameDisplay(std::bind_front(&ViewPanel::frameToShow, this), this)),
      hud_(new Hud(workspace, parts_->play, this)) {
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
}

ViewPanel::~ViewPanel() = default;

QString ViewPanel::hint() {
    return tr("W A S D: move · right-drag: look · wheel or drag: height · Ctrl+wheel: light · "
              "{view.pick}, {view.paste}: material · {view.fly}: fly · {play.here}: play from here · {view.slow}: slow "
              "render · Esc: leave");
}

void ViewPanel::follow(editor::Changes what) {
    if (what & Change::Document)
        pitch_ = 0;
    const bool otherRenderer =
        std::exchange(parts_->rayCaster, workspace_.settings().rayCaster) != workspace_.settings().rayCaster;
    if (otherRenderer)
        what |= Change::Camera;
    if (what.testAnyFlags(Change::Scene | Change::Camera)) {
        parts_->picture.forgetFacets();
        slow_.restart();
        wake();
    }
    parts_->editor.follow(what);
    if (what.testAnyFlags(Change::Scene | Change::Camera | Change::Selection | Change::Hover | Change::Settings))
        invalidate();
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
    frameOfSize(size() * devicePixelRatio());
    return hud_->fan;
}

const raster::Frame& ViewPanel::frame() const {
    return parts_->picture.frame();
}

const std::vector<std::uint32_t>& ViewPanel::visited() {
    frameOfSize(size() * devicePixelRatio());
    return parts_->picture.statistics().subsectors;
}

std::optional<scene::Facet> ViewPanel::facetAt(QPoint at) {
    const QPoint pixel = at * devicePixelRatio();
    return parts_->picture.facets({size() * devicePixelRatio(), pitch_}).at(pixel.x(), pixel.y());
}

const raster::Frame& ViewPanel::frameToShow(QSize size) {
    workspace_.sectorPlay().setDisplayRate(screen()->refreshRate());
    return frameOfSize(size);
}

const raster::Frame& ViewPanel::frameOfSize(QSize size) {
    if (!stale_ && size == QSize(frame().width(), frame().height()))
        return frame();
    stale_ = false;
    ++framesDrawn_;

    parts_->picture.draw({size, pitch_, slow_.columnLimit(), parts_->editor.pointed()});
    hud_->fan = parts_->picture.fan();
    hud_->progress = slow_.follow(parts_->picture.statistics(), size.width());
    return frame();
}

void ViewPanel::invalidate() {
    stale_ = true;
    slow_.reopen();
    hud_->pointed = parts_->editor.pointed();
    display_->update();
    hud_->update();
    Q_EMIT invalidated();
}

void ViewPanel::showPointed() {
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
    document().setCamera(document().camera().moved(scene, keys_.movement(), pitch_, seconds));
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

bool ViewPanel::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool ours = HeldKeys::moves(key->key()) || key->key() == Qt::Key_Escape;
        if (ours && !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
            event->accept();
    }
    return QWidget::event(event);
}

void ViewPanel::resizeEvent(QResizeEvent* /*event*/) {
    parts_->picture.forgetFacets();
    display_->resize(size());
    hud_->resize(size());
    invalidate();
}

void ViewPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (!parts_->editor.cancel())
            Q_EMIT left();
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
    lookFrom_ = event->position();
    if (event->button() == Qt::LeftButton)
        parts_->editor.press(event->pos());
    else
        parts_->editor.cancel();
    showPointed();
}

void ViewPanel::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        parts_->editor.release(event->modifiers());
    showPointed();
}

void ViewPanel::wheelEvent(QWheelEvent* event) {
    parts_->editor.wheel(event->position().toPoint(), event->angleDelta().y(), event->modifiers());
    showPointed();
}

void ViewPanel::leaveEvent(QEvent* /*event*/) {
    parts_->editor.leave();
    showPointed();
}

void ViewPanel::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::RightButton)) {
        parts_->editor.move(event->pos(), event->modifiers());
        return showPointed();
    }
    parts_->editor.leave();
    const QPointF turn = (std::exchange(lookFrom_, event->position()) - event->position()) * kDegreesPerPixel;
    pitch_ = std::clamp(pitch_ + static_cast<float>(turn.y()), -render::Camera::kMaxPitch, render::Camera::kMaxPitch);
    editor::EditingCamera camera = document().camera();
    camera.angle = editor::normalDegrees(camera.angle + static_cast<float>(turn.x()));
    document().setCamera(camera);
    parts_->picture.forgetFacets();
    invalidate();
}

void ViewPanel::focusInEvent(QFocusEvent* /*event*/) {
    hud_->update();
    Q_EMIT focusChanged(true);
}

void ViewPanel::focusOutEvent(QFocusEvent* /*event*/) {
    keys_.clear();
    parts_->editor.cancel();
    hud_->update();
    Q_EMIT focusChanged(false);
}

} // namespace sw::ui
