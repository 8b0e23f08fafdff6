#include "document/tools/toolbox.h"

#include "document/tools/arc_tool.h"
#include "document/tools/axis_tool.h"
#include "document/tools/cell_select_tool.h"
#include "document/tools/helpers/helper_tools.h"
#include "document/tools/paint_tool.h"
#include "document/tools/paste_tool.h"
#include "document/tools/pull_tool.h"
#include "document/tools/select_tool.h"
#include "document/tools/shape_tool.h"
#include "document/tools/stairs_tool.h"
#include "document/tools/stamp_tool.h"
#include "document/tools/stroke_tool.h"
#include "document/tools/thing_tool.h"
#include "document/tools/transform_tool.h"

namespace sw::editor {

std::vector<std::unique_ptr<Tool>> makeTools(Workspace& workspace) {
    std::vector<std::unique_ptr<Tool>> tools;
    for (const Element kind : {Element::Vertex, Element::Line, Element::Sector, Element::Thing})
        tools.push_back(std::make_unique<SelectTool>(workspace, kind));
    tools.push_back(std::make_unique<TransformTool>(workspace, TransformTool::Effect::Rotate));
    tools.push_back(std::make_unique<TransformTool>(workspace, TransformTool::Effect::Scale));
    tools.push_back(std::make_unique<StrokeTool>(workspace, StrokeTool::Effect::Draw));
    tools.push_back(std::make_unique<RectangleTool>(workspace));
    tools.push_back(std::make_unique<EllipseTool>(workspace));
    tools.push_back(std::make_unique<ArcTool>(workspace));
    tools.push_back(std::make_unique<StrokeTool>(workspace, StrokeTool::Effect::Carve));
    tools.push_back(std::make_unique<StairsTool>(workspace));
    tools.push_back(std::make_unique<StrokeTool>(workspace, StrokeTool::Effect::Corridor));
    tools.push_back(std::make_unique<CurveTool>(workspace));
    tools.push_back(std::make_unique<InsetTool>(workspace));
    tools.push_back(std::make_unique<StampTool>(workspace));
    tools.push_back(std::make_unique<AxisTool>(workspace));
    addHelperTools(tools, workspace);
    tools.push_back(std::make_unique<ThingTool>(workspace, ThingTool::Places::Start));
    tools.push_back(std::make_unique<ThingTool>(workspace, ThingTool::Places::AnyType));
    tools.push_back(std::make_unique<PasteTool>(workspace));
    tools.push_back(std::make_unique<CellSelectTool>(workspace));
    using enum PaintTool::Shape;
    for (const PaintTool::Shape shape : {Brush, Erase, Line, Rectangle, Flood, Carve, House})
        tools.push_back(std::make_unique<PaintTool>(workspace, shape));
    return tools;
}

} // namespace sw::editor
