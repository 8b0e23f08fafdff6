#include "document/tools/shape_tool.h"

#include "document/document.h"
#include "edit/shapes.h"
#include "operations/table.h"

namespace sw::editor {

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
    Guides outline = guidesFor(Box::spanning(*anchor_, cursor.at), cursor);
    if (const operations::Corners corners{*anchor_, cursor.at}; corners.hasArea())
        show(std::move(outline), make(corners));
    else
        showUnchanged(std::move(outline));
}

void ShapeTool::release(const Pointer& pointer) {
    if (!anchor_)
        return;
    if (const operations::Corners corners{*anchor_, snapped(pointer).at}; corners.hasArea())
        finish(make(corners));
}

RectangleTool::RectangleTool(Workspace& workspace)
    : ShapeTool(workspace, {"rectangle", "Rectangle", "Ctrl+Shift+D",
                            "Drag, or click two corners · Shift: no snapping · Esc: cancel"}) {}

operations::Operation RectangleTool::make(const operations::Corners& corners) const {
    return operations::Rectangle{corners, document().chosenMaterials};
}

EllipseTool::EllipseTool(Workspace& workspace)
    : ShapeTool(workspace, {"ellipse", "Ellipse", "O", "Drag its box · Shift: no snapping · Esc: cancel"}) {}

std::vector<ToolOption> EllipseTool::options() {
    return {{"Sides", &sides_, operations::Ellipse::kMinSides, operations::Ellipse::kMaxSides},
            {.label = "Makes", .value = &carves_, .choices = {"Sector", "Pillar"}}};
}

operations::Operation EllipseTool::make(const operations::Corners& corners) const {
    return operations::Ellipse{corners, sides_, carves_ != 0, document().chosenMaterials};
}

} // namespace sw::editor
