#include "ui/plan/plan_canvas.h"

#include "document/sector_play.h"
#include "level/vectors.h"
#include "plan_art/maze_plan.h"
#include "ui/art/tag.h"
#include "ui/common/keys.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/guide_art.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace sw::ui {
namespace {

using editor::Change;

constexpr double kReachPixels = 9;
/// Of the plan's size. It is less than `fit` leaves free, so a plan that shows the whole level stays still.
constexpr double kFollowMargin = 0.05;

} // namespace

PlanCanvas::PlanCanvas(editor::Workspace& workspace) : workspace_(workspace), bars_(new QVBoxLayout(this)) {
    setObjectName("plan");
    setAccessibleName(tr("Plan"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 240);
    bars_->setSizeConstraint(QLayout::SetNoConstraint);
    bars_->addStretch();
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what.testAnyFlags(Change::Document | Change::Settings))
            pictured_.reset();
        if (what & Change::Tool) {
            drag_ = Drag::None;
            updateCursor();
        }
        update();
    });
}

Viewport PlanCanvas::viewport() const {
    return {document().planPlace.value_or(editor::PlanPlace{}), size()};
}

void PlanCanvas::fit() {
    const Box bounds = document().isMaze() ? boundsOf(document().maze()) : document().sectors().bounds();
    if (bounds.empty())
        return moveTo({});
    fit(bounds, 2);
    document().planPlace->fittedInto = size();
}

void PlanCanvas::fit(const Box& area, double maxScale) {
    moveTo(Viewport::fitting(area, size(), 0.88, maxScale).place);
}

void PlanCanvas::zoom(double factor, QPointF about) {
    const editor::PlanPlace old = viewport().place;
    const double scale = std::clamp(old.scale * factor, Viewport::kMinScale, Viewport::kMaxScale);
    const QPointF shift = (about - QRectF(rect()).center()) * (1 / old.scale - 1 / scale);
    moveTo({old.x + shift.x(), old.y - shift.y(), scale});
    sectorPicture_.noteStep();
}

void PlanCanvas::keepInSight(const Box& area) {
    const Viewport view = viewport();
    const QRectF shown = view.toScreen(area);
    const auto excess = [](double low, double high, double room) {
        return std::min(low, 0.0) + std::max(high - room, 0.0);
    };
    const QPointF shift(excess(shown.left(), shown.right(), width()), excess(shown.top(), shown.bottom(), height()));
    if (shift.manhattanLength() >= 1)
        moveTo({view.place.x + shift.x() / view.place.scale, view.place.y - shift.y() / view.place.scale,
                view.place.scale});
}

void PlanCanvas::follow(Vec2 place) {
    const Viewport view = viewport();
    const double margin = kFollowMargin * std::min(width(), height());
    const bool inSight = QRectF(rect()).adjusted(margin, margin, -margin, -margin).contains(view.toScreen(place));
    const bool working = pointer_ || drag_ != Drag::None || workspace_.tool().busy();
    if (!inSight && !working)
        moveTo({place.x, place.y, view.place.scale});
}

void PlanCanvas::moveTo(const editor::PlanPlace& place) {
    document().planPlace = {std::clamp<double>(place.x, kMinUnits, kMaxUnits),
                            std::clamp<double>(place.y, kMinUnits, kMaxUnits), place.scale};
    sectorPicture_.noteLeap();
    pictured_.reset();
    update();
}

std::optional<Point> PlanCanvas::pointerPlace() const {
    return pointer_ ? std::optional(viewport().toMap(*pointer_)) : std::nullopt;
}

void PlanCanvas::showGame(std::optional<MazeShow> game) {
    game_ = std::move(game);
    pictured_.reset();
    update();
}

void PlanCanvas::showAbsent(editor::Selection things) {
    absent_ = std::move(things);
    update();
}

void PlanCanvas::showSound(std::shared_ptr<const SoundReach> sound) {
    sound_ = std::move(sound);
    update();
}

void PlanCanvas::showTracing(const TracingPicture& picture) {
    tracing_ = picture;
    pictured_.reset();
    update();
}

