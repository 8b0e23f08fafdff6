#include "ui/view/bsp_overlay.h"

#include "ui/common/actions.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"
#include "ui/view/bsp_cells.h"
#include "ui/view/view_panel.h"

#include <QPainter>

#include <numeric>

namespace sw::ui {
namespace {

/// Partitions above this depth are drawn strongly, since they shape the whole tree.
constexpr int kMajorDepth = 3;
/// With more on the screen, smoothing them would make panning slow.
constexpr std::size_t kMostSmoothOutlines = 1500;

QColor partitionColour(int depth) {
    return faded(theme().accent, depth < kMajorDepth ? 255 : 140);
}

QColor subsectorColour() {
    return faded(theme().text, 110);
}

/// From yellow for the first subsector of a walk, through red, to violet for the last.
QColor ramp(double part) {
    return QColor::fromHsv((410 - qRound(140 * part)) % 360, 200, 255);
}

QTransform toScreen(const Viewport& view) {
    const QPointF origin = view.toScreen(0, 0);
    return {view.place.scale, 0, 0, -view.place.scale, origin.x(), origin.y()};
}

void drawSplit(QPainter& painter, QPointF at, double radius) {
    painter.fillRect(QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius), theme().start);
}

void drawTree(QPainter& painter, const Viewport& view, const BspCells& cells) {
    const QTransform transform = toScreen(view);
    const QRectF screen({}, view.size);
    painter.fillRect(screen, faded(theme().paper, 130));
    std::vector<QPolygonF> outlines;
    for (const QPolygonF& subsector : cells.subsectors)
        if (transform.mapRect(subsector.boundingRect()).intersects(screen))
            outlines.push_back(transform.map(subsector));
    painter.setRenderHint(QPainter::Antialiasing, outlines.size() <= kMostSmoothOutlines);
    painter.setPen(QPen(subsectorColour(), 0));
    for (const QPolygonF& outline : outlines)
        painter.drawPolygon(outline);
    for (const BspCells::Partition& partition : cells.partitions) {
        painter.setPen(QPen(partitionColour(partition.depth), partition.depth < kMajorDepth ? 2 : 0));
        painter.drawLine(transform.map(partition.line));
    }
    for (const QPointF split : cells.splits)
        drawSplit(painter, transform.map(split), std::clamp(view.place.scale * 8, 1.0, 2.5));
}

void drawWalk(QPainter& painter, const Viewport& view, const BspCells& cells, std::span<const std::uint32_t> visited) {
    const QTransform transform = toScreen(view);
    std::vector<std::pair<QRectF, QString>> numbers;
    for (std::size_t order = 0; order < visited.size(); ++order) {
        const QPolygonF outline = transform.map(cells.subsectors[visited[order]]);
        if (!outline.boundingRect().intersects(QRectF({}, view.size)))
            continue;
        const QColor colour = ramp(static_cast<double>(order) / std::max(static_cast<double>(visited.size()) - 1, 1.0));
        painter.setPen(QPen(colour, 0));
        painter.setBrush(faded(colour, 90));
        painter.drawPolygon(outline);

        const QString number = QString::number(order + 1);
        QRectF room(0, 0, painter.fontMetrics().horizontalAdvance(number), painter.fontMetrics().capHeight());
        room.moveCenter(std::accumulate(outline.begin(), outline.end(), QPointF()) /
                        static_cast<double>(outline.size()));
        if (std::ranges::all_of(QPolygonF(room), [&](QPointF p) { return outline.containsPoint(p, Qt::OddEvenFill); }))
            numbers.emplace_back(room, number);
    }
    painter.setPen(theme().wall);
    for (const auto& [room, number] : numbers)
        painter.drawText(room.bottomLeft(), number);
}

void drawLegend(QPainter& painter, const Viewport& view, const BspCells& cells, std::uint32_t depth,
                std::size_t visited) {
    const std::array rows{
        tr("Partitions: %L1, depth %2").arg(std::max<std::size_t>(cells.subsectorCount, 1) - 1).arg(depth),
        tr("Subsectors: %L1").arg(cells.subsectorCount), tr("Splits: %L1").arg(cells.splits.size()),
        tr("Visited, in order: %L1").arg(visited)};
    const double pitch = painter.fontMetrics().height() + 3;
    int widest = 0;
    for (const QString& row : rows)
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(row));
    QRectF plate(0, 0, widest + 54, 4 * pitch + 12);
    plate.moveBottomLeft({8, view.size.height() - 8});
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().base, 230));
    painter.drawRoundedRect(plate, 4, 4);

    const auto key = [&](int row) { return QRectF(plate.left() + 10, plate.top() + 1 + (row + 0.5) * pitch, 26, 10); };
    painter.fillRect(key(0).adjusted(0, 4, 0, -4), partitionColour(0));
    painter.setPen(subsectorColour());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(key(1));
    drawSplit(painter, key(2).center(), 2.5);
    QLinearGradient order(key(3).topLeft(), key(3).topRight());
    for (const double part : {0.0, 0.35, 0.7, 1.0})
        order.setColorAt(part, ramp(part));
    painter.fillRect(key(3), order);
    painter.setPen(theme().text);
    for (int row = 0; row < 4; ++row)
        painter.drawText(key(row).translated(34, 0), Qt::AlignVCenter | Qt::TextDontClip, rows[row]);
}

/// The tree's picture is kept, so that a walking camera costs only what it visits.
class Overlay {
public:
    void draw(QPainter& painter, const Viewport& view, const bsp::LiveScene& scene,
              std::span<const std::uint32_t> visited) {
        const bool rebuilt = std::exchange(tree_, scene.tree()) != scene.tree();
        if (rebuilt || !cells_)
            cells_.emplace(scene);
        const double ratio = painter.device()->devicePixelRatio();
        const QSize pixels = (view.size * ratio).toSize();
        if (std::exchange(transform_, toScreen(view)) != toScreen(view) || rebuilt || layer_.size() != pixels) {
            layer_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
            layer_.setDevicePixelRatio(ratio);
            layer_.fill(Qt::transparent);
            QPainter onLayer(&layer_);
            drawTree(onLayer, view, *cells_);
        }
        painter.drawImage(0, 0, layer_);
        drawWalk(painter, view, *cells_, visited);
        drawLegend(painter, view, *cells_, scene.depth(), visited.size());
    }

private:
    std::shared_ptr<const bsp::Tree> tree_;
    std::optional<BspCells> cells_;
    QTransform transform_;
    QImage layer_;
};

} // namespace

void addBspOverlay(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view) {
    const auto overlay = std::make_shared<std::optional<Overlay>>();
    const auto toggle = [overlay, &plan] {
        if (*overlay)
            overlay->reset();
        else
            overlay->emplace();
        plan.update();
    };
    actions.separate(Menu::View);
    actions.add(Menu::View,
                {.id = "plan.bsp", .text = tr("BSP Overlay"), .keys = "Ctrl+B", .run = toggle, .checked = [overlay] {
                     return overlay->has_value();
                 }});
    plan.addOverlay([overlay, &workspace, &view](QPainter& painter, const Viewport& viewport) {
        if (*overlay)
            (*overlay)->draw(painter, viewport, workspace.document().built().scene, view.visited());
    });
    QObject::connect(&view, &ViewPanel::invalidated, &plan, [overlay, &plan] {
        if (*overlay)
            plan.update();
    });
}

} // namespace sw::ui
