// The ray caster's rays, as the plan and the minimap show them.
#pragma once

#include "document/workspace.h"
#include "render/sink.h"
#include "ui/art/viewport.h"

#include <span>

class QPainter;

namespace sw::ui {

class Actions;
class PlanCanvas;
class ViewPanel;

struct RayFan {
    /// A few dozen of a frame's rays, and always its last.
    static RayFan of(const render::View& view, std::span<const render::WallColumn> rays);

    void draw(QPainter& painter, const Viewport& view) const;

    Vec2 eye;
    std::vector<Vec2> ends; ///< From left to right. Empty for a frame of the BSP.
};

/// Adds the action that switches the 3-D view to the ray caster, and the fan on the plan.
void addRayCaster(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

} // namespace sw::ui
