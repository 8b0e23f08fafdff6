#include "render/maze_camera.h"

namespace sw::render {
namespace {

/// Under half a cell, so the eye of a player in the middle of one is not in the wall behind. A wall straight ahead
/// then leaves the ways to either side in view.
constexpr float kEyeSetback = 0.44F * kCellSize;
constexpr float kChaseSetback = 4 * kCellSize;

/// As on a square screen.
constexpr Camera kFirstPerson{.z = 32, .pitch = -4, .fieldOfView = 93};
constexpr Camera kChase{.z = 290, .pitch = -42, .fieldOfView = 67};
/// The degrees that the view gains when the screen gains its height in width.
constexpr float kWidening = 28;

/// A place on one axis, held just within some cells.
float heldIn(float place, int first, int count) {
    return std::clamp(place, static_cast<float>(first * kCellSize) + 0.25F,
                      static_cast<float>((first + count) * kCellSize) - 0.25F);
}

} // namespace

Camera playCamera(const MapGrid& grid, Vec2 player, float angle, bool chase, float aspect) {
    Camera camera = chase ? kChase : kFirstPerson;
    camera.fieldOfView += kWidening * (std::clamp(aspect, 0.8F, 2.4F) - 1);
    camera.angle = angle;
    Vec2 eye = player - heading(angle) * (chase ? kChaseSetback : kEyeSetback);
    // The eye swings wide of a corner that is cut, and lags behind in a tunnel.
    if (!chase && grid.isWall(cellIndexOf(eye.x), cellIndexOf(eye.y)))
        eye = {heldIn(eye.x, cellIndexOf(player.x), 1), heldIn(eye.y, cellIndexOf(player.y), 1)};
    camera.position = eye;
    return camera;
}

} // namespace sw::render
