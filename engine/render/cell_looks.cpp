#include "render/cell_looks.h"

#include "render/maze_art.h"
#include "render/neon_wall.h"

namespace sw::render {
namespace {

constexpr Radiance kTile = Radiance::of(0x080A1C);
constexpr Radiance kTileSeam = Radiance::of(0x1A2260);
constexpr Radiance kWallTop = Radiance::of(0x141F70);

/// In map units.
constexpr std::uint8_t kTileSeamWidth = 1;
constexpr std::uint8_t kTurnRimWidth = 7;
constexpr std::uint8_t kTopRimWidth = 4;

} // namespace

CellLook CellLooks::lookOf(int east, int north, Vec2 eyeShift) const {
    CellLook look{static_cast<std::int16_t>(east), static_cast<std::int16_t>(north), eyeShift, grid_.cell(east, north)};
    const Vec2 middle = middleOfCell(east, north);
    const float depth = std::max(dot(middle - (view_.eye + eyeShift), view_.forward), 0.0F);
    const float brightness = haze_.brightnessAt(depth);
    const GhostGlow::Light light = glow_.lightAt(east, north);
    const auto paintOf = [&](Radiance colour) { return canvas_.paintOf((colour * brightness).rgb()); };

    const bool isTurn = scene_.player && scene_.player->turnPlace == middle;
    Radiance body = kWallTop;
    Radiance rim = kTube;
    if (look.cell == Cell::Wall) {
        const auto widthTowards = [&](int x, int y) {
            return grid_.contains(x, y) && grid_.isWall(x, y) ? std::uint8_t{0} : kTopRimWidth;
        };
        look.rimX = {widthTowards(east - 1, north), widthTowards(east + 1, north)};
        look.rimY = {widthTowards(east, north - 1), widthTowards(east, north + 1)};
    } else {
        body = light.on(kTile, 0.05F + 0.55F * light.strength * light.strength);
        rim = light.on(kTileSeam, 0.3F + 0.7F * light.strength);
        // From the chase camera a seam would be thinner than a pixel, and only flicker.
        if (isTurn)
            look.rimX = {kTurnRimWidth, kTurnRimWidth};
        else if (!scene_.chase)
            look.rimX = {kTileSeamWidth, kTileSeamWidth};
        look.rimY = look.rimX;
    }
    look.hasRim = look.rimX[0] + look.rimX[1] + look.rimY[0] + look.rimY[1] > 0;
    look.colour = (body * brightness).rgb();
    look.body = canvas_.paintOf(look.colour);
    look.rim = isTurn ? canvas_.paintOf(kPlayerColour) : paintOf(rim);
    if (scene_.chase) {
        const WallStripe stripe = plainStripe(light, true);
        look.wallFoot = paintOf(stripe.panel);
        look.wallBrow = paintOf(stripe.halo);
    }
    return look;
}

} // namespace sw::render
