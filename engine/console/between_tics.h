// Where the eye, the doors and the lifts are between two tics, so that they move smoothly at any frame rate.
#pragma once

#include "render/camera.h"
#include "world/state.h"

#include <array>

namespace sw::console {

class BetweenTics {
public:
    /// Before each tic, and before the first frame.
    void remember(const world::State& state);

    /// `part` of the way, from 0 to 1, from what was remembered to `state`. A teleport is not shown on its way.
    render::Camera camera(const world::State& state, float part) const;

    /// Calls `draw` with the moving sectors put that far on their way, and leaves `state` as it was.
    void withHeights(world::State& state, float part, FunctionRef<void()> draw) const;

private:
    /// Of more, the oldest move a tic at a time.
    static constexpr std::uint32_t kMostMoving = 12;

    struct Moving {
        world::Index sector = world::kNone;
        world::Heights heights;
    };

    world::Vector place_;
    world::Fixed eyeZ_ = 0;
    world::Angle angle_ = 0;
    std::array<Moving, kMostMoving> moving_;
    std::uint32_t movingCount_ = 0;
};

} // namespace sw::console
