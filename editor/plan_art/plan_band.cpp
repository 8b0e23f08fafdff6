#include "plan_art/plan_band.h"

#include "operations/selection_parts.h"
#include "plan_art/colours.h"
#include "plan_art/overlay_colours.h"
#include "plan_art/plan_shapes.h"
#include "plan_art/thing_marks.h"

#include <QPainter>

#include <map>

namespace sw::ui {
namespace {

constexpr double kDetailScale = 0.3;
constexpr double kAbsentOpacity = 0.22;
/// In pixels. A smaller thing is a dot.
constexpr double kSmallestDisc = 5;

class PlanBand {
public:
    /// `surface` is in the device's pixels, and shows `area`.
    PlanBand(PlanSurface& surface, const Viewport& view, double ratio, const Box& area, const SectorLevel& level,
             const PlanLook& look)
        : view_(view), ratio_(ratio), device_(view.scaled(ratio)), surface_(surface), area_(area), level_(level),
          look_(look) {}

    void drawLines() {
        if (look_.overlay != editor::PlanOverlay::Automap)
            lines();
        if (look_.overlay != editor::PlanOverlay::None)
            overlayLines();
        highlight(look_.hover, theme().hovered.rgb());
        highlight(look_.selection, theme().selected.rgb());
    }

    /// `painter` is in the plan's own pixels.
    void drawThings(QPainter& painter, PlanThings& things) {
        const std::vector<ThingId> selected = look_.selection.ids<Thing>();
        const std::vector<ThingId> hovered = look_.hover.ids<Thing>();
        const std::vector<ThingId> absent = look_.absent.ids<Thing>();
        painter.setRenderHint(QPainter::Antialiasing);
        for (const ThingId id : things.shownIn(area_, look_.selection)) {
            const Thing& thing = level_.things()[id];
            const double radius = things.sprites().radiusOf(thing.type);
            std::optional<ThingInk> ink = inkOf(id, thing);
            if (std::ranges::binary_search(selected, id)) {
                ink = {theme().selected};
                const double half = std::max(radius, 4.0) + 3;
                painter.setOpacity(1);
                painter.setPen(QPen(theme().selected, 1.5));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(QRectF(-half, -half, 2 * half, 2 * half).translated(view_.toScreen(thing.at)));
            } else if (std::ranges::binary_search(hovered, id)) {
                ink = {theme().hovered};
            }
            if (!ink)
                continue;
            const bool faint = std::ranges::binary_search(absent, id);
            if (radius < kSmallestDisc) {
                const int side = ink->bold ? 5 : radius < kSmallestDisc / 2 ? 2 : 4;
                dot(thing.at, side, (faint ? mix(theme().paper, ink->colour, kAbsentOpacity) : ink->colour).rgb());
            } else {
                painter.setOpacity(faint ? kAbsentOpacity : 1);
                things.sprites().draw(painter, view_.toScreen(thing.at), thing, ink->colour);
            }
        }
    }

private:
    struct ThingInk {
        QColor colour;
        bool bold = false;
    };

    /// Empty for a thing that the overlay leaves out.
    std::optional<ThingInk> inkOf(ThingId id, const Thing& thing) const {
        const bool isStart = thing.type == doom::kPlayerStart;
        if (look_.overlay == editor::PlanOverlay::Automap && !isStart)
            return std::nullopt;
        if (look_.overlay != editor::PlanOverlay::Sound || !look_.sound || isStart)
            return ThingInk{thingColour(level_.profile(), thing.type)};
        if (std::ranges::binary_search(look_.sound->woken, id))
            return ThingInk{.colour = overlayColours_.woken, .bold = true};
        if (std::ranges::binary_search(look_.sound->inAmbush, id))
            return ThingInk{.colour = overlayColours_.inAmbush, .bold = true};
        const profile::ThingType* type = level_.profile().things.find(thing.type);
        return type && type->isMonster ? std::optional(ThingInk{theme().muted}) : std::nullopt;
    }

    void trace(const Segment& segment, double width, bool showFront) {
        const QLineF shown = device_.toScreen(segment);
        surface_.trace(shown, width * ratio_);
        if (const double length = showFront ? shown.length() : 0; length > 24 * ratio_)
            surface_.trace({shown.center(), shown.center() + QPointF(-shown.dy(), shown.dx()) * (4 * ratio_ / length)},
                           ratio_);
    }

    void dot(Point at, int side, QRgb colour) { surface_.square(device_.toScreen(at), qRound(side * ratio_), colour); }

    bool withinOnePixel(const Box& box) const {
        const QPointF low = device_.toScreen(box.low);
        const QPointF high = device_.toScreen(box.high);
        return static_cast<int>(low.x()) == static_cast<int>(high.x()) &&
               static_cast<int>(low.y()) == static_cast<int>(high.y());
    }

    bool isClose() const { return look_.details && view_.place.scale >= kDetailScale; }

