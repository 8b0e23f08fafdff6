// The camera that a level is edited through. It passes walls, and sets nothing off.
#pragma once

#include "bsp/live_scene.h"
#include "bsp/viewpoint.h"

namespace sw::editor {

/// What the movement keys ask for. Each way is from -1 to 1.
struct Movement {
    int forward = 0;
    int sideways = 0; ///< To the right.
    int turn = 0;     ///< To the left.
    int rise = 0;
    bool running = false;
};

struct EditingCamera {
    Vec2 position;
    float z = 0;     ///< Of the feet.
    float angle = 0; ///< Degrees anticlockwise from east.
    bool flying = false;

    /// On the floor there. In the void, its feet are at height 0.
    static EditingCamera standingAt(const bsp::LiveScene& scene, bsp::Viewpoint place);

    float eyeZ() const { return z + doom::kEyeHeight; }
    bsp::Viewpoint viewpoint() const { return {position, angle}; }

    /// Some seconds later. On foot it glides to the floor under it, and keeps its height in the void and in a shut
    /// sector. In flight it goes where it looks, which is `pitch` degrees above the horizon.
    EditingCamera moved(const bsp::LiveScene& scene, const Movement& movement, float pitch, float seconds) const;
    /// Whether it stays as it is until it is moved or the level changes.
    bool atRest(const bsp::LiveScene& scene) const { return moved(scene, {}, 0, 1) == *this; }

    friend constexpr bool operator==(const EditingCamera&, const EditingCamera&) = default;
};

/// The same direction, from 0 up to 360.
float normalDegrees(float degrees);

} // namespace sw::editor
