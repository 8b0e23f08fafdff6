// The ray caster: it finds a maze's walls straight from the grid, by stepping a ray from cell to cell (DDA).
#pragma once

#include "render/grid_ray.h"
#include "render/view.h"

namespace sw::render {

/// Where a ray passes between a corridor and a wall. By default there is no such place.
struct WallCrossing {
    float depth = kFarDepth;
    bool intoWall = true;
};

class GridRay {
public:
    /// It gives up at the depth `sight`. `grid` outlives it.
    GridRay(const MapGrid& grid, Vec2 eye, Vec2 ray, float sight)
        : grid_(grid), walk_(grid, eye, ray), sight_(sight), inWall_(isInWall()) {}

    /// From near to far. `stepped(depth)` hears of each edge of a cell on the way.
    WallCrossing next(auto stepped) {
        while (walk_.exitDepth() < sight_ && !walk_.gone()) {
            const float depth = walk_.exitDepth();
            walk_.advance();
            stepped(depth);
            if (isInWall() != inWall_) {
                inWall_ = !inWall_;
                return {depth, inWall_};
            }
        }
        return {};
    }
    WallCrossing next() {
        return next([](float /*depth*/) {});
    }

private:
    bool isInWall() const { return grid_.isWall(walk_.x.cell(), walk_.y.cell()); }

    const MapGrid& grid_;
    GridWalk walk_;
    float sight_;
    bool inWall_;
};

} // namespace sw::render
