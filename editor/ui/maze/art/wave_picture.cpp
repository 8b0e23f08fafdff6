#include "ui/maze/art/wave_picture.h"

#include "edit/paint.h"
#include "plan_art/maze_art.h"
#include "plan_art/maze_plan.h"

#include <QPainter>

#include <limits>

namespace sw::ui {
namespace {

/// In pixels: the smallest cell that has room for its distance.
constexpr double kNumberedCell = 22;
constexpr int kRingAlpha = 95;
constexpr int kFrontAlpha = 160;

} // namespace

WavePicture::WavePicture(const Maze& maze, CellPos player, Routes routes)
    : maze_(maze), scratch_(pacman::LeeWave::scratchSize(maze.width(), maze.height())),
      wave_(maze.width(), maze.height(), scratch_), routes_(std::move(routes)) {
    wave_.flood(maze, player, pacman::Mover::Ghost);
}

std::vector<CellPos> WavePicture::wayBackFrom(CellPos cell) const {
    const pacman::MazeGrid grid(maze_);
    std::vector<CellPos> way{cell};
    while (const std::optional<pacman::Direction> step = wave_.wayBack(grid, way.back()))
        way.push_back(grid.next(way.back(), *step));
    return way;
}

const WavePicture::Routes& WavePicture::waysBack() const {
    if (!waysBack_.empty())
        return waysBack_;
    for (const std::vector<CellPos>& route : routes_)
        waysBack_.push_back(wayBackFrom(route.front()));
    if (std::ranges::any_of(waysBack_, [](const std::vector<CellPos>& way) { return way.size() > 1; }))
        return waysBack_;
    CellPos farthest;
    pacman::MazeGrid(maze_).forEach([&](CellPos place, Cell /*cell*/) {
        if (wave_.distance(place) == lastRing())
            farthest = place;
    });
    waysBack_ = {wayBackFrom(farthest)};
    return waysBack_;
}

int WavePicture::lastStep() const {
    std::size_t longest = 1;
    for (const std::vector<CellPos>& way : waysBack())
        longest = std::max(longest, way.size());
    return lastRing() + static_cast<int>(longest) - 1;
}

void WavePicture::drawWhole(QPainter& painter, const Viewport& view) const {
    drawRings(painter, view, lastRing(), false);
    drawRoutes(painter, view, routes_, std::numeric_limits<std::size_t>::max());
    drawDistances(painter, view, lastRing());
}

void WavePicture::drawStep(QPainter& painter, const Viewport& view, int step) const {
    const int ring = std::min(step, lastRing());
    drawRings(painter, view, ring, step == ring);
    if (step > ring) {
        const auto traced = static_cast<std::size_t>(step - ring);
        for (const std::vector<CellPos>& way : waysBack())
            if (traced < way.size())
                painter.fillRect(cellBox(view, maze_, way[traced]), QColor(255, 255, 255, kRingAlpha));
        drawRoutes(painter, view, waysBack(), traced + 1);
    }
    drawDistances(painter, view, ring);
}

void WavePicture::drawRings(QPainter& painter, const Viewport& view, int ring, bool isFront) const {
    if (heatOf_ != std::pair(ring, isFront)) {
        heatOf_ = {ring, isFront};
        std::vector<QRgb> colours;
        for (int distance = 0; distance <= ring; ++distance) {
            const int alpha = isFront && distance == ring ? kFrontAlpha : kRingAlpha;
            colours.push_back(QColor::fromHsv(200 * distance / (lastRing() + 1), 220, 255, alpha).rgba());
        }
        heat_ = QImage(maze_.width(), maze_.height(), QImage::Format_ARGB32);
        heat_.fill(Qt::transparent);
        pacman::MazeGrid(maze_).forEach([&](CellPos place, Cell /*cell*/) {
            if (wave_.distance(place) <= ring)
                heat_.setPixel(place.column, place.row, colours[wave_.distance(place)]);
        });
    }
    const QRect cells = visibleCells(view, maze_);
    const QRectF first = cellBox(view, maze_, {cells.x(), cells.y()});
    if (!cells.isEmpty())
        painter.drawImage(QRectF(first.topLeft(), QSizeF(cells.size()) * first.width()), heat_, cells);
}

void WavePicture::drawDistances(QPainter& painter, const Viewport& view, int ring) const {
    const QRect cells = visibleCells(view, maze_);
    const double side = cellBox(view, maze_, {}).width();
    if (cells.isEmpty() || side < kNumberedCell)
        return;
    QFont font = painter.font();
    font.setPixelSize(qRound(std::clamp(side * 0.3, 9.0, 18.0)));
    painter.setFont(font);
    painter.setPen(Qt::white);
    for (const CellPos place : edit::cellsOf({{cells.x(), cells.y()}, cells.width(), cells.height()}))
        if (wave_.distance(place) <= ring)
            painter.drawText(cellBox(view, maze_, place).adjusted(2, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                             QString::number(wave_.distance(place)));
}

/// Each ghost has a lane of its own, so that paths through one corridor all show.
void WavePicture::drawRoutes(QPainter& painter, const Viewport& view, const Routes& routes, std::size_t cells) const {
    const double side = cellBox(view, maze_, {}).width();
    for (int ghost = 0; ghost < std::ssize(routes); ++ghost) {
        const double lane = side * (0.1 + 0.36 * ghost / static_cast<double>(routes.size()));
        const auto spot = [&](CellPos place) { return cellBox(view, maze_, place).center() + QPointF(lane, lane); };
        painter.setPen(QPen(ghostColour(ghost), std::clamp(side * 0.07, 1.0, 5.0), Qt::SolidLine, Qt::SquareCap));
        const std::vector<CellPos>& route = routes[ghost];
        for (std::size_t step = 1; step < std::min(route.size(), cells); ++step) {
            const QLineF line(spot(route[step - 1]), spot(route[step]));
            const bool tunnel = line.length() > 2 * side;
            if (!tunnel)
                painter.drawLine(line);
        }
    }
}

} // namespace sw::ui
