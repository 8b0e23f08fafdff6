#include "document/tools/helpers/helper_tool.h"
#include "document/tools/helpers/helper_tools.h"
#include "edit/helpers/joinery.h"

namespace sw::editor {
namespace {

class WindowTool : public HelperTool {
public:
    explicit WindowTool(Workspace& workspace)
        : HelperTool(workspace, "window", "Window", "4",
                     "Drag over the gap between two rooms · Shift: no snapping · Esc: cancel") {}

    std::vector<ToolOption> options() override {
        return {{"Sill", &sill_, 0, operations::Window::kMaxHeight},
                {"Height", &height_, 1, operations::Window::kMaxHeight},
                {.label = "Bars", .value = &bars_, .choices = {"No", "Yes"}}};
    }

protected:
    Proposal between(const Pointer& start, const Pointer& end) const override {
        return inBox(start, end, [&](const operations::Corners& corners) {
            return operations::Window{corners, sill_, height_, bars_ != 0, style()};
        });
    }

private:
    int sill_ = operations::Window().sill;
    int height_ = operations::Window().height;
    int bars_ = 0;
};

class GrateTool : public HelperTool {
public:
    explicit GrateTool(Workspace& workspace)
        : HelperTool(workspace, "grate", "Grate", "5",
                     "Click a two-sided line, or drag across a passage · Shift: no snapping · Esc: cancel") {}
    std::vector<ToolOption> options() override { return {textureOption()}; }

protected:
    Proposal atClick(const Pointer& pointer) const override {
        const LineId line = edit::lineNear(level(), pointer.at, pointer.reach);
        if (!line || !level().lines()[line].back)
            return HelperTool::atClick(pointer);
        return {{.cursor = snapped(pointer)}, operations::MakeGrate{line, style()}, line};
    }

    Proposal between(const Pointer& start, const Pointer& end) const override {
        const Snap cursor = snapped(end);
        const Segment stroke{snapped(start).at, cursor.at};
        Proposal bars{{.measured = {stroke}, .cursor = cursor}};
        if (stroke.from != stroke.to)
            bars.operation = operations::Grate{stroke.from, stroke.to, style()};
        return bars;
    }
};

} // namespace

std::unique_ptr<Tool> makeWindowTool(Workspace& workspace) {
    return std::make_unique<WindowTool>(workspace);
}

std::unique_ptr<Tool> makeGrateTool(Workspace& workspace) {
    return std::make_unique<GrateTool>(workspace);
}

} // namespace sw::editor
