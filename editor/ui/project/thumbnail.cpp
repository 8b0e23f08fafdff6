#include "ui/project/thumbnail.h"

#include "plan_art/maze_art.h"
#include "plan_art/plan_raster.h"
#include "ui/common/theme.h"

#include <QPainter>

#include <algorithm>
#include <map>

namespace sw::ui {
namespace {

constexpr QRgb kThumbnailPaper = 0xFF0C0D12;
constexpr QRgb kThumbnailWall = 0xFFD5D9E4;
/// Of the picture's width and height.
constexpr double kThumbnailFill = 0.9;

void drawMazeThumbnail(QImage& image, const Maze& maze) {
    const double fitting =
        kThumbnailFill * std::min(1.0 * image.width() / maze.width(), 1.0 * image.height() / maze.height());
    // Cells of whole pixels stay sharp.
    const double side = fitting < 2 ? fitting : std::floor(fitting / kThumbnailFill);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(std::round((image.width() - side * maze.width()) / 2),
                      std::round((image.height() - side * maze.height()) / 2));
    painter.scale(side, side);
    const auto fill = [&](Cell kind, const QColor& colour) {
        for (const CellPos cell : maze.find(kind))
            painter.fillRect(QRectF(cell.column, cell.row, 1, 1), colour);
    };
    fill(Cell::Wall, toColor(kMazeWallColour));
    fill(Cell::Pellet, faded(kPelletColour, 28));
    fill(Cell::PowerPellet, kPelletColour);
    fill(Cell::GhostDoor, kGhostDoorColour);
    fill(Cell::Ghost, ghostColour(0));
    fill(Cell::Player, kPlayerColour);
}

void drawSectorThumbnail(QImage& image, const SectorLevel& level, const Assets& assets) {
    const Box bounds = level.bounds();
    const QRectF area = QRectF(QPointF(toUnits(bounds.low.x), toUnits(bounds.low.y)),
                               QPointF(toUnits(bounds.high.x), toUnits(bounds.high.y)))
                            .adjusted(-1, -1, 1, 1);
    const double scale = kThumbnailFill * std::min(image.width() / area.width(), image.height() / area.height());
    const Viewport view{{area.center().x(), area.center().y(), scale}, image.size()};
    PlanRaster raster(image, view, image.rect());
    std::map<SectorId, PlanPaint> paints;
    raster.fillSectors(level, [&](SectorId id) -> const PlanPaint& {
        const auto [place, isNew] = paints.try_emplace(id, PlanPaint{kThumbnailPaper});
        if (const Sector* sector = level.sectors().find(id); sector && isNew)
            place->second.colour =
                mix(kThumbnailPaper, toColor(assets.of(sector->floorMaterial, Surface::Flat)), 0.7).rgb();
        return place->second;
    });
    level.index().search([](const Box&) { return true; },
                         [&](const SegmentIndex::Entry& entry) {
                             if (!level.lines()[{entry.key}].back)
                                 raster.trace(view.toScreen(entry.segment), 0.6);
                         });
    raster.ink(kThumbnailWall);
}

} // namespace

QImage thumbnailOf(const Level& level, const Assets& assets, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(kThumbnailPaper);
    if (const Maze* maze = level.maze())
        drawMazeThumbnail(image, *maze);
    else if (!level.sectorLevel()->lines().empty())
        drawSectorThumbnail(image, *level.sectorLevel(), assets);
    return image;
}

} // namespace sw::ui
