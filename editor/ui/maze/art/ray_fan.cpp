#include "ui/maze/art/ray_fan.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {

RayFan RayFan::of(const render::View& view, std::span<const render::WallColumn> rays) {
    constexpr int kShown = 40;
    const int stride = std::max(view.columns.end / kShown, 1);
    RayFan fan{view.eye};
    for (const render::WallColumn& ray : rays)
        if (ray.column % stride == 0 || &ray == &rays.back())
            fan.ends.push_back(view.eye + view.ray(ray.column) * ray.depth);
    return fan;
}

void RayFan::draw(QPainter& painter, const Viewport& view) const {
    const QColor colour = faded(theme().camera, 130);
    painter.setPen(QPen(colour, 1));
    for (const Vec2 end : ends)
        painter.drawLine(view.toScreen(eye), view.toScreen(end));
    painter.setPen(QPen(theme().camera, 2.5, Qt::SolidLine, Qt::RoundCap));
    for (const Vec2 end : ends)
        painter.drawPoint(view.toScreen(end));
}

} // namespace sw::ui
