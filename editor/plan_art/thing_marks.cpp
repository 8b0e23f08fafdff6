#include "plan_art/thing_marks.h"

#include "common/doom.h"
#include "common/vec2.h"
#include "plan_art/colours.h"

#include <QPainter>

namespace sw::ui {

QColor thingColour(const profile::Profile& profile, int type) {
    const profile::ThingType* known = profile.things.find(type);
    if (known && known->isStart)
        return theme().start;
    return known && known->colour != 0 ? QColor(known->colour).darker(themeIsLight() ? 150 : 100) : theme().thing;
}

int thingRadius(const profile::Profile& profile, int type) {
    const profile::ThingType* known = profile.things.find(type);
    return known ? known->radius : doom::kPlayerRadius;
}

void drawThing(QPainter& painter, QPointF centre, float angle, const QColor& colour, double radius) {
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(mix(theme().paper, colour, 0.25));
    painter.drawEllipse(centre, radius, radius);
    drawFacing(painter, centre, angle, colour, radius);
}

void drawFacing(QPainter& painter, QPointF centre, float angle, const QColor& colour, double radius) {
    const auto corner = [&](float turn, double reach) {
        const Vec2 way = heading(angle + turn);
        return centre + QPointF(way.x, -way.y) * radius * reach;
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{corner(0, 0.8), corner(135, 0.6), corner(180, 0.15), corner(-135, 0.6)});
}

} // namespace sw::ui
