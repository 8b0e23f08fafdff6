#include "plan_art/heat_art.h"

#include "plan_art/colours.h"

#include <QPainter>

namespace sw::ui {

QColor heatColour(double share) {
    if (share > 1)
        return {255, 40, 255, 205};
    // At each quarter of the limit.
    static const std::array kRamp{QColor(20, 50, 140), QColor(20, 120, 190), QColor(40, 180, 110), QColor(245, 215, 40),
                                  QColor(235, 40, 25)};
    const double along = std::max(share, 0.0) * (kRamp.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(along), kRamp.size() - 2);
    return faded(mix(kRamp[step], kRamp[step + 1], along - static_cast<double>(step)), qRound(120 + 60 * share));
}

void drawHeat(QPainter& painter, const Viewport& view, const limits::HeatMap& heat, limits::Resource resource) {
    const QRectF shown({}, view.size);
    std::vector<QRect> overflows;
    for (const limits::Spot& spot : heat.spots()) {
        const QRectF square = view.toScreen(Box::around(spot.place, heat.spacing() * kUnit / 2));
        if (spot.work == 0 || !square.intersects(shown))
            continue;
        // Neighbours round the edge that they share alike, so no seam shows.
        const QRect pixels(square.topLeft().toPoint(), square.bottomRight().toPoint() - QPoint(1, 1));
        const double share = limits::shareOf(spot.most, heat.stage().limits, resource);
        if (share > 1)
            overflows.push_back(pixels);
        else if (!pixels.isEmpty())
            painter.fillRect(pixels, heatColour(share));
    }
    // However far out the plan is zoomed, an overflow shows.
    constexpr QSize kLeast(3, 3);
    for (const QRect& pixels : overflows)
        painter.fillRect(QRect(pixels.topLeft(), pixels.size().expandedTo(kLeast)), heatColour(2));
}

} // namespace sw::ui
