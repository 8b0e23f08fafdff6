#include "ui/view/hud.h"

#include "common/scene_walk.h"
#include "document/sector_play.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/maze/art/play_art.h"
#include "ui/plan/camera_marker.h"
#include "ui/plan/play_marks.h"
#include "ui/view/aim_label.h"
#include "ui/view/tool_feed.h"

#include <QPainter>

namespace sw::ui {
namespace {

constexpr int kHudMargin = 8;
constexpr int kLargestMinimap = 200;
constexpr double kMinimapUnits = 1100;
constexpr double kMazeMinimapUnits = 11 * kCellSize;

} // namespace

Hud::Hud(editor::Workspace& workspace, const editor::MazePlay& play, ViewPicture& picture, const ToolFeed& tools,
         QWidget* view)
    : QWidget(view), workspace_(workspace), play_(play), picture_(picture), tools_(tools) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

editor::EditingCamera Hud::camera() const {
    if (const std::optional<playtest::PlayerLook> player = workspace_.sectorPlay().player())
        return {player->position, player->z, player->angle};
    return play_.game() ? play_.camera() : workspace_.document().camera();
}

QString Hud::facts() const {
    const editor::Document& document = workspace_.document();
    const Vec2 at = camera().position;
    const std::uint32_t index = scene::sectorAt(document.built().scene, at);
    const QString flying = camera().flying ? tr(" · flying") : QString();
    if (index == scene::kNone)
        return tr("Outside the level") + flying;
    if (document.isMaze()) {
        const CellPos cell = cellAt(document.maze(), Point::nearest(at.x, at.y));
        return tr("Column %1 · row %2 · %3")
                   .arg(cell.column + 1)
                   .arg(cell.row + 1)
                   .arg(workspace_.settings().rayCaster ? tr("ray caster") : tr("BSP")) +
               flying;
    }
    const scene::Sector sector = document.built().scene.sector(index);
    return tr("Sector %1 · floor %2 · ceiling %3 · light %4")
               .arg(index)
               .arg(sector.floor)
               .arg(sector.ceiling)
               .arg(sector.light) +
           flying;
}

QString Hud::pointedFacts() const {
    return labelOf(pointed, workspace_.document(), picture_);
}

void Hud::drawMinimap(QPainter& painter) {
    const editor::Document& document = workspace_.document();
    const int side = std::min(std::min(width(), height()) * 3 / 10, kLargestMinimap);
    if (side < 48)
        return;
    const Vec2 at = camera().position;
    const Viewport view{{at.x, at.y, side / (document.isMaze() ? kMazeMinimapUnits : kMinimapUnits)},
                        QSizeF(side, side)};
    QImage map;
    if (const Maze* maze = document.shown().maze()) {
        map = QImage(QSize(side, side) * devicePixelRatio(), QImage::Format_RGB32);
        map.setDevicePixelRatio(devicePixelRatio());
        drawMazePlan(map, view, *maze, play_.game() ? showOf(*play_.game()) : MazeShow{});
    } else {
        map = minimap_.draw(view, devicePixelRatio(), document.built().scene.level(),
                            {.assets = document.origin().assets, .selection = progress ? progress->line : LineId{}});
    }

    painter.save();
    painter.translate(width() - side - kHudMargin, kHudMargin);
    painter.setOpacity(0.88);
    painter.drawImage(0, 0, map);
    painter.setOpacity(1);
    painter.setClipRect(0, 0, side, side);
    fan.draw(painter, view);
    if (const playtest::Run* run = workspace_.sectorPlay().run())
        drawOnMinimap(painter, view, *run, minimapShapes_);
    drawCamera(painter, view, camera(), std::nullopt, document.shown());
    if (play_.game())
        drawActors(painter, view, *play_.game());
    painter.setPen(theme().outline);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(0.5, 0.5, side - 1, side - 1));
    painter.restore();
}

void Hud::drawCrosshair(QPainter& painter) const {
    const QPointF middle = QPointF(rect().center()) + QPointF(0.5, 0.5);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(middle + arm * 3, middle + arm * 7);
    }
}

void Hud::drawProgress(QPainter& painter) const {
    painter.setPen(QPen(theme().selected, 1.5));
    painter.drawLine(QLineF(progress->column * width(), 0, progress->column * width(), height()));
    const QString text =
        progress->subsectors == 0
            ? tr("Slow render · %1 rays").arg(progress->columns)
            : tr("Slow render · %1 subsectors · %2 columns").arg(progress->subsectors).arg(progress->columns);
    const int top = play_.game() ? height() - kHudMargin - 2 * fontMetrics().height() - 16 : kHudMargin;
    drawTag(painter, QPointF(kHudMargin, top), text, theme().selected, Qt::AlignLeft | Qt::AlignTop);
}

void Hud::drawFacts(QPainter& painter) const {
    const QStringList label = pointedFacts().split('\n', Qt::SkipEmptyParts);
    const int line = fontMetrics().height() + 8;
    const QPointF corner(kHudMargin, height() - kHudMargin);
    // A run's own display has the first line, and the foot of the view.
    const bool running = workspace_.sectorPlay().run() != nullptr;
    QPointF place = running ? QPointF(kHudMargin, kHudMargin + 2 * line)
                            : corner - QPointF(0, line) * static_cast<double>(label.size());
    for (const QString& text : label) {
        drawTag(painter, place, text, theme().hovered, Qt::AlignLeft | Qt::AlignBottom);
        place.ry() += line;
    }
    if (!running)
        drawTag(painter, corner, facts(), theme().text, Qt::AlignLeft | Qt::AlignBottom);
}

void Hud::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (workspace_.document().built().scene.level().lines().empty())
        return drawTag(painter, QRectF(rect()).center(), tr("What you draw shows here"), theme().muted);

    if (play_.game())
        drawScoreboard(painter, rect(), play_);
    else if (!workspace_.sectorPlay().run() || workspace_.sectorPlay().undecided())
        drawCrosshair(painter);
    if (progress)
        drawProgress(painter);
    tools_.drawGuides(painter);
    drawMinimap(painter);
    drawFacts(painter);
    if (!refusal.empty())
        drawTag(painter, {width() / 2.0, 24}, tr("Refused: %1").arg(toQString(refusal)), theme().error);
    if (parentWidget()->hasFocus() && !workspace_.sectorPlay().controlled()) {
        painter.setPen(QPen(theme().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

} // namespace sw::ui
