#include "document/tools/axis_tool.h"

#include "document/workspace.h"

namespace sw::editor {

AxisTool::AxisTool(Workspace& workspace)
    : Tool(workspace, {.id = "axis",
                       .name = "Mirror Axis",
                       .shortcut = "Shift+M",
                       .hint = "Click to place it · {symmetry.left-right}: left and right · "
                               "{symmetry.top-bottom}: top and bottom · Shift: no snapping",
                       .group = ToolGroup::Shapes}) {}

edit::Mirrors AxisTool::mirrorsAt(const Pointer& pointer) const {
    edit::Mirrors mirrors = document().mirrors.value_or(edit::Mirrors());
    if (!mirrors.any())
        mirrors.leftRight = true;
    // Half a square is fine enough for the middle of any room on the grid, and keeps images on it.
    Grid halves = workspace().settings().grid;
    halves.size = std::max(halves.size / 2, 1);
    mirrors.centre =
        snapping(pointer) ? snap(document().sectors(), halves, pointer.at, pointer.reach).at : pointer.at.rounded();
    return mirrors;
}

void AxisTool::press(const Pointer& pointer) {
    held_ = pointer.button == Pointer::Button::Left;
}

void AxisTool::move(const Pointer& pointer) {
    const edit::Mirrors mirrors = mirrorsAt(pointer);
    show({.lines = axesOf(mirrors), .cursor = Snap{mirrors.centre}, .caption = describe(mirrors.centre)});
}

void AxisTool::release(const Pointer& pointer) {
    if (!held_)
        return;
    document().mirrors = mirrorsAt(pointer);
    cancel();
    Q_EMIT workspace().changed(Change::Settings);
}

std::vector<Segment> axesOf(const edit::Mirrors& mirrors) {
    const Point low = Point::units(kMinUnits, kMinUnits);
    const Point high = Point::units(kMaxUnits, kMaxUnits);
    std::vector<Segment> axes;
    if (mirrors.leftRight)
        axes.push_back({{mirrors.centre.x, low.y}, {mirrors.centre.x, high.y}});
    if (mirrors.topBottom)
        axes.push_back({{low.x, mirrors.centre.y}, {high.x, mirrors.centre.y}});
    return axes;
}

} // namespace sw::editor
