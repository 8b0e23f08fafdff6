#include "level/art/easel.h"
#include "level/art/noise.h"
#include "level/art/surfaces.h"

#include <algorithm>

namespace sw::art {
namespace {

// As Doom's skies are.
constexpr int kSkyWidth = 256;
constexpr int kSkyHeight = 128;
constexpr float kHorizonRow = 100;

Ink skyInk(int x, int y) {
    const auto row = static_cast<float>(y);
    const auto hills = [&](int width, int seed) { return Noise{width, width, seed, kSkyWidth}.rough(x, 0); };
    if (row > 93 + 7 * hills(32, 4))
        return {Hue::Slate, 6.2F + Noise{8, 4, 1, kSkyWidth}.rough(x, y)};
    if (const float ridge = 80 + 16 * hills(32, 21); row > ridge)
        return {Hue::Steel, 3.4F + (row - ridge) / 16 + 0.8F * Noise{8, 8, 2, kSkyWidth}.rough(x + y, y)};
    // The top row is plain, since its colour goes on above the picture.
    const float clearing = std::max(0.0F, 1 - row / 16) + std::max(0.0F, (row - 55) / 50);
    const Noise clouds{32, 8, 14, kSkyWidth};
    const float cloud = clouds.rough(x, y) - clearing;
    if (cloud > 0.3F)
        return {Hue::White, 5 + 3 * (cloud - clouds.rough(x, y - 2) + clearing)};
    if (cloud > 0.2F)
        return {Hue::Sky, 8};
    return {Hue::Sky, 3 + 5 * row / kHorizonRow + 0.4F * clouds.rough(x + 90, y)};
}

} // namespace

Picture skyPicture() {
    return Easel(kSkyWidth, kSkyHeight, &skyInk).finished();
}

} // namespace sw::art
