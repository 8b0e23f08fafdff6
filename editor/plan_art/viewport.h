// Between the map, where Y points north, and the pixels of a widget, where it points down.
#pragma once

#include "common/vec2.h"
#include "geometry/segment.h"
#include "plan_art/plan_settings.h"

#include <QLineF>
#include <QRectF>

#include <algorithm>

namespace sw::ui {

struct Viewport {
    static constexpr double kMinScale = 1.0 / 256;
    static constexpr double kMaxScale = 64;

    editor::PlanPlace place;
    QSizeF size;

    /// Shows all of `area`, which takes up `share` of the width or the height.
    static Viewport fitting(const Box& area, QSizeF room, double share, double maxScale) {
        const Point extent = area.high - area.low;
        const double scale =
            share * std::min(room.width() / (toUnits(extent.x) + 1), room.height() / (toUnits(extent.y) + 1));
        return {{toUnits(area.centre().x), toUnits(area.centre().y), std::clamp(scale, kMinScale, maxScale)}, room};
    }

    QPointF toScreen(double x, double y) const {
        return {size.width() / 2 + (x - place.x) * place.scale, size.height() / 2 - (y - place.y) * place.scale};
    }
    QPointF toScreen(Point p) const { return toScreen(toUnits(p.x), toUnits(p.y)); }
    QPointF toScreen(Vec2 p) const { return toScreen(p.x, p.y); }
    QLineF toScreen(const Segment& segment) const { return {toScreen(segment.from), toScreen(segment.to)}; }
    QRectF toScreen(const Box& box) const { return QRectF(toScreen(box.low), toScreen(box.high)).normalized(); }

    /// Held on the map.
    Point toMap(QPointF pixel) const {
        return Point::nearest(place.x + (pixel.x() - size.width() / 2) / place.scale,
                              place.y - (pixel.y() - size.height() / 2) / place.scale);
    }
    Coord toMap(double pixels) const { return static_cast<Coord>(pixels / place.scale * kUnit); }

    bool showsSameAs(const Viewport& other) const {
        return place.x == other.place.x && place.y == other.place.y && place.scale == other.place.scale &&
               size == other.size;
    }

    /// The same view in the pixels of the device.
    Viewport scaled(double ratio) const { return {{place.x, place.y, place.scale * ratio}, size * ratio}; }
};

} // namespace sw::ui
