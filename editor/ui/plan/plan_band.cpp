#include "ui/plan/plan_band.h"

#include "ui/art/thing_art.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

constexpr double kDetailScale = 0.3;
constexpr double kAbsentOpacity = 0.22;

class PlanBand {
public:
    PlanBand(QImage& image, const Viewport& view, int top, int bottom, const SectorLevel& level, const PlanLook& look)
        : image_(image), view_(view), ratio_(image.devicePixelRatio()), device_(view.scaled(ratio_)),
          clip_(0, top, image.width(), bottom - top), raster_(image, device_, top, bottom),
          area_(raster_.area(kMarkReach * ratio_)), level_(level), look_(look) {}

    void draw(PlanPaints& paints, const SegmentIndex& thingIndex) {
        raster_.fillSectors(level_, [&](SectorId id) -> const PlanPaint& { return paints.of(id); });
        if (look_.gridSize > 0)
            raster_.grid(look_.gridSize, 7 * ratio_, theme().grid.rgb());
        lines();
        highlight(look_.hover, theme().hovered.rgb());
        highlight(look_.selection, theme().selected.rgb());
        if (look_.details)
            things(thingIndex);
    }

private:
    void trace(const Segment& segment, double width, bool showFront) {
        const QLineF shown = device_.toScreen(segment);
        raster_.trace(shown, width * ratio_);
        if (const double length = showFront ? shown.length() : 0; length > 24 * ratio_)
            raster_.trace({shown.center(), shown.center() + QPointF(-shown.dy(), shown.dx()) * (4 * ratio_ / length)},
                          ratio_);
    }

    void dot(Point at, int side, QRgb colour) { raster_.square(device_.toScreen(at), qRound(side * ratio_), colour); }

    bool withinOnePixel(const Box& box) const {
        const QPointF low = device_.toScreen(box.low);
        const QPointF high = device_.toScreen(box.high);
        return static_cast<int>(low.x()) == static_cast<int>(high.x()) &&
               static_cast<int>(low.y()) == static_cast<int>(high.y());
    }

    void lines() {
        const bool close = look_.details && view_.place.scale >= kDetailScale;
        std::vector<Segment> walls;
        std::vector<Segment> specials;
        // From afar, a chain of short lines is drawn by those that step from one pixel to the next.
        const auto shows = [&](const Box& box) { return box.overlaps(area_) && (close || !withinOnePixel(box)); };
        level_.index().search(shows, [&](const SegmentIndex::Entry& entry) {
            const Linedef& record = level_.lines()[{entry.key}];
            if (record.back && record.special == 0)
                trace(entry.segment, 1, close);
            else
                (record.special != 0 ? specials : walls).push_back(entry.segment);
        });
        raster_.ink(theme().portal.rgb());
        const QRgb wall = theme().wall.rgb();
        for (const auto& [segments, colour] : {std::pair(&walls, wall), std::pair(&specials, theme().special.rgb())}) {
            for (const Segment& segment : *segments)
                trace(segment, close ? 2 : 1, close);
            raster_.ink(colour);
        }
        // A special line is told by its knob as well as its colour.
        for (const Segment& segment : specials)
            if (const QLineF shown = device_.toScreen(segment); look_.details && shown.length() > 12 * ratio_)
                raster_.square(shown.center(), qRound((close ? 6 : 4) * ratio_), theme().special.rgb());
        if (close)
            level_.index().overlapping(area_, [&](const SegmentIndex::Entry& entry) {
                const int side = view_.place.scale > 0.8 ? 5 : 3;
                dot(entry.segment.from, side, wall);
                dot(entry.segment.to, side, wall);
            });
    }

    void highlight(const editor::Selection& chosen, QRgb colour) {
        for (const SectorId sector : chosen.ids<Sector>())
            for (const HalfEdge edge : level_.edgesOf(sector))
                trace(level_.segment(edge), 3, false);
        for (const LineId id : chosen.ids<Linedef>())
            trace(level_.segment(id), 3, true);
        raster_.ink(colour);
        for (const VertexId id : chosen.ids<Vertex>())
            dot(level_.vertices()[id].at, 9, colour);
    }

    void things(const SegmentIndex& index) {
        std::vector<ThingId> shown;
        index.overlapping(area_, [&](const SegmentIndex::Entry& entry) { shown.push_back({entry.key}); });
        std::ranges::sort(shown);
        const std::vector<ThingId> selected = look_.selection.ids<Thing>();
        const std::vector<ThingId> hovered = look_.hover.ids<Thing>();
        const std::vector<ThingId> absent = look_.absent.ids<Thing>();
        QPainter painter(&image_);
        painter.scale(1 / ratio_, 1 / ratio_);
        painter.setClipRect(clip_);
        painter.resetTransform();
        painter.setRenderHint(QPainter::Antialiasing);
        for (const ThingId id : shown) {
            const Thing& thing = level_.things()[id];
            const double radius = thingRadius(level_.profile(), thing.type) * view_.place.scale;
            const bool start = thing.type == doom::kPlayerStart;
            const QColor colour = std::ranges::binary_search(selected, id)  ? theme().selected
                                  : std::ranges::binary_search(hovered, id) ? theme().hovered
                                                                            : thingColour(level_.profile(), thing.type);
            if (std::ranges::binary_search(selected, id)) {
                painter.setOpacity(1);
                const double half = std::max(radius, 4.0) + 3;
                painter.setPen(QPen(colour, 1.5));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(QRectF(-half, -half, 2 * half, 2 * half).translated(view_.toScreen(thing.at)));
            }
            const bool gone = std::ranges::binary_search(absent, id);
            painter.setOpacity(gone ? kAbsentOpacity : 1);
            if (radius < 5 && !start)
                dot(thing.at, radius < 2.5 ? 2 : 4, (gone ? mix(theme().paper, colour, kAbsentOpacity) : colour).rgb());
            else
                drawThing(painter, view_.toScreen(thing.at), static_cast<float>(thing.angle), colour,
                          std::max(radius, start ? 6.0 : 0.0));
        }
    }

    QImage& image_;
    Viewport view_;
    double ratio_;
    Viewport device_;
    QRect clip_;
    PlanRaster raster_;
    Box area_;
    const SectorLevel& level_;
    const PlanLook& look_;
};

} // namespace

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

Segment diagonalOf(const SectorLevel& level, const Thing& thing) {
    const Box box = Box::around(thing.at, thingRadius(level.profile(), thing.type) * kUnit);
    const auto held = [](Point p) { return Point::nearest(toUnits(p.x), toUnits(p.y)); };
    return {held(box.low), held(box.high)};
}

void drawPlanBand(QImage& image, const Viewport& view, int top, int bottom, const SectorLevel& level,
                  const PlanLook& look, PlanPaints& paints, const SegmentIndex& things) {
    PlanBand(image, view, top, bottom, level, look).draw(paints, things);
}

} // namespace sw::ui
