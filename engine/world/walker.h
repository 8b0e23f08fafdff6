// Walking and flying through a sector level. Every `stack` here is scratch of `source.depth()` entries.
#pragma once

#include "world/collision.h"

namespace sw::world {

inline constexpr float kWalkSpeed = 260; ///< Map units a second.
inline constexpr float kTurnSpeed = 140; ///< Degrees a second.

/// Multiples of the usual speeds: a held key is 1 or -1, and more is running.
struct Input {
    float forward = 0;
    float strafe = 0; ///< To the right.
    float turn = 0;   ///< To the left.
    float rise = 0;   ///< Only when flying.

    friend constexpr bool operator==(const Input&, const Input&) = default;
};

struct Walker {
    Vec2 position;
    float z = 0;     ///< Of the feet.
    float angle = 0; ///< Degrees anticlockwise from east.
    bool flying = false;
    float fallSpeed = 0;
    float eyeLag = 0; ///< How far the eye has still to rise after a step up.

    float eyeZ() const { return z + doom::kEyeHeight - eyeLag; }

    friend constexpr bool operator==(const Walker&, const Walker&) = default;
};

namespace detail {

/// Turns the walker, and returns the move that the input asks for.
Vec2 steer(Walker& walker, const Input& input, float seconds);
/// Lifts the feet if they are below the ground.
void climb(Walker& walker, float ground);
/// Lets the feet fall towards the ground, and the eye catch up with them.
void settle(Walker& walker, float ground, float seconds);
Walker flown(Walker walker, Vec2 move, float rise);

} // namespace detail

/// At rest on the floor there. In the void, its feet are at height 0.
template <scene::Source Source>
Walker standAt(const Source& source, Vec2 position, float angle, std::span<scene::Child> stack) {
    const std::uint32_t sector = scene::sectorAt(source, position);
    Walker walker{position, sector == scene::kNone ? 0.0F : source.sector(sector).floor, angle};
    // On steep stairs, each step that the player overlaps brings the next within reach.
    const Collision collision(source, stack);
    for (float ground = 0; (ground = collision.ground(position, walker.z)) > walker.z;)
        walker.z = ground;
    return walker;
}

/// The walker `seconds` later. It takes time in proportion to the distance walked, and passes no wall at any speed.
template <scene::Source Source>
Walker step(const Source& source, Walker walker, const Input& input, float seconds, std::span<scene::Child> stack) {
    const Vec2 move = detail::steer(walker, input, seconds);
    if (walker.flying)
        return detail::flown(walker, move, input.rise * kWalkSpeed * seconds);

    const Collision collision(source, stack);
    float ground = collision.ground(walker.position, walker.z);
    detail::climb(walker, ground);
    const int strides = move == Vec2{} ? 0 : static_cast<int>(length(move) / kMaxStride) + 1;
    for (int stride = 0; stride < strides; ++stride) {
        const Vec2 before = walker.position;
        walker.position = before + collision.slide(before, walker.z, move * (1 / static_cast<float>(strides)));
        if (walker.position == before)
            break;
        ground = collision.ground(walker.position, walker.z);
        detail::climb(walker, ground);
    }
    detail::settle(walker, ground, seconds);
    return walker;
}

/// Whether the walker stays as it is until there is input or the level changes.
template <scene::Source Source>
bool atRest(const Source& source, const Walker& walker, std::span<scene::Child> stack) {
    return step(source, walker, {}, 1, stack) == walker;
}

} // namespace sw::world
