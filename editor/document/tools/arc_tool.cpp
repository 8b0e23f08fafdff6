#include "document/tools/arc_tool.h"

#include "document/document.h"
#include "operations/table.h"

namespace sw::editor {

ArcTool::ArcTool(Workspace& workspace)
    : Tool(workspace, {"arc", "Arc", "Shift+A",
                       "Click or drag its two ends, then click a point on it · Shift: no snapping · Esc: cancel"}) {}

void ArcTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        cancel();
    else if (ends_.size() == 2)
        finish(operations::Arc{ends_[0], snapped(pointer).at, ends_[1], lines_, document().chosenMaterials});
    else if (ends_.empty())
        ends_.push_back(snapped(pointer).at);
}

void ArcTool::release(const Pointer& pointer) {
    if (ends_.size() == 1 && snapped(pointer).at != ends_[0])
        ends_.push_back(snapped(pointer).at);
}

void ArcTool::move(const Pointer& pointer) {
    Guides shown{.corners = ends_, .cursor = snapped(pointer)};
    if (ends_.size() == 1)
        shown.measured = {{ends_[0], shown.cursor->at}};
    if (ends_.size() < 2)
        return show(std::move(shown));
    const operations::Arc arc{ends_[0], shown.cursor->at, ends_[1], lines_, document().chosenMaterials};
    const std::vector<Point> corners = arc.corners();
    addPath(shown, corners);
    show(std::move(shown), arc, {corners});
}

} // namespace sw::editor
