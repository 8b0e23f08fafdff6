#include "document/tools/pull_tool.h"

#include "document/workspace.h"
#include "edit/bands.h"
#include "edit/curve.h"
#include "operations/table.h"

namespace sw::editor {
namespace {

constexpr ToolInfo kCurve{.id = "curve",
                          .name = "Curve",
                          .shortcut = "Shift+U",
                          .hint = "Drag a line to bend it, or all selected ones · Shift: no snapping · Esc: cancel",
                          .group = ToolGroup::Shapes};
constexpr ToolInfo kInset{.id = "inset",
                          .name = "Inset or Outline",
                          .shortcut = "Shift+N",
                          .hint = "Press in a sector · release inside it: inset · outside it: outline · "
                                  "Shift: no snapping · Esc: cancel",
                          .group = ToolGroup::Shapes};

/// Trims and curves are finer than the rooms that the grid is set for.
constexpr int kCoarsestPull = 8;

} // namespace

int PullTool::pullOf(const Pointer& pointer) const {
    const int step = snapping(pointer) ? std::min(workspace().settings().grid.size, kCoarsestPull) : 1;
    constexpr double kMost = operations::Border::kMaxDistance;
    return static_cast<int>(std::lround(std::clamp(distanceTo(pointer.at), -kMost, kMost) / step)) * step;
}

bool PullTool::stillHolds() {
    if (busy() && document().sectors() != level_)
        cancel();
    return busy();
}

void PullTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        return cancel();
    if (busy())
        return;
    grip_ = under(pointer);
    if (grip_.empty())
        return;
    held_ = document().selection().includes(grip_) ? document().selection() : grip_;
    level_ = document().sectors();
    shownPull_.reset();
    document().setHover({});
    move(pointer);
}

void PullTool::move(const Pointer& pointer) {
    if (!stillHolds())
        return document().setHover(under(pointer));
    const int pull = pullOf(pointer);
    if (pull == shownPull_)
        return;
    shownPull_ = pull;
    if (pull == 0)
        return showUnchanged({});
    Guides shown = guidesAt(pull);
    shown.cursor = Snap{pointer.at};
    show(std::move(shown), make(pull));
}

/// A click on the line itself leaves it held, for a second click to end.
void PullTool::release(const Pointer& pointer) {
    if (const int pull = stillHolds() ? pullOf(pointer) : 0; pull != 0)
        finish(make(pull));
}

CurveTool::CurveTool(Workspace& workspace) : PullTool(workspace, kCurve), parts_(operations::Curve().parts) {}

std::vector<ToolOption> CurveTool::options() {
    return {{"Lines", &parts_, operations::Curve::kMinParts, operations::Curve::kMaxParts}};
}

Selection CurveTool::under(const Pointer& pointer) const {
    const LineId line = lineNear(document().sectors(), pointer.at, pointer.reach);
    return line && document().sectors().segment(line).length() > 0 ? line : LineId{};
}

double CurveTool::distanceTo(Point place) const {
    const Segment line = document().sectors().segment(grip().ids<Linedef>().front());
    return static_cast<double>(cross(line.direction(), place - line.from)) / kUnit / kUnit / line.length();
}

operations::Operation CurveTool::make(int pull) const {
    return operations::Curve{held(), pull, parts_};
}

Guides CurveTool::guidesAt(int pull) const {
    Guides shown{.caption = fmt::format("Bulge {}", std::abs(pull))};
    for (const LineId line : held().ids<Linedef>())
        if (const Segment segment = document().sectors().segment(line); segment.length() > 0)
            addPath(shown, edit::curveCorners(segment, pull, parts_));
    return shown;
}

InsetTool::InsetTool(Workspace& workspace) : PullTool(workspace, kInset) {}

/// On its edge, a selected sector comes before its neighbour.
Selection InsetTool::under(const Pointer& pointer) const {
    const SectorLevel& level = document().sectors();
    SectorId sector = level.sectorAt(pointer.at);
    if (const LineId line = lineNear(level, pointer.at, pointer.reach))
        for (const HalfEdge edge : bothSidesOf(line))
            if (const SectorId beside = level.sectorOf(edge);
                beside && (!sector || document().selection().includes(beside)))
                sector = beside;
    return sector;
}

double InsetTool::distanceTo(Point place) const {
    const SectorLevel& level = document().sectors();
    double nearest = operations::Border::kMaxDistance;
    for (const HalfEdge edge : edit::boundaryOf(level, held().ids<Sector>()))
        nearest = std::min(nearest, distance(place, nearestOn(level.segment(edge), place)));
    const SectorId sector = level.sectorAt(place);
    return sector && held().includes(sector) ? -nearest : nearest;
}

operations::Operation InsetTool::make(int pull) const {
    if (pull < 0)
        return operations::Inset{{held(), -pull}};
    return operations::Outline{{held(), pull}, document().chosenMaterials};
}

Guides InsetTool::guidesAt(int pull) const {
    return {.caption = fmt::format("{} {}", pull < 0 ? "Inset" : "Outline", std::abs(pull))};
}

} // namespace sw::editor
