#include "console/maze_picture.h"

#include "pack/needs.h"

namespace sw::console {
namespace {

constexpr Ink kWallInk = inkOf(Hue::Blue);
constexpr Ink kPelletInk = inkOf(Hue::Tan);
/// Smaller walls are solid.
constexpr int kSmallestOutline = 7;

/// A row of cells, with an empty one at each end.
using CellRow = std::array<Cell, pack::kMaxMazeSide + 2>;

/// Which of the cells around a wall are open.
struct Surroundings {
    bool north, south, west, east, northWest, northEast, southWest, southEast;
};

void drawWall(const Canvas& canvas, Rect cell, const Surroundings& open) {
    const int gap = cell.width / 4;
    const int pen = cell.width >= 12 ? 2 : 1;
    const Rect core = cell.inset(gap);
    // A line stops short of an outer corner, which rounds it, and runs on to an inner one in the next cell.
    const auto reach = [&](bool beside, bool diagonal) { return beside ? -1 : diagonal ? gap : 2 * gap + pen - 1; };
    const auto across = [&](int y, bool westward, bool eastward) {
        const int left = core.x - reach(open.west, westward);
        canvas.fill({left, y, core.right() + reach(open.east, eastward) - left, pen}, kWallInk);
    };
    const auto down = [&](int x, bool northward, bool southward) {
        const int top = core.y - reach(open.north, northward);
        canvas.fill({x, top, pen, core.bottom() + reach(open.south, southward) - top}, kWallInk);
    };
    if (open.north)
        across(core.y, open.northWest, open.northEast);
    if (open.south)
        across(core.bottom() - pen, open.southWest, open.southEast);
    if (open.west)
        down(core.x, open.northWest, open.southWest);
    if (open.east)
        down(core.right() - pen, open.northEast, open.southEast);
}

} // namespace

MazeLayout MazeLayout::around(const pacman::MazeGrid& maze, Rect area, int tile, Pixel focus) {
    const auto offset = [](int room, int size, int wanted) {
        return size <= room ? (room - size) / 2 : std::clamp(room / 2 - wanted, room - size, 0);
    };
    const int width = maze.width() * tile;
    const int height = maze.height() * tile;
    const Pixel corner{area.x + offset(area.width, width, focus.x), area.y + offset(area.height, height, focus.y)};
    return {{std::max(area.x, corner.x), std::max(area.y, corner.y), std::min(area.width, width),
             std::min(area.height, height)},
            corner,
            tile};
}

void drawMaze(Frame& frame, const pacman::MazeGrid& maze, const MazeLayout& layout, bool starts) {
    const Canvas canvas(frame, layout.shown);
    const auto cellAt = [&](int x, int y) {
        return CellPos{(x - layout.corner.x) / layout.tile, (y - layout.corner.y) / layout.tile};
    };
    const CellPos first = cellAt(layout.shown.x, layout.shown.y);
    const CellPos last = cellAt(layout.shown.right() - 1, layout.shown.bottom() - 1);
    const auto read = [&](int row) {
        CellRow cells{};
        if (row >= 0 && row < maze.height())
            for (int column = std::max(first.column - 1, 0); column < std::min(last.column + 2, maze.width()); ++column)
                cells[column + 1] = maze.at({column, row});
        return cells;
    };
    CellRow here = read(first.row - 1);
    CellRow below = read(first.row);
    for (int row = first.row; row <= last.row; ++row) {
        const CellRow above = here;
        here = below;
        below = read(row + 1);
        for (int column = first.column; column <= last.column; ++column) {
            const Cell cell = here[column + 1];
            const auto open = [&](const CellRow& cells, int side) { return cells[column + 1 + side] != Cell::Wall; };
            if (cell == Cell::Wall && layout.tile >= kSmallestOutline)
                drawWall(canvas, layout.cell({column, row}),
                         {open(above, 0), open(below, 0), open(here, -1), open(here, 1), open(above, -1),
                          open(above, 1), open(below, -1), open(below, 1)});
            else if (cell != Cell::Empty && (starts || (cell != Cell::Player && cell != Cell::Ghost)))
                drawCell(canvas, layout.cell({column, row}), cell);
        }
    }
}

void drawCell(const Canvas& canvas, Rect square, Cell cell) {
    const Pixel middle = square.middle();
    const int dot = square.width / 6 + 1;
    switch (cell) {
    case Cell::Empty: canvas.outline(square.inset(2), 1, kDim); break;
    case Cell::Wall: canvas.fill(square, inkOf(Hue::Blue, 13)); break;
    case Cell::Pellet: canvas.fill({middle.x - dot / 2, middle.y - dot / 2, dot, dot}, kPelletInk); break;
    case Cell::PowerPellet: {
        const Rect ball = square.inset(square.width / 6);
        const int cut = (ball.width + 2) / 5;
        canvas.fill({ball.x + cut, ball.y, ball.width - 2 * cut, ball.height}, kPelletInk);
        canvas.fill({ball.x, ball.y + cut, ball.width, ball.height - 2 * cut}, kPelletInk);
        break;
    }
    case Cell::Player: drawPlayer(canvas, square, pacman::Direction::East, 4); break;
    case Cell::Ghost: drawGhost(canvas, square, {{}, {1, 0}, kGhostColours[0]}); break;
    case Cell::GhostDoor: canvas.fill({square.x, middle.y - dot / 2, square.width, dot}, inkOf(Hue::Pink)); break;
    }
}

void drawPlayer(const Canvas& canvas, Rect square, pacman::Direction facing, int mouth) {
    const int size = square.width;
    const CellPos way = pacman::ahead({}, facing);
    // The mouth's edge, as a direction on a diamond round the middle.
    const int lipAhead = 8 - mouth;
    const int lipAside = 8 - __builtin_abs(lipAhead);
    canvas.shape(square, kAccent, [=](int x, int y) {
        const int across = 2 * x + 1 - size;
        const int down = 2 * y + 1 - size;
        const int forward = across * way.column + down * way.row;
        const int aside = __builtin_abs(across * way.row + down * way.column);
        return across * across + down * down <= size * size && aside * lipAhead >= forward * lipAside;
    });
}

void drawGhost(const Canvas& canvas, Rect square, const GhostSprite& ghost, bool stride) {
    using Look = GhostSprite::Look;
    const int size = square.width;
    const bool afraid = ghost.look == Look::Frightened || ghost.look == Look::Flashing;
    if (ghost.look != Look::Eyes) {
        const Ink body = !afraid ? nearestInk(ghost.colour) : ghost.look == Look::Flashing ? kWhite : kWallInk;
        const int hem = size / 7 + 1;
        canvas.shape({square.x, square.y, size, size / 2}, body, [=](int x, int y) {
            return (2 * x + 1 - size) * (2 * x + 1 - size) + (2 * y + 1 - size) * (2 * y + 1 - size) <= size * size;
        });
        canvas.fill({square.x, square.y + size / 2, size, size - size / 2 - hem}, body);
        canvas.shape({square.x, square.bottom() - hem, size, hem}, body,
                     [=](int x, int /*y*/) { return ((2 * x + 1) * 5 / (2 * size) % 2 == 1) == stride; });
    }
    const int eye = size / 3;
    const int pupil = (eye + 1) / 2;
    for (const int x : {square.x + size / 8, square.right() - size / 8 - eye}) {
        const auto glance = [&](float part) { return (eye - pupil) * (1 + static_cast<int>(part)) / 2; };
        const int y = square.y + size / 4;
        if (afraid) {
            canvas.fill({x + glance(0), y + 1, pupil, pupil}, ghost.look == Look::Flashing ? kAlarm : kPelletInk);
        } else {
            canvas.fill({x, y, eye, eye}, kWhite);
            canvas.fill({x + glance(ghost.facing.x), y + glance(-ghost.facing.y), pupil, pupil}, inkOf(Hue::Blue, 9));
        }
    }
}

void drawFruit(const Canvas& canvas, Rect square, Fruit fruit) {
    const int side = square.width;
    const auto halves = [side](int pixel) { return (2 * pixel + 1) * kFruitSide / side; };
    const auto pixelOf = [side](int units) { return units * side / kFruitSide; };
    for (const FruitStroke& stroke : strokesOf(fruit)) {
        // Only the stroke's own box is tried.
        const int left = pixelOf(std::min(stroke.fromX, stroke.toX) - stroke.radius);
        const int top = pixelOf(std::min(stroke.fromY, stroke.toY) - stroke.radius);
        const int right = pixelOf(std::max(stroke.fromX, stroke.toX) + stroke.radius);
        const int bottom = pixelOf(std::max(stroke.fromY, stroke.toY) + stroke.radius);
        canvas.shape({square.x + left, square.y + top, right - left + 1, bottom - top + 1}, nearestInk(stroke.colour),
                     [&](int x, int y) { return stroke.covers(halves(left + x), halves(top + y)); });
    }
}

void drawPopUps(const Canvas& canvas, const MazeLayout& layout, std::span<const pacman::PopUp> popUps) {
    constexpr int kPlateHeight = Canvas::kLetterHeight + 2;
    for (const pacman::PopUp& popUp : popUps) {
        const Pixel middle = layout.cell(popUp.cell).middle();
        if (!popUp.shown() || !layout.shown.contains(middle))
            continue;
        const Text points(popUp.points);
        const int width = Canvas::widthOf(points.view(), 1) + 2;
        // It starts above the player, who is still in that cell.
        const int risen =
            layout.tile * 3 / 4 + layout.tile * (pacman::kPopUpTicks - popUp.ticksLeft) / pacman::kPopUpTicks;
        const Rect plate{std::clamp(middle.x - width / 2, layout.shown.x, layout.shown.right() - width),
                         std::max(middle.y - kPlateHeight / 2 - risen, layout.shown.y), width, kPlateHeight};
        canvas.fill(plate, kBlack);
        canvas.text({plate.x + 1, plate.y + 1}, points.view(), inkOf(Hue::Cyan), 1);
    }
}

} // namespace sw::console
