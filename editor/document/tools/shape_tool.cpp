#include "document/tools/shape_tool.h"

#include "document/document.h"
#include "edit/draw.h"
#include "edit/prefabs.h"
#include "edit/shapes.h"

namespace sw::editor {
namespace {

bool hasArea(Point a, Point b) {
    return a.x != b.x && a.y != b.y;
}

} // namespace

Guides guidesFor(const Box& box, const Snap& cursor) {
    const std::vector<Point> corners = edit::rectangle(box);
    return {.lines = {{corners[0], corners[1]}, {corners[3], corners[0]}},
            .measured = {{corners[1], corners[2]}, {corners[2], corners[3]}},
            .cursor = cursor};
}

void ShapeTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        cancel();
    else if (!anchor_)
        anchor_ = snapped(pointer).at;
}

void ShapeTool::move(const Pointer& pointer) {
    const Snap cursor = snapped(pointer);
    if (!anchor_)
        return show({.cursor = cursor});
    if (cursor.at == guides().cursor.value_or(Snap{*anchor_}).at)
        return;
    show(
        guidesFor(Box::spanning(*anchor_, cursor.at), cursor),
        hasArea(*anchor_, cursor.at) ? make(*anchor_, cursor.at) : [level = document().sectors()] { return level; });
}

void ShapeTool::release(const Pointer& pointer) {
    if (const Point corner = snapped(pointer).at; anchor_ && hasArea(*anchor_, corner))
        finish(make(*anchor_, corner));
}

RectangleTool::RectangleTool(Workspace& workspace)
    : ShapeTool(workspace, {"rectangle", "Rectangle", "Ctrl+Shift+D",
                            "Drag, or click two corners · Shift: no snapping · Esc: cancel"}) {}

Edit RectangleTool::make(Point from, Point to) const {
    return std::bind_front(edit::draw, document().sectors(), edit::rectangle(Box::spanning(from, to)), true);
}

EllipseTool::EllipseTool(Workspace& workspace)
    : ShapeTool(workspace, {"ellipse", "Ellipse", "O", "Drag its box · Shift: no snapping · Esc: cancel"}) {}

std::vector<ToolOption> EllipseTool::options() {
    return {{"Sides", &sides_, 3, 256}, {.label = "Makes", .value = &carves_, .choices = {"Sector", "Pillar"}}};
}

Edit EllipseTool::make(Point from, Point to) const {
    const std::vector<Point> corners = edit::ellipse(Box::spanning(from, to), sides_);
    if (carves_ != 0)
        return std::bind_front(edit::carve, document().sectors(), corners);
    return std::bind_front(edit::draw, document().sectors(), corners, true);
}

StairsTool::StairsTool(Workspace& workspace)
    : ShapeTool(workspace,
                {"stairs", "Stairs", "Shift+T", "Drag from the foot to the head · Shift: no snapping · Esc: cancel"}) {}

Edit StairsTool::make(Point from, Point to) const {
    return std::bind_front(edit::stairs, document().sectors(), from, to, steps_, rise_);
}

DoorTool::DoorTool(Workspace& workspace)
    : ShapeTool(workspace,
                {"door", "Door", "Shift+O",
                 "Drag across a passage, or over the gap between two rooms · Shift: no snapping · Esc: cancel"}) {}

Edit DoorTool::make(Point from, Point to) const {
    return std::bind_front(edit::door, document().sectors(), Box::spanning(from, to));
}

} // namespace sw::editor
