#include "document/tools/helpers/helper_tool.h"
#include "document/tools/helpers/helper_tools.h"
#include "edit/helpers/teleports.h"
#include "edit/shapes.h"

namespace sw::editor {
namespace {

class LiftTool : public HelperTool {
public:
    explicit LiftTool(Workspace& workspace)
        : HelperTool(workspace, "lift", "Lift", "3",
                     "Drag a box at the foot of a ledge, or click a sector · Shift: no snapping · Esc: cancel") {}

protected:
    Proposal atClick(const Pointer& pointer) const override {
        const SectorId sector = level().sectorAt(pointer.at);
        if (!sector)
            return HelperTool::atClick(pointer);
        return {{.cursor = snapped(pointer)}, operations::MakeLift{sector, style()}, sector};
    }

    Proposal between(const Pointer& start, const Pointer& end) const override {
        return inBox(start, end,
                     [&](const operations::Corners& corners) { return operations::Lift{corners, style()}; });
    }
};

class TeleportTool : public HelperTool {
public:
    explicit TeleportTool(Workspace& workspace)
        : HelperTool(workspace, "teleport", "Teleport", "7",
                     "Drag from one pad's place to the other's, or click both · Esc: cancel") {}

    std::vector<ToolOption> options() override {
        return {{.label = "Leads", .value = &oneWay_, .choices = {"Both ways", "One way"}}};
    }

protected:
    Proposal atClick(const Pointer& pointer) const override {
        Proposal first;
        outlinePad(pointer, first.guides);
        return first;
    }

    Proposal between(const Pointer& start, const Pointer& end) const override {
        Proposal pair;
        const Point from = outlinePad(start, pair.guides);
        const Point to = outlinePad(end, pair.guides);
        std::ranges::copy(arrow(from, to, 2 * end.reach), std::back_inserter(pair.guides.lines));
        if (from != to)
            pair.operation = operations::Teleport{start.at, end.at, oneWay_ != 0};
        return pair;
    }

private:
    /// Returns its centre, or the pointer's place where there is no room for one.
    Point outlinePad(const Pointer& pointer, Guides& shown) const {
        const Result<Box> pad = edit::padAt(level(), pointer.at);
        if (!pad)
            return pointer.at;
        const std::vector<Point> corners = edit::rectangle(*pad);
        for (std::size_t index = 0; index < corners.size(); ++index)
            shown.lines.push_back({corners[index], corners[(index + 1) % corners.size()]});
        return pad->centre();
    }

    int oneWay_ = 0;
};

} // namespace

std::unique_ptr<Tool> makeLiftTool(Workspace& workspace) {
    return std::make_unique<LiftTool>(workspace);
}

std::unique_ptr<Tool> makeTeleportTool(Workspace& workspace) {
    return std::make_unique<TeleportTool>(workspace);
}

} // namespace sw::editor
