// How each of three methods finds the wall of one column's ray, as the plan shows it.
#pragma once

#include "plan_art/viewport.h"
#include "render/grid_ray.h"

#include <QStringList>

#include <optional>
#include <vector>

class QPainter;

namespace sw::ui {

struct RaySteps {
    /// The length of a fixed step, in map units.
    static constexpr int kStepLength = 8;

    /// Empty if the eye is not in a corridor.
    static std::optional<RaySteps> of(const render::MapGrid& grid, Vec2 eye, Vec2 ray);

    /// The work of fixed steps, of block intersection and of DDA.
    QStringList counts() const;
    /// With a key to its marks, in the top right corner.
    void draw(QPainter& painter, const Viewport& view) const;

    Vec2 eye;
    std::vector<Vec2> steps;     ///< The last is the first that lies in a wall.
    std::vector<Vec2> blocks;    ///< The south-west corner of each that is tested.
    std::vector<Vec2> blocksHit; ///< Those on the ray's line, hidden or not.
    std::vector<Vec2> edges;     ///< Where DDA crosses into another cell. The last is on the wall.
};

} // namespace sw::ui