PlanLook PlanCanvas::look() const {
    const editor::Settings& settings = workspace_.settings();
    return {.assets = document().origin().assets,
            .fill = settings.fill,
            .gridSize = settings.grid.size,
            .details = true,
            .selection = document().selection(),
            .hover = document().hover(),
            .absent = absent_,
            .sprites = settings.planSprites,
            .filter = settings.thingFilter,
            .overlay = settings.overlay,
            .sound = sound_,
            .tracing = tracing_};
}

void PlanCanvas::addBar(QWidget* bar) {
    bar->setAttribute(Qt::WA_NoMousePropagation);
    bar->setCursor(Qt::ArrowCursor);
    bars_->insertWidget(bars_->count() - 1, bar, 0, Qt::AlignLeft);
}

bool PlanCanvas::showsCamera() const {
    return !game_ && !workspace_.sectorPlay().run() && !document().built().scene.level().lines().empty();
}

const QImage& PlanCanvas::mazePicture(const Maze& maze) {
    if (const QSize pixels = size() * devicePixelRatio(); mazePicture_.size() != pixels) {
        mazePicture_ = QImage(pixels, QImage::Format_RGB32);
        mazePicture_.setDevicePixelRatio(devicePixelRatio());
        pictured_.reset();
    }
    const std::optional<Maze> before = std::exchange(pictured_, maze);
    if (before == maze)
        return mazePicture_;
    if (before && !game_ && !tracing_.sizes) {
        redrawMazePlan(mazePicture_, viewport(), *before, maze);
        return mazePicture_;
    }
    drawMazePlan(mazePicture_, viewport(), maze, game_.value_or(MazeShow{}));
    if (!game_)
        drawTracingPicture(mazePicture_, viewport().scaled(devicePixelRatio()), mazePicture_.rect(), tracing_);
    return mazePicture_;
}

bool PlanCanvas::event(QEvent* event) {
    // A dialog that opens while a button is down takes the release.
    if (event->type() == QEvent::WindowBlocked)
        drag_ = Drag::None;
    return QWidget::event(event);
}

void PlanCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (const auto& place = document().planPlace;
        !place || (place->fittedInto.isValid() && place->fittedInto != size()))
        fit();
    QPainter painter(this);
    if (const Level& level = document().shown(); level.maze())
        painter.drawImage(0, 0, mazePicture(*level.maze()));
    else
        sectorPicture_.paint(painter, viewport(), devicePixelRatio(), *level.sectorLevel(), look());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Overlay& overlay : overlays_) {
        painter.save();
        overlay(painter, viewport());
        painter.restore();
    }
    if (game_)
        return;
    if (showsCamera())
        drawCamera(painter, viewport(), document().camera(), handle_, document().shown());
    else if (!document().isMaze() && !workspace_.sectorPlay().run() && !workspace_.tool().busy() && !tracing_.sizes)
        drawTag(painter, {width() / 2.0, 32}, tr("Draw a room with the Rectangle or the Draw tool"), theme().muted);
    if (pointer_ || workspace_.tool().busy())
        drawGuides(painter, viewport(), workspace_.tool().guides(), workspace_.previewer().behind());
}

editor::Pointer PlanCanvas::pointer(QPointF pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) const {
    using Button = editor::Pointer::Button;
    return {viewport().toMap(pixel),
            viewport().toMap(kReachPixels),
            button == Qt::LeftButton    ? Button::Left
            : button == Qt::RightButton ? Button::Right
                                        : Button::None,
            modifiers.testFlag(Qt::ShiftModifier),
            modifiers.testFlag(Qt::ControlModifier),
            modifiers.testFlag(Qt::AltModifier)};
}

void PlanCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ != Drag::None) {
        if (drag_ == Drag::Tool && event->button() == Qt::RightButton)
            workspace_.tool().cancel();
        return;
    }
    track(event->position(), event->modifiers());
    pressed_ = event->position();
    dragButton_ = event->button();
    cameraMoved_ = false;
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        drag_ = Drag::Pan;
    } else if (event->button() == Qt::LeftButton && handle_ != CameraHandle::None) {
        drag_ = Drag::Camera;
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        drag_ = event->button() == Qt::LeftButton ? Drag::Tool : Drag::None;
        const editor::Pointer at = pointer(event->position(), event->modifiers(), event->button());
        const bool idle = !workspace_.tool().busy();
        if (event->type() == QEvent::MouseButtonDblClick && event->button() == Qt::LeftButton)
            workspace_.tool().doubleClick(at);
        else
            workspace_.tool().press(at);
        if (idle && event->button() == Qt::RightButton)
            Q_EMIT menuRequested(event->globalPosition().toPoint());
    }
    updateCursor();
}

void PlanCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ == Drag::Pan) {
        const editor::PlanPlace place = viewport().place;
        const QPointF shift = (event->position() - std::exchange(pressed_, event->position())) / place.scale;
        moveTo({place.x - shift.x(), place.y + shift.y(), place.scale});
        sectorPicture_.noteStep();
    } else if (drag_ == Drag::Camera) {
        dragCamera(event->position());
    }
    track(event->position(), event->modifiers());
}

void PlanCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != dragButton_)
        return;
    const Drag ended = std::exchange(drag_, Drag::None);
    const editor::Pointer at = pointer(event->position(), event->modifiers(), event->button());
    // The camera takes drags only, so that it is never in the way of a click.
    const bool clickedCamera = ended == Drag::Camera && !cameraMoved_;
    if (clickedCamera)
        workspace_.tool().press(at);
    if (clickedCamera || ended == Drag::Tool)
        workspace_.tool().release(at);
    track(event->position(), event->modifiers());
}

void PlanCanvas::track(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    pointer_ = pixel;
    if (drag_ == Drag::None || drag_ == Drag::Tool)
        workspace_.tool().move(pointer(pixel, modifiers));
    if (drag_ == Drag::None) {
        // The camera starts on top of the player start, which must still be there to drag.
        const bool free = showsCamera() && !workspace_.tool().busy() && document().hover().ids<Thing>().empty();
        const CameraHandle handle = free ? cameraHandleAt(viewport(), document().camera(), pixel) : CameraHandle::None;
        if (std::exchange(handle_, handle) != handle)
            update();
    }
    updateCursor();
    Q_EMIT pointerMoved();
}

void PlanCanvas::dragCamera(QPointF pixel) {
    cameraMoved_ |= (pixel - pressed_).manhattanLength() > 3;
    if (!cameraMoved_)
        return;
    const editor::EditingCamera& camera = document().camera();
    if (handle_ == CameraHandle::Body)
        document().placeCamera(toVec2(viewport().toMap(pixel)), camera.angle);
    else
        document().placeCamera(camera.position,
                               static_cast<float>(QLineF(viewport().toScreen(camera.position), pixel).angle()));
}

void PlanCanvas::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    track(event->position(), event->modifiers());
}

void PlanCanvas::keyPressEvent(QKeyEvent* event) {
    editor::Tool& tool = workspace_.tool();
    if (event->key() == Qt::Key_Space)
        spaceHeld_ = true;
    else if (event->key() == Qt::Key_Escape && (tool.busy() || document().isMaze()))
        tool.cancel();
    else if (event->key() == Qt::Key_Escape)
        document().select({});
    else if (isEnter(event->key()))
        tool.key(editor::ToolKey::Enter);
    else if (event->key() == Qt::Key_Backspace)
        tool.key(editor::ToolKey::Backspace);
    else if (isModifier(event->key()) && pointer_)
        track(*pointer_, QApplication::queryKeyboardModifiers());
    else
        QWidget::keyPressEvent(event);
    updateCursor();
}

void PlanCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        spaceHeld_ = false;
    else if (isModifier(event->key()) && pointer_)
        track(*pointer_, QApplication::queryKeyboardModifiers());
    updateCursor();
}

void PlanCanvas::enterEvent(QEnterEvent* event) {
    pointer_ = event->position();
}

void PlanCanvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    handle_ = CameraHandle::None;
    document().setHover({});
    update();
    Q_EMIT pointerMoved();
}

void PlanCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    spaceHeld_ = false;
}

void PlanCanvas::updateCursor() {
    const Qt::CursorShape shape = drag_ == Drag::Pan || drag_ == Drag::Camera   ? Qt::ClosedHandCursor
                                  : spaceHeld_ || handle_ != CameraHandle::None ? Qt::OpenHandCursor
                                  : workspace_.tool().info().crosshair          ? Qt::CrossCursor
                                                                                : Qt::ArrowCursor;
    if (cursor().shape() != shape)
        setCursor(shape);
}

} // namespace sw::ui
