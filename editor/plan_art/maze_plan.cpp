#include "plan_art/maze_plan.h"

#include "plan_art/colours.h"
#include "plan_art/maze_art.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cstring>
#include <map>

namespace sw::ui {
namespace {

/// Of a cell: how far a wall's outline lies inside its cells.
constexpr double kInset = 0.24;
/// In pixels. Smaller cells are drawn without outlines or grid.
constexpr double kDetailedCell = 7;
/// In pixels. So few larger cells show that stamps would save nothing.
constexpr double kLargestStamp = 160;

/// Clockwise on the screen from the east, so that the even ones share a side with the cell.
constexpr std::array<QPoint, 8> kAround{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// All that the picture of a cell depends on, apart from its size.
struct Tile {
    Cell cell = Cell::Empty;
    unsigned joined = 0; ///< A bit for each of `kAround` that is a wall.

    bool joins(unsigned way) const { return (joined >> (way % 8) & 1U) != 0; }
};

Tile tileAt(const Maze& maze, CellPos place, const MazeShow& show) {
    Tile tile{maze.at(place)};
    if (tile.cell == Cell::Wall || tile.cell == Cell::GhostDoor) {
        for (unsigned way = 0; way < kAround.size(); ++way) {
            const CellPos next{place.column + kAround[way].x(), place.row + kAround[way].y()};
            tile.joined |= maze.contains(next) && maze.at(next) == Cell::Wall ? 1U << way : 0;
        }
    } else if (tile.cell == Cell::Player || tile.cell == Cell::Ghost || (show.eaten && show.eaten(place))) {
        tile.cell = Cell::Empty;
    }
    return tile;
}

/// The outline within the south-east quarter of a wall cell whose middle is the origin, from its east side to its
/// south side.
QPainterPath quarterOutline(bool east, bool south) {
    constexpr double kEdge = 0.5 - kInset;
    QPainterPath path(east ? QPointF(0.5, kEdge) : QPointF(kEdge, 0));
    if (east && south)
        path.arcTo(QRectF(kEdge, kEdge, 2 * kInset, 2 * kInset), 90, 90);
    else if (east || south)
        path.lineTo(east ? QPointF(0, kEdge) : QPointF(kEdge, 0.5));
    else
        path.arcTo(QRectF(-kEdge, -kEdge, 2 * kEdge, 2 * kEdge), 0, -90);
    return path;
}

void drawWall(QPainter& painter, Tile tile, double pixels) {
    QPainterPath body;
    QPainterPath outline;
    body.setFillRule(Qt::WindingFill);
    for (unsigned way = 0; way < 8; way += 2) {
        const QTransform turn = QTransform().rotate(45.0 * way);
        QPainterPath quarter;
        if (tile.joins(way) && tile.joins(way + 1) && tile.joins(way + 2)) {
            quarter.addRect(0, 0, 0.5, 0.5);
        } else {
            quarter = quarterOutline(tile.joins(way), tile.joins(way + 2));
            outline.addPath(turn.map(quarter));
            for (const QPointF corner :
                 {QPointF(0, quarter.currentPosition().y()), QPointF(), QPointF(quarter.elementAt(0).x, 0)})
                quarter.lineTo(corner);
        }
        body.addPath(turn.map(quarter));
    }
    painter.fillPath(body, mix(Qt::black, toColor(kMazeWallColour), 0.24));
    painter.strokePath(outline, QPen(toColor(kMazeWallColour).lighter(112), std::max(0.085, 1.2 / pixels),
                                     Qt::SolidLine, Qt::FlatCap));
}

void drawTile(QPainter& painter, const QRect& box, Tile tile) {
    const bool detailed = box.width() >= kDetailedCell;
    painter.fillRect(box, tile.cell == Cell::Wall && !detailed ? toColor(kMazeWallColour).darker(130) : Qt::black);
    if (tile.cell == Cell::Wall && !detailed)
        return;
    if (detailed) {
        const QColor grid(0x14151D);
        painter.fillRect(box.x(), box.y(), box.width(), 1, grid);
        painter.fillRect(box.x(), box.y(), 1, box.height(), grid);
    }
    if (tile.cell == Cell::Pellet || tile.cell == Cell::PowerPellet) {
        const int grow = detailed ? 0 : 1;
        return drawPellet(painter, box.adjusted(-grow, -grow, grow, grow), tile.cell == Cell::PowerPellet);
    }
    painter.save();
    painter.setClipRect(box);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(box).center());
    painter.scale(box.width(), box.height());
    if (tile.cell == Cell::Wall) {
        drawWall(painter, tile, box.width());
    } else if (tile.cell == Cell::GhostDoor) {
        painter.rotate(tile.joins(2) + tile.joins(6) > tile.joins(0) + tile.joins(4) ? 90 : 0);
        painter.setPen(QPen(QColor(kGhostDoorColour), 0.16, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(-0.42, 0, 0.42, 0));
    }
    painter.restore();
}

/// Pictures of tiles, each drawn when it is first needed. Cells lie on whole pixels, so they come in two widths and
/// two heights.
class Stamps {
public:
    void press(QImage& image, const QRect& box, Tile tile) {
        const unsigned kind = static_cast<unsigned>(tile.cell) << 8U | tile.joined;
        QImage& stamp = stamps_[kind * 4 + box.width() % 2 * 2 + box.height() % 2];
        if (stamp.size() != box.size()) {
            stamp = QImage(box.size(), QImage::Format_RGB32);
            QPainter painter(&stamp);
            drawTile(painter, stamp.rect(), tile);
        }
        const QRect part = box & image.rect();
        const qsizetype stride = image.bytesPerLine();
        uchar* to = image.bits() + part.y() * stride + part.x() * sizeof(QRgb);
        const uchar* from = stamp.constScanLine(part.y() - box.y()) + (part.x() - box.x()) * sizeof(QRgb);
        for (int rows = part.height(); rows > 0; --rows, to += stride, from += box.width() * sizeof(QRgb))
            std::memcpy(to, from, part.width() * sizeof(QRgb));
    }

private:
    std::vector<QImage> stamps_ = std::vector<QImage>(std::size_t{kCellKinds} * 256 * 4);
};

/// Calls `draw` with the whole pixels of each of these cells that is in sight, and its tile.
void forShownTiles(const Viewport& view, const Maze& maze, const QRect& cells, const MazeShow& show, const auto& draw) {
    const QRect room({}, view.size.toSize());
    const QRectF first = cellBox(view, maze, {});
    const auto edge = [&](double start, int index) { return qRound(start + index * first.width()); };
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const QRect box(QPoint(edge(first.x(), column), edge(first.y(), row)),
                            QPoint(edge(first.x(), column + 1) - 1, edge(first.y(), row + 1) - 1));
            if (!box.isEmpty() && box.intersects(room))
                draw(box, tileAt(maze, {column, row}, show));
        }
    }
}

/// `view` is in the pixels of the image. Returns those that it has covered.
QRect drawTiles(QImage& image, const Viewport& view, const Maze& maze, const QRect& cells, const MazeShow& show) {
    QRect covered;
    if (cellBox(view, maze, {}).width() > kLargestStamp) {
        QPainter painter(&image);
        painter.scale(1 / image.devicePixelRatio(), 1 / image.devicePixelRatio());
        forShownTiles(view, maze, cells, show, [&](const QRect& box, Tile tile) {
            drawTile(painter, box, tile);
            covered |= box;
        });
        return covered;
    }
    Stamps stamps;
    forShownTiles(view, maze, cells, show, [&](const QRect& box, Tile tile) {
        stamps.press(image, box, tile);
        covered |= box;
    });
    return covered;
}

/// The cells whose pictures differ. Empty where the change may show anywhere: a ghost's colour goes by its place among
/// the others, and a tunnel is marked at both ends.
std::optional<QRect> cellsToRedraw(const Maze& before, const Maze& maze) {
    if (before.width() != maze.width() || before.height() != maze.height())
        return std::nullopt;
    QRect changed;
    for (int row = 0; row < maze.height(); ++row) {
        for (int column = 0; column < maze.width(); ++column) {
            const Cell old = before.at(column, row);
            const Cell cell = maze.at(column, row);
            if (old == cell)
                continue;
            if (old == Cell::Ghost || cell == Cell::Ghost)
                return std::nullopt;
            changed |= QRect(column - 1, row - 1, 3, 3);
        }
    }
    const bool isWithinBorder = changed.isNull() || QRect(1, 1, maze.width() - 2, maze.height() - 2).contains(changed);
    return isWithinBorder ? std::optional(changed) : std::nullopt;
}

/// An arrowhead outside each mouth.
void drawTunnels(QPainter& painter, const Viewport& view, const Maze& maze) {
    const auto mark = [&](CellPos one, CellPos other, QPointF out) {
        if (maze.at(one) == Cell::Wall || maze.at(other) == Cell::Wall)
            return;
        for (const auto& [mouth, way] : {std::pair{one, -out}, {other, out}}) {
            const QRectF box = cellBox(view, maze, mouth);
            const QPointF tip = box.center() + way * box.width() * 0.86;
            const QPointF back = way * box.width() * 0.2;
            painter.setPen(QPen(theme().camera, std::max(box.width() * 0.07, 1.0), Qt::SolidLine, Qt::RoundCap));
            painter.drawPolyline(QPolygonF{tip - back + back.transposed(), tip, tip - back - back.transposed()});
        }
    };
    for (int row = 0; row < maze.height(); ++row)
        mark({0, row}, {maze.width() - 1, row}, {1, 0});
    for (int column = 0; column < maze.width(); ++column)
        mark({column, 0}, {column, maze.height() - 1}, {0, 1});
}

} // namespace

