// The tools that build a whole mechanism or ornament in one gesture.
#pragma once

#include "document/tools/tool.h"

namespace sw::editor {

std::unique_ptr<Tool> makeDoorTool(Workspace& workspace);
std::unique_ptr<Tool> makeLockedDoorTool(Workspace& workspace);
std::unique_ptr<Tool> makeLiftTool(Workspace& workspace);
std::unique_ptr<Tool> makeWindowTool(Workspace& workspace);
std::unique_ptr<Tool> makeGrateTool(Workspace& workspace);
std::unique_ptr<Tool> makeSwitchTool(Workspace& workspace);
std::unique_ptr<Tool> makeTeleportTool(Workspace& workspace);
std::unique_ptr<Tool> makeSecretTool(Workspace& workspace);
std::unique_ptr<Tool> makeGradientTool(Workspace& workspace);

inline void addHelperTools(std::vector<std::unique_ptr<Tool>>& tools, Workspace& workspace) {
    for (const auto make : {makeDoorTool, makeLockedDoorTool, makeLiftTool, makeWindowTool, makeGrateTool,
                            makeSwitchTool, makeTeleportTool, makeSecretTool, makeGradientTool})
        tools.push_back(make(workspace));
}

} // namespace sw::editor