    /// From afar, a chain of short lines is drawn by those that step from one pixel to the next. A saved plan has all.
    void forShownLines(const auto& visit) const {
        const bool close = isClose() || !look_.handles;
        level_.index().search([&](const Box& box) { return box.overlaps(area_) && (close || !withinOnePixel(box)); },
                              visit);
    }

    void overlayLines() {
        std::map<QRgb, std::vector<Segment>> byColour;
        forShownLines([&](const SegmentIndex::Entry& entry) {
            if (const auto colour =
                    overlayColourOf(level_, {entry.key}, look_.overlay, look_.sound.get(), overlayColours_))
                byColour[*colour].push_back(entry.segment);
        });
        const double width = look_.overlay == editor::PlanOverlay::Automap ? 1 : 2;
        for (const auto& [colour, segments] : byColour) {
            for (const Segment& segment : segments)
                trace(segment, isClose() ? width + 1 : width, false);
            surface_.ink(colour);
        }
    }

    void lines() {
        const bool close = isClose();
        const bool handles = close && look_.handles;
        std::vector<Segment> walls;
        std::vector<Segment> specials;
        forShownLines([&](const SegmentIndex::Entry& entry) {
            const Linedef& record = level_.lines()[{entry.key}];
            if (record.back && record.special == 0)
                trace(entry.segment, 1, handles);
            else
                (record.special != 0 ? specials : walls).push_back(entry.segment);
        });
        surface_.ink(theme().portal.rgb());
        const QRgb wall = theme().wall.rgb();
        for (const auto& [segments, colour] : {std::pair(&walls, wall), std::pair(&specials, theme().special.rgb())}) {
            for (const Segment& segment : *segments)
                trace(segment, close ? 2 : 1, handles);
            surface_.ink(colour);
        }
        // A special line is told by its knob as well as its colour.
        for (const Segment& segment : specials)
            if (const QLineF shown = device_.toScreen(segment); look_.details && shown.length() > 12 * ratio_)
                surface_.square(shown.center(), qRound((close ? 6 : 4) * ratio_), theme().special.rgb());
        if (handles)
            level_.index().overlapping(area_, [&](const SegmentIndex::Entry& entry) {
                const int side = view_.place.scale > 0.8 ? 5 : 3;
                dot(entry.segment.from, side, wall);
                dot(entry.segment.to, side, wall);
            });
    }

    void highlight(const operations::Selection& chosen, QRgb colour) {
        for (const SectorId sector : chosen.ids<Sector>())
            for (const HalfEdge edge : operations::edgesOf(level_, chosen, sector))
                trace(level_.segment(edge), 3, false);
        for (const LineId id : chosen.ids<Linedef>())
            trace(level_.segment(id), 3, true);
        surface_.ink(colour);
        for (const VertexId id : chosen.ids<Vertex>())
            dot(level_.vertices()[id].at, 9, colour);
    }

    Viewport view_;
    double ratio_;
    Viewport device_;
    PlanSurface& surface_;
    Box area_;
    const SectorLevel& level_;
    const PlanLook& look_;
    OverlayColours overlayColours_ = overlayColours();
};

} // namespace

void drawPlanBand(QImage& image, const Viewport& view, const QRect& part, const SectorLevel& level,
                  const PlanLook& look, PlanPaints& paints, PlanThings& things) {
    const double ratio = image.devicePixelRatio();
    PlanRaster raster(image, view.scaled(ratio), part);
    raster.fillSectors(level, [&](SectorId id) -> const PlanPaint& { return paints.of(id); });
    drawTracingPicture(image, view.scaled(ratio), part, look.tracing);
    if (look.gridSize > 0 && look.overlay != editor::PlanOverlay::Automap)
        raster.grid(look.gridSize, 7 * ratio, theme().grid.rgb());
    PlanBand band(raster, view, ratio, raster.area(kMarkReach * ratio), level, look);
    band.drawLines();
    if (!look.details)
        return;
    QPainter painter(&image);
    painter.scale(1 / ratio, 1 / ratio);
    painter.setClipRect(part);
    painter.resetTransform();
    band.drawThings(painter, things);
}

void drawPlanShapes(QPainter& painter, const Viewport& view, const SectorLevel& level, PlanLook look) {
    if (look.fill == editor::PlanFill::Flats)
        look.fill = editor::PlanFill::FloorColour;
    PlanPaints paints;
    paints.follow(level, look, view.place.scale, {});
    PlanThings things;
    things.follow(level, look, view.place.scale, 1);
    painter.setRenderHint(QPainter::Antialiasing);
    PlanShapes shapes(painter);
    shapes.fillSectors(level, view, paints);
    const Box area = Box::spanning(view.toMap({0, 0}), view.toMap({view.size.width(), view.size.height()}));
    PlanBand band(shapes, view, 1, area, level, look);
    band.drawLines();
    if (look.details)
        band.drawThings(painter, things);
}

} // namespace sw::ui
