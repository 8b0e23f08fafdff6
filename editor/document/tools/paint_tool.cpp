#include "document/tools/paint_tool.h"

#include "document/workspace.h"

namespace sw::editor {
namespace {

/// In the order of `PaintTool::Shape`.
constexpr std::array<ToolInfo, 5> kInfos{{
    {"brush", "Brush", "B", "Drag to paint · Shift+click: line · right-click: pick · {cell.*}: cell", true},
    {"erase", "Erase", "E", "Drag to empty cells · Shift+click: line · right-click: pick", true},
    {"cell-line", "Cell Line", "L", "Drag from end to end · right-click: pick · {cell.*}: cell", true},
    {"cell-rectangle", "Box", "R", "Drag from corner to corner · Shift: the other style · {cell.*}: cell", true},
    {"flood", "Flood", "F", "Click to fill an area of one kind · right-click: pick · {cell.*}: cell", true},
}};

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
    painted_.reset();
    last_.reset();
}

void PaintTool::pick(CellPos place) {
    if (!document().maze().contains(place))
        return;
    workspace().changeSettings([&](Settings& settings) { settings.cell = document().maze().at(place); });
    if (shape_ == Shape::Erase)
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
    painted_ = maze;
    move(pointer);
}

Maze PaintTool::paintedUpTo(const Pointer& pointer) const {
    const Maze& maze = document().maze();
    const Cell cell = shape_ == Shape::Erase ? Cell::Empty : workspace().settings().cell;
    const edit::Symmetry symmetry = symmetryOf(workspace().settings());
    const CellPos end = nearestCell(maze, pointer.at);
    switch (shape_) {
    case Shape::Line: return edit::paint(maze, edit::cellsBetween(first_, end), cell, symmetry);
    case Shape::Rectangle:
        return edit::paint(maze, edit::cellsOf(edit::CellBox::spanning(first_, end), (filled_ != 0) != pointer.shift),
                           cell, symmetry);
    case Shape::Flood: return edit::flood(maze, cellAt(maze, pointer.at), cell, symmetry);
    case Shape::Brush:
    case Shape::Erase: break;
    }
    // The player start is carried, and leaves no trail of emptied cells.
    return edit::paint(cell == Cell::Player ? maze : *painted_, edit::cellsBetween(*last_, cellAt(maze, pointer.at)),
                       cell, symmetry);
}

void PaintTool::move(const Pointer& pointer) {
    const Maze& maze = document().maze();
    const CellPos place = cellAt(maze, pointer.at);
    if (painted_) {
        painted_ = paintedUpTo(pointer);
        last_ = place;
        document().preview(*painted_);
    }
    show(maze.contains(place) ? Guides{.box = Box::around(cellCentre(maze, place), kCellSize * kUnit / 2)} : Guides{});
}

void PaintTool::release(const Pointer& /*pointer*/) {
    if (const std::optional<Maze> painted = std::exchange(painted_, std::nullopt))
        document().commit(shape_ == Shape::Brush ? "Paint" : std::string(info().name), *painted);
}

} // namespace sw::editor
