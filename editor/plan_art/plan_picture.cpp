#include "plan_art/plan_picture.h"

#include "plan_art/maze_plan.h"
#include "plan_art/plan_band.h"
#include "plan_art/sector_plan.h"
#include "plan_art/svg_writer.h"

#include <QBuffer>
#include <QPainter>

namespace sw::ui {
namespace {

constexpr double kPicturePixelsToUnit = 0.5;
/// Of the longer side, in pixels.
constexpr double kSmallestPicture = 1024;
constexpr double kLargestPicture = 4096;
/// In map units. It holds the arrows at a maze's tunnels, and the marks of things that stand by a wall.
constexpr int kPictureMargin = 48;

bool endsAs(const std::string& path, const char* ending) {
    return QString::fromStdString(path).endsWith(ending, Qt::CaseInsensitive);
}

Box picturedArea(const Level& level) {
    Box area = level.maze() ? boundsOf(*level.maze()) : level.sectorLevel()->bounds();
    if (const SectorLevel* sectors = level.sectorLevel())
        for (const auto& entry : sectors->things())
            area.include(entry.second.at);
    return (area.empty() ? Box::around({}) : area).grown(kPictureMargin * kUnit);
}

QImage planImageOf(const Level& level, const PlanLook& look, const Viewport& view) {
    if (!level.maze())
        return SectorPlan().draw(view, 1, *level.sectorLevel(), look);
    QImage image(view.size.toSize(), QImage::Format_RGB32);
    drawMazePlan(image, view, *level.maze());
    return image;
}

} // namespace

bool namesPlanPicture(const std::string& path) {
    return endsAs(path, ".png") || endsAs(path, ".svg");
}

QSize planPictureSize(const Level& level) {
    const QSizeF units = Viewport().toScreen(picturedArea(level)).size();
    const double longer = std::max(units.width(), units.height());
    const double pixels = std::clamp(longer * kPicturePixelsToUnit, kSmallestPicture, kLargestPicture);
    return (units * (pixels / longer)).toSize().expandedTo({1, 1});
}

Result<std::string> planPictureOf(const Level& level, PlanLook look, QSize size, const std::string& path,
                                  const PlanPictureOverlay& overlay) {
    if (!namesPlanPicture(path))
        return badInput("{}: a plan is saved as PNG or SVG, so the name must end in .png or .svg", path);
    look.gridSize = 0;
    look.details = true;
    look.handles = false;
    look.selection = look.hover = look.absent = {};
    look.tracing = {};
    const Viewport view = Viewport::fitting(picturedArea(level), size, 1, Viewport::kMaxScale);
    if (endsAs(path, ".svg")) {
        return svgOf(size, [&](QPainter& painter) {
            if (level.maze())
                drawMazeShapes(painter, view, *level.maze());
            else
                drawPlanShapes(painter, view, *level.sectorLevel(), look);
            if (overlay)
                overlay(painter, view);
        });
    }
    QImage image = planImageOf(level, look, view);
    if (overlay) {
        QPainter painter(&image);
        overlay(painter, view);
    }
    QBuffer png;
    if (!image.save(&png, "PNG"))
        return badInput("{}: the picture cannot be encoded", path);
    return png.data().toStdString();
}

} // namespace sw::ui
