// The ray caster's rays, as the plan and the minimap show them.
#pragma once

#include "plan_art/viewport.h"
#include "render/sink.h"

#include <span>
#include <vector>

class QPainter;

namespace sw::ui {

struct RayFan {
    /// A few dozen of a frame's rays, and always its last.
    static RayFan of(const render::View& view, std::span<const render::WallColumn> rays);

    void draw(QPainter& painter, const Viewport& view) const;

    Vec2 eye;
    std::vector<Vec2> ends; ///< From left to right. Empty for a frame of the BSP.
};

} // namespace sw::ui
