#include "ui/plan/tracing_bar.h"

#include "ui/art/tag.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"
#include "ui/plan/tracing_store.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace sw::ui {
namespace {

/// In pixels.
constexpr double kCornerReach = 12;

constexpr std::array kTracingNumbers{&TracingPicture::left, &TracingPicture::top, &TracingPicture::width};

/// Each is opposite the one two further on.
std::array<QPointF, 4> frameCornersOf(const QRectF& frame) {
    return {frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()};
}

} // namespace

TracingBar::TracingBar(PlanCanvas& plan) : plan_(plan), opacity_(new QSlider(Qt::Horizontal)) {
    setObjectName("tracing-bar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    const auto addField = [&](QWidget* field, const char* id, const QString& label) {
        field->setObjectName(id);
        field->setAccessibleName(label);
        row->addWidget(plainLabel(label, "muted"));
        row->addWidget(field);
    };
    const std::array ids{"tracing.left", "tracing.top", "tracing.width"};
    const std::array labels{tr("Left"), tr("Top"), tr("Width")};
    for (std::size_t index = 0; index < numbers_.size(); ++index) {
        QSpinBox* box = numbers_[index] = new QSpinBox;
        const auto member = kTracingNumbers[index];
        if (member == &TracingPicture::width)
            box->setRange(static_cast<int>(kNarrowestTracing), static_cast<int>(kWidestTracing));
        else
            box->setRange(kMinUnits, kMaxUnits);
        box->setKeyboardTracking(false);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        addField(box, ids[index], labels[index]);
        connect(box, &QSpinBox::valueChanged, this, [this, member](int value) {
            TracingPicture next = picture_;
            next.*member = value;
            change(next, true);
        });
    }
    opacity_->setRange(0, 100);
    opacity_->setMinimumWidth(70);
    addField(opacity_, "tracing.opacity", tr("Opacity"));
    connect(opacity_, &QSlider::valueChanged, this, [this](int value) {
        TracingPicture next = picture_;
        next.opacity = value;
        change(next, true);
    });
    row->addWidget(pushButton("tracing.done", tr("Done"), [this] {
        plan_.setFocus();
        hide();
    }));
    plan.installEventFilter(this);
    plan.addOverlay([this](QPainter& painter, const Viewport& view) { drawFrame(painter, view); });
    hide();
}

void TracingBar::adjust(const TracingPicture& picture) {
    picture_ = picture;
    grip_.reset();
    showValues();
    show();
    plan_.setFocus();
    plan_.update();
}

void TracingBar::change(const TracingPicture& picture, bool settled) {
    if (isHidden())
        return;
    picture_ = heldOnMap(picture);
    showValues();
    Q_EMIT adjusted(picture_, settled);
}

void TracingBar::showValues() {
    for (std::size_t index = 0; index < numbers_.size(); ++index) {
        const QSignalBlocker quiet(numbers_[index]);
        numbers_[index]->setValue(qRound(picture_.*kTracingNumbers[index]));
    }
    const QSignalBlocker quiet(opacity_);
    opacity_->setValue(picture_.opacity);
}

void TracingBar::drawFrame(QPainter& painter, const Viewport& view) const {
    if (isHidden())
        return;
    const QRectF frame = picture_.onScreen(view);
    const QRectF room({}, view.size);
    painter.setPen(QPen(theme().accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame & room.adjusted(-4, -4, 4, 4));
    painter.setBrush(theme().base);
    for (const QPointF corner : frameCornersOf(frame))
        if (room.contains(corner))
            painter.drawRect(QRectF(-5, -5, 10, 10).translated(corner));
    drawTag(painter, geometry().bottomLeft() + QPointF(0, 6), tr("Drag: move · drag a corner: scale · Enter: done"),
            theme().muted, Qt::AlignLeft | Qt::AlignTop);
}

QPointF TracingBar::onMap(QPointF pixel) const {
    const Viewport view = plan_.viewport();
    const QPointF offset = (pixel - view.toScreen(0, 0)) / view.place.scale;
    return {offset.x(), -offset.y()};
}

void TracingBar::grip(QPointF pixel) {
    grip_ = Grip{picture_, onMap(pixel)};
    const std::array corners = frameCornersOf(picture_.onScreen(plan_.viewport()));
    for (std::size_t index = 0; index < corners.size(); ++index)
        if (QLineF(corners[index], pixel).length() <= kCornerReach)
            grip_->fixed = onMap(corners[(index + 2) % corners.size()]);
}

TracingPicture TracingBar::draggedTo(const Grip& held, QPointF pixel) const {
    const TracingPicture& before = held.before;
    const QPointF corner(before.left, before.top);
    QPointF moved = corner + onMap(pixel) - held.pressed;
    TracingPicture next = before;
    if (held.fixed) {
        const QPointF diagonal = held.pressed - *held.fixed;
        const double along =
            QPointF::dotProduct(onMap(pixel) - *held.fixed, diagonal) / QPointF::dotProduct(diagonal, diagonal);
        next.width = std::round(before.width * along);
        next = heldOnMap(next);
        moved = *held.fixed + (corner - *held.fixed) * (next.width / before.width);
    }
    next.left = std::round(moved.x());
    next.top = std::round(moved.y());
    return next;
}

bool TracingBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (isHidden())
        return false;
    if (const auto* key = dynamic_cast<const QKeyEvent*>(event);
        key && event->type() == QEvent::KeyPress && endsTyping(key->key())) {
        if (grip_ && key->key() == Qt::Key_Escape)
            change(grip_->before, true);
        hide();
        return true;
    }
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (!mouse || plan_.isPanning())
        return false;
    const bool released = event->type() == QEvent::MouseButtonRelease;
    if (mouse->button() == Qt::LeftButton && !released) {
        grip(mouse->position());
    } else if (grip_ && (event->type() == QEvent::MouseMove || mouse->button() == Qt::LeftButton)) {
        const TracingPicture next = draggedTo(*grip_, mouse->position());
        if (!mouse->buttons().testFlag(Qt::LeftButton))
            grip_.reset();
        change(next, !grip_);
    }
    return mouse->button() != Qt::MiddleButton;
}

void TracingBar::keyPressEvent(QKeyEvent* event) {
    if (endsTyping(event->key()))
        plan_.setFocus();
}

void TracingBar::hideEvent(QHideEvent* /*event*/) {
    grip_.reset();
    plan_.update();
}

} // namespace sw::ui
