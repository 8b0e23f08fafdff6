#include "document/editing_camera.h"

#include <algorithm>
#include <cmath>

namespace sw::editor {
namespace {

constexpr float kCameraSpeed = 260;     ///< Map units a second.
constexpr float kCameraTurnSpeed = 140; ///< Degrees a second.

float keptOnMap(float units) {
    return std::clamp<float>(units, kMinUnits, kMaxUnits);
}

/// Quick at first, and with a steady part so that it ends.
float glided(float from, float to, float seconds) {
    const float reach = (10 * std::abs(to - from) + 30) * seconds;
    return std::clamp(to, from - reach, from + reach);
}

} // namespace

EditingCamera EditingCamera::standingAt(const bsp::LiveScene& scene, bsp::Viewpoint place) {
    return {place.position, bsp::eyeHeightAt(scene, place.position) - doom::kEyeHeight, place.angle};
}

EditingCamera EditingCamera::moved(const bsp::LiveScene& scene, const Movement& movement, float pitch,
                                   float seconds) const {
    const float pace = movement.running ? 2 * seconds : seconds;
    const float stride = kCameraSpeed * pace;
    EditingCamera next = *this;
    if (movement.turn != 0)
        next.angle = normalDegrees(angle + static_cast<float>(movement.turn) * kCameraTurnSpeed * pace);

    const Vec2 ahead = heading(next.angle);
    const Vec2 right{ahead.y, -ahead.x};
    const auto forward = static_cast<float>(movement.forward);
    if (const Vec2 way = ahead * forward + right * static_cast<float>(movement.sideways); way != Vec2{}) {
        // Two keys are no faster than one.
        const Vec2 place = position + way * (stride / length(way));
        next.position = {keptOnMap(place.x), keptOnMap(place.y)};
    }

    if (flying) {
        next.z = keptOnMap(z + (static_cast<float>(movement.rise) + forward * heading(pitch).y) * stride);
    } else if (const std::uint32_t index = scene::sectorAt(scene, next.position); index != scene::kNone) {
        if (const scene::Sector sector = scene.sector(index); sector.ceiling > sector.floor)
            next.z = glided(z, sector.floor, seconds);
    }
    return next;
}

float normalDegrees(float degrees) {
    return degrees - 360 * std::floor(degrees / 360);
}

} // namespace sw::editor
