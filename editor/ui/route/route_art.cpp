#include "ui/route/route_art.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

// In pixels.
constexpr double kStepMarkRadius = 9;
constexpr double kRouteWidth = 2.5;
constexpr double kShortestRouteStride = 3;

void drawRouteLine(QPainter& painter, const Viewport& view, const solve::Route& route, const QColor& colour) {
    const QRectF screen({}, view.size);
    QList<QLineF> strides;
    QList<QLineF> teleports;
    std::size_t joined = 0;
    for (std::size_t at = 1; at < route.trail.size(); ++at) {
        const QLineF stride(view.toScreen(route.trail[joined].position), view.toScreen(route.trail[at].position));
        const bool teleported = route.trail[at].teleported;
        if (!teleported && (stride.p2() - stride.p1()).manhattanLength() < kShortestRouteStride)
            continue;
        if (QRectF(stride.p1(), stride.p2()).normalized().adjusted(-2, -2, 2, 2).intersects(screen))
            (teleported ? teleports : strides) << stride;
        joined = at;
    }
    painter.setPen(QPen(colour, 1, Qt::DashLine));
    painter.drawLines(teleports);
    painter.setPen(QPen(colour, kRouteWidth, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strides);
}

void drawRouteMark(QPainter& painter, QPointF centre, const QString& text, const QColor& colour, bool isChosen) {
    const double radius = isChosen ? kStepMarkRadius + 3 : kStepMarkRadius;
    painter.setPen(QPen(colour, 2));
    painter.setBrush(isChosen ? colour : theme().paper);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(isChosen ? theme().paper : theme().text);
    painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
}

/// A mark that would cover an earlier one is left out, unless it is chosen.
void drawStepMarks(QPainter& painter, const Viewport& view, const RouteChoice& choice, const QColor& colour) {
    const std::vector<solve::Step>& steps = choice.route->steps;
    std::vector<QPointF> drawn;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const QPointF centre = view.toScreen(steps[index].place);
        const auto isCovered = [&](QPointF other) { return QLineF(centre, other).length() < 2 * kStepMarkRadius; };
        if (std::ranges::any_of(drawn, isCovered))
            continue;
        drawn.push_back(centre);
        drawRouteMark(painter, centre, QString::number(index + 1), colour, false);
    }
    if (choice.step)
        drawRouteMark(painter, view.toScreen(choice.step->place), QString::number(choice.step - steps.data() + 1),
                      colour, true);
}

} // namespace

void drawRoute(QPainter& painter, const Viewport& view, const solve::Solution& solution, const RouteChoice& choice) {
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = choice.lock ? theme().warning : theme().accent;
    drawRouteLine(painter, view, *choice.route, colour);
    drawStepMarks(painter, view, choice, colour);

    for (const solve::SoftLock& lock : solution.softLocks)
        drawRouteMark(painter, view.toScreen(lock.place), "!", theme().warning, &lock == choice.lock && !choice.step);
    for (const solve::Obstacle& obstacle : solution.block.obstacles)
        if (obstacle.kind != solve::Obstacle::Kind::NoExit)
            drawRouteMark(painter, view.toScreen(obstacle.place), "×", theme().error, &obstacle == choice.obstacle);
    if (solution.trouble)
        drawRouteMark(painter, view.toScreen(*solution.trouble), "?", theme().muted, false);
}

} // namespace sw::ui
