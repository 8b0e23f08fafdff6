#include "render/walls.h"

namespace sw::render {

template <scene::AnySector Sector>
Boundary Boundary::wall(const Sector& front, float eyeZ) {
    const float floor = static_cast<float>(front.floor) - eyeZ;
    const float ceiling = std::max(floor, static_cast<float>(front.ceiling) - eyeZ);
    return {.floor = floor,
            .ceiling = ceiling,
            .openingBottom = floor,
            .openingTop = floor,
            .solid = true,
            .endsFloor = floor < 0,
            .endsCeiling = ceiling > 0};
}

template <scene::AnySector Sector>
Boundary Boundary::portal(const Sector& front, const Sector& back, float eyeZ) {
    Boundary boundary = wall(front, eyeZ);
    boundary.openingBottom = std::clamp(static_cast<float>(back.floor) - eyeZ, boundary.floor, boundary.ceiling);
    boundary.openingTop = std::clamp(static_cast<float>(back.ceiling) - eyeZ, boundary.openingBottom, boundary.ceiling);
    boundary.solid = boundary.openingTop == boundary.openingBottom;
    boundary.hasSilhouette = back.floor < front.floor || back.ceiling > front.ceiling || boundary.openingBottom > 0 ||
                             boundary.openingTop < 0;
    if (!boundary.solid && front.light == back.light) {
        boundary.endsFloor &= front.floor != back.floor || front.floorColour != back.floorColour;
        boundary.endsCeiling &= front.ceiling != back.ceiling || front.ceilingColour != back.ceilingColour;
    }
    return boundary;
}

template Boundary Boundary::wall(const scene::Sector&, float);
template Boundary Boundary::wall(const scene::MovingSector&, float);
template Boundary Boundary::portal(const scene::Sector&, const scene::Sector&, float);
template Boundary Boundary::portal(const scene::MovingSector&, const scene::MovingSector&, float);

} // namespace sw::render
