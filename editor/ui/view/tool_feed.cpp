#include "ui/view/tool_feed.h"

#include "level/vectors.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/view/sight.h"

#include <QApplication>
#include <QPainter>

namespace sw::ui {
namespace {

constexpr int kViewReachPixels = 12;
constexpr float kLeastReach = 4;

} // namespace

void ToolFeed::start() {
    const editor::ToolInfo& info = workspace_.tool().info();
    on_ = info.crosshair && !info.forMaze;
    held_ = false;
}

void ToolFeed::stop() {
    on_ = false;
    held_ = false;
}

bool ToolFeed::aim(QPoint at, Qt::KeyboardModifiers modifiers) {
    const Lens lens = sight_.lens();
    std::optional<Sight::Spot> spot;
    if (!held_)
        spot = sight_.spotAt(at);
    else if (const std::optional<Vec2> place = lens.onPlane(at, planeZ_))
        spot = {*place, planeZ_};
    inView_ = spot.has_value();
    if (!spot)
        return false;
    const float reach = std::max(lens.unitsOf({kViewReachPixels, 0}, lens.depthOf(spot->place)).x, kLeastReach);
    pointer_ = {.at = toPoint(spot->place),
                .reach = static_cast<Coord>(reach * kUnit),
                .shift = modifiers.testFlag(Qt::ShiftModifier),
                .control = modifiers.testFlag(Qt::ControlModifier),
                .alt = modifiers.testFlag(Qt::AltModifier)};
    cursorZ_ = spot->z;
    if (!held_ && !workspace_.tool().busy())
        planeZ_ = spot->z;
    return true;
}

editor::Pointer ToolFeed::pointerWith(editor::Pointer::Button button) const {
    editor::Pointer pointer = pointer_;
    pointer.button = button;
    return pointer;
}

void ToolFeed::move(QPoint at, Qt::KeyboardModifiers modifiers) {
    // A click on a wall must not slip through it.
    if (!on_ || (held_ && (at - pressed_).manhattanLength() < QApplication::startDragDistance()))
        return;
    if (aim(at, modifiers))
        workspace_.tool().move(pointer_);
}

void ToolFeed::press(QPoint at, Qt::KeyboardModifiers modifiers, bool second) {
    held_ = false;
    if (!aim(at, modifiers))
        return;
    held_ = true;
    pressed_ = at;
    if (second)
        workspace_.tool().doubleClick(pointerWith(editor::Pointer::Button::Left));
    else
        workspace_.tool().press(pointerWith(editor::Pointer::Button::Left));
}

void ToolFeed::release() {
    if (std::exchange(held_, false))
        workspace_.tool().release(pointerWith(editor::Pointer::Button::Left));
}

void ToolFeed::rightClick() {
    if (held_)
        workspace_.tool().cancel();
    else
        workspace_.tool().press(pointerWith(editor::Pointer::Button::Right));
}

void ToolFeed::drawGuides(QPainter& painter) const {
    if (!on_ || (!inView_ && !workspace_.tool().busy()))
        return;
    const editor::Guides& guides = workspace_.tool().guides();
    const Lens lens = sight_.lens();
    const QColor& colour = guides.refusal.empty() ? theme().selected : theme().error;
    const auto drawLine = [&](const Segment& segment) {
        if (const std::optional<QLineF> line = lens.toScreen(toVec2(segment.from), toVec2(segment.to), planeZ_))
            painter.drawLine(*line);
    };
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
    std::ranges::for_each(guides.lines, drawLine);
    std::ranges::for_each(guides.measured, drawLine);
    painter.setBrush(theme().paper);
    for (const Point corner : guides.corners)
        if (const std::optional<QPointF> at = lens.toScreen(toVec2(corner), planeZ_))
            painter.drawEllipse(*at, 3.5, 3.5);
    for (const Segment& segment : guides.measured) {
        const Vec2 middle = (toVec2(segment.from) + toVec2(segment.to)) * 0.5F;
        if (const std::optional<QPointF> at = lens.toScreen(middle, planeZ_); at && segment.length() > 0)
            drawTag(painter, *at, QString::number(qRound(segment.length())), theme().text);
    }
    if (!guides.cursor)
        return;
    const std::optional<QPointF> cursor = lens.toScreen(toVec2(guides.cursor->at), cursorZ_);
    if (!cursor)
        return;
    painter.setPen(QPen(colour, 2));
    painter.setBrush(theme().paper);
    painter.drawEllipse(*cursor, 5, 5);
    if (!guides.caption.empty())
        drawTag(painter, *cursor + QPointF(14, -10), toQString(guides.caption), theme().text,
                Qt::AlignLeft | Qt::AlignBottom);
}

} // namespace sw::ui
