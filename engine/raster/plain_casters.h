// Two plain ways to find a maze's walls, which the ray caster and the BSP are compared with. The eye is in a corridor.
#pragma once

#include "render/grid_ray.h"
#include "render/view.h"

#include <span>
#include <vector>

namespace sw::raster {

/// Walks along the ray in small steps. It overshoots by up to a step, and can jump a wall's corner.
struct SteppingCaster {
    /// `stepped(depth)` hears of each step.
    float depth(Vec2 eye, Vec2 ray, auto stepped) const {
        for (int steps = 1;; ++steps) {
            const float reached = static_cast<float>(steps) * step;
            const Vec2 place = eye + ray * reached;
            stepped(reached);
            if (grid.isWall(render::cellIndexOf(place.x), render::cellIndexOf(place.y)))
                return reached;
        }
    }
    float depth(Vec2 eye, Vec2 ray) const {
        return depth(eye, ray, [](float /*depth*/) {});
    }

    render::MapGrid grid;
    float step = 0.25F; ///< Of depth.
};

/// Intersects the ray with every block of wall, and with those around the maze that a corridor touches.
class BlockCaster {
public:
    explicit BlockCaster(const render::MapGrid& grid) {
        for (int north = -1; north <= grid.height(); ++north) {
            for (int east = -1; east <= grid.width(); ++east) {
                const bool inside = grid.contains(east, north);
                const bool nearestIsWall =
                    grid.isWall(std::clamp(east, 0, grid.width() - 1), std::clamp(north, 0, grid.height() - 1));
                if (inside ? nearestIsWall : !nearestIsWall)
                    corners_.push_back({static_cast<float>(east * kCellSize), static_cast<float>(north * kCellSize)});
            }
        }
    }

    /// The south-west corner of each.
    std::span<const Vec2> blocks() const { return corners_; }

    /// `hit(corner)` hears of each block that the ray meets, hidden or not.
    float depth(Vec2 eye, Vec2 ray, auto hit) const {
        const Vec2 inverse{1 / ray.x, 1 / ray.y};
        float nearest = render::kFarDepth;
        for (const Vec2 corner : corners_) {
            const Vec2 low{(corner.x - eye.x) * inverse.x, (corner.y - eye.y) * inverse.y};
            const Vec2 high{(corner.x + kCellSize - eye.x) * inverse.x, (corner.y + kCellSize - eye.y) * inverse.y};
            const float enters = std::max(std::min(low.x, high.x), std::min(low.y, high.y));
            const float leaves = std::min(std::max(low.x, high.x), std::max(low.y, high.y));
            if (enters <= leaves && enters > 0) {
                nearest = std::min(nearest, enters);
                hit(corner);
            }
        }
        return nearest;
    }
    float depth(Vec2 eye, Vec2 ray) const {
        return depth(eye, ray, [](Vec2 /*corner*/) {});
    }

private:
    std::vector<Vec2> corners_;
};

} // namespace sw::raster