Box boundsOf(const Maze& maze) {
    return {{}, Point::units(maze.width() * kCellSize, maze.height() * kCellSize)};
}

QRectF cellBox(const Viewport& view, const Maze& maze, CellPos cell) {
    const double side = kCellSize * view.place.scale;
    return {view.toScreen(cell.column * kCellSize, (maze.height() - cell.row) * kCellSize), QSizeF(side, side)};
}

QRect visibleCells(const Viewport& view, const Maze& maze) {
    const CellPos first = cellAt(maze, view.toMap({0, 0}));
    const CellPos last = cellAt(maze, view.toMap({view.size.width(), view.size.height()}));
    return QRect(QPoint(first.column, first.row), QPoint(last.column, last.row)) &
           QRect(0, 0, maze.width(), maze.height());
}

void drawCharacters(QPainter& painter, const Viewport& view, const Maze& maze) {
    const QRect cells = visibleCells(view, maze);
    const QSizeF size = cellBox(view, maze, {}).size();
    // A flood can make every cell a ghost start, so each colour is drawn once.
    std::map<QRgb, QImage> ghosts;
    const double ratio = painter.device()->devicePixelRatio();
    int index = 0;
    for (const CellPos place : maze.find(Cell::Ghost)) {
        const GhostLook look{.index = index++, .angle = 90};
        if (!cells.contains(place.column, place.row))
            continue;
        if (size.width() > kLargestStamp || painter.paintEngine()->type() == QPaintEngine::SVG) {
            drawGhost(painter, cellBox(view, maze, place), look);
            continue;
        }
        QImage& ghost = ghosts[ghostColour(look.index).rgb()];
        if (ghost.isNull()) {
            ghost = QImage((size * ratio).toSize() + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
            ghost.setDevicePixelRatio(ratio);
            ghost.fill(Qt::transparent);
            QPainter onGhost(&ghost);
            drawGhost(onGhost, {{}, size}, look);
        }
        painter.drawImage(cellBox(view, maze, place).topLeft().toPoint(), ghost);
    }
    for (const CellPos place : maze.find(Cell::Player))
        if (cells.contains(place.column, place.row))
            drawPlayer(painter, cellBox(view, maze, place));
}

void drawMazePlan(QImage& image, const Viewport& view, const Maze& maze, const MazeShow& show) {
    image.fill(theme().paper);
    const Viewport device = view.scaled(image.devicePixelRatio());
    drawTiles(image, device, maze, visibleCells(device, maze), show);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTunnels(painter, view, maze);
    if (show.characters)
        drawCharacters(painter, view, maze);
}

void redrawMazePlan(QImage& image, const Viewport& view, const Maze& before, const Maze& maze) {
    const std::optional<QRect> cells = cellsToRedraw(before, maze);
    if (!cells)
        return drawMazePlan(image, view, maze);
    const double ratio = image.devicePixelRatio();
    const Viewport device = view.scaled(ratio);
    const QRect covered = drawTiles(image, device, maze, *cells & visibleCells(device, maze), {});
    QPainter painter(&image);
    painter.scale(1 / ratio, 1 / ratio);
    painter.setClipRect(covered);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    drawCharacters(painter, view, maze);
}

void drawMazeShapes(QPainter& painter, const Viewport& view, const Maze& maze) {
    painter.fillRect(QRectF({}, view.size), theme().paper);
    forShownTiles(view, maze, visibleCells(view, maze), {},
                  [&](const QRect& box, Tile tile) { drawTile(painter, box, tile); });
    painter.setRenderHint(QPainter::Antialiasing);
    drawTunnels(painter, view, maze);
    drawCharacters(painter, view, maze);
}

} // namespace sw::ui
