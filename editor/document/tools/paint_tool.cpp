#include "document/tools/paint_tool.h"

#include "document/perform.h"
#include "document/workspace.h"

namespace sw::editor {
namespace {

/// In the order of `PaintTool::Shape`.
constexpr std::array<ToolInfo, 7> kInfos{{
    {"brush", "Brush", "B", "Drag to paint · Shift+click: line · right-click: pick · {cell.*}: cell", true},
    {"erase", "Erase", "E", "Drag to empty cells · Shift+click: line · right-click: pick", true},
    {"cell-line", "Cell Line", "L", "Drag from end to end · right-click: pick · {cell.*}: cell", true},
    {"cell-rectangle", "Box", "R", "Drag from corner to corner · Shift: the other style · {cell.*}: cell", true},
    {"flood", "Flood", "F", "Click to fill an area of one kind · right-click: pick · {cell.*}: cell", true},
    {"carve-cells", "Carve Corridors", "K", "Drag along a corridor and round its corners · through the border: tunnel",
     true},
    {"ghost-house", "Ghost House", "Shift+H", "Click to place a house with its door and ghosts · drag: another size",
     true},
}};

/// In cells: how far the pointer leaves a corridor's line to make a corner. Less is a shaking hand.
constexpr int kTurningOff = 2;

/// The house that a drag spans. One too small for that is a click, and puts the usual house round its end.
operations::GhostHouse houseBetween(const Maze& maze, CellPos first, CellPos end) {
    const edit::CellBox dragged = edit::CellBox::spanning(first, end);
    if (dragged.width >= edit::kLeastHouseWidth && dragged.height >= edit::kLeastHouseHeight)
        return {{first, end}};
    // Of the maze's parity, so that it can stand in the very middle.
    const int width = std::min(maze.width() % 2 == 0 ? 8 : 7, maze.width());
    const int height = 5;
    const CellPos corner{std::clamp(end.column - width / 2, 0, maze.width() - width),
                         std::clamp(end.row - height / 2, 0, maze.height() - height)};
    return {{corner, edit::CellBox{corner, width, height}.last()}};
}

} // namespace

edit::Symmetry symmetryOf(const Settings& settings) {
    return {settings.mirrorLeftRight, settings.mirrorTopBottom};
}

CellPos nearestCell(const Maze& maze, Point at) {
    const CellPos cell = cellAt(maze, at);
    return {std::clamp(cell.column, 0, maze.width() - 1), std::clamp(cell.row, 0, maze.height() - 1)};
}

PaintTool::PaintTool(Workspace& workspace, Shape shape)
    : Tool(workspace, kInfos[static_cast<std::size_t>(shape)]), shape_(shape) {}

std::vector<ToolOption> PaintTool::options() {
    if (shape_ != Shape::Rectangle)
        return {};
    return {{.label = "Style", .value = &filled_, .choices = {"Outline", "Filled"}}};
}

void PaintTool::reset() {
    stroke_.reset();
    last_.reset();
}

void PaintTool::pick(CellPos place) {
    if (!document().maze().contains(place))
        return;
    workspace().changeSettings([&](Settings& settings) { settings.cell = document().maze().at(place); });
    if (!paintsChosenCell())
        workspace().setTool(workspace().tool("brush"));
}

void PaintTool::press(const Pointer& pointer) {
    const Maze& maze = document().maze();
    const CellPos place = cellAt(maze, pointer.at);
    if (pointer.button == Pointer::Button::Right)
        return pick(place);
    first_ = nearestCell(maze, pointer.at);
    if (!pointer.shift || !last_)
        last_ = place;
    brushed_.clear();
    if (shape_ == Shape::Carve)
        brushed_ = {first_, first_};
    stroke_ = strokeTo(pointer);
    move(pointer);
}

void PaintTool::brushTo(CellPos place) {
    // The player start is carried, and leaves no trail.
    if (shape_ == Shape::Brush && workspace().settings().cell == Cell::Player)
        brushed_.clear();
    for (const CellPos cell : edit::cellsBetween(*last_, place))
        if (document().maze().contains(cell) && (brushed_.empty() || brushed_.back() != cell))
            brushed_.push_back(cell);
}

void PaintTool::carveTo(CellPos place) {
    const CellPos corner = brushed_[brushed_.size() - 2];
    const int columns = std::abs(place.column - corner.column);
    const int rows = std::abs(place.row - corner.row);
    const edit::CellBox leg = edit::CellBox::spanning(corner, brushed_.back());
    const bool settled = std::max(leg.width, leg.height) > kTurningOff;
    const bool across = settled ? leg.width > leg.height : columns >= rows;
    brushed_.back() = across ? CellPos{place.column, corner.row} : CellPos{corner.column, place.row};
    if ((across ? rows : columns) >= kTurningOff)
        brushed_.push_back(place);
}

operations::Operation PaintTool::strokeTo(const Pointer& pointer) const {
    const Maze& maze = document().maze();
    const Settings& settings = workspace().settings();
    const operations::Brush brush{shape_ == Shape::Erase ? Cell::Empty : settings.cell, symmetryOf(settings)};
    const CellPos end = nearestCell(maze, pointer.at);
    switch (shape_) {
    case Shape::Line: return operations::PaintLine{{first_, end}, brush};
    case Shape::Rectangle: return operations::PaintBox{{first_, end}, brush, (filled_ != 0) != pointer.shift};
    case Shape::Flood:
        if (maze.contains(cellAt(maze, pointer.at)))
            return operations::FloodCells{end, brush};
        return operations::PaintCells{};
    case Shape::Carve: return operations::CarveCells{brushed_, brush.symmetry};
    case Shape::House: return houseBetween(maze, first_, end);
    case Shape::Erase: return {operations::PaintCells{brushed_, brush}, std::string(info().name)};
    case Shape::Brush: break;
    }
    return operations::PaintCells{brushed_, brush};
}

void PaintTool::move(const Pointer& pointer) {
    const Maze& maze = document().maze();
    const CellPos place = cellAt(maze, pointer.at);
    if (stroke_) {
        if (shape_ == Shape::Brush || shape_ == Shape::Erase)
            brushTo(place);
        if (shape_ == Shape::Carve)
            carveTo(nearestCell(maze, pointer.at));
        last_ = place;
        stroke_ = strokeTo(pointer);
        previewAtOnce(document(), *stroke_);
    }
    if (!maze.contains(place))
        return show({});
    const operations::CellPair shown = shape_ == Shape::House
                                           ? houseBetween(maze, stroke_ ? first_ : place, place).corners
                                           : operations::CellPair{place, place};
    Box box = Box::around(cellCentre(maze, shown.from), kCellSize * kUnit / 2);
    box.include(Box::around(cellCentre(maze, shown.to), kCellSize * kUnit / 2));
    show({.box = box});
}

void PaintTool::release(const Pointer& /*pointer*/) {
    if (const std::optional<operations::Operation> stroke = std::exchange(stroke_, std::nullopt))
        perform(document(), *stroke);
}

} // namespace sw::editor
