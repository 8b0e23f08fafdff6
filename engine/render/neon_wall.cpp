#include "render/neon_wall.h"

namespace sw::render {
namespace {

constexpr Radiance kHalo = Radiance::of(0x2840D8);
constexpr Radiance kPanel = Radiance::of(0x101A58);
/// An outer corner is where a way opens, so it is the brightest thing on a wall.
constexpr Radiance kOpeningTube = Radiance::of(0xE4F2FF);

/// In map units.
constexpr float kSeamWidth = 0.5F;
constexpr float kInnerCornerWidth = 0.8F;
constexpr float kOuterCornerWidth = 1.8F;
constexpr float kCornerHaloWidth = 12;

/// Where a ray meets a wall.
struct WallSpot {
    /// What the wall does at the nearer end of its cell.
    enum class End : std::uint8_t { GoesOn, InnerCorner, OuterCorner };

    End end = End::GoesOn;
    float fromEnd = 0;   ///< In map units.
    float pixelSize = 1; ///< How many of them the column covers.
    GhostGlow::Light light;
};

WallSpot spotOf(const MapGrid& grid, const GhostGlow& glow, const GridWalk& walk, float spread, bool seesOutside) {
    const bool alongX = walk.leavesAlongX();
    const GridAxis& across = alongX ? walk.x : walk.y;
    const GridAxis& along = alongX ? walk.y : walk.x;
    const float toExit = along.unitsToExit(across.exitDepth());
    const int side = toExit < kCellSize / 2.0F ? along.step() : -along.step();
    int besideEast = walk.x.cell() + (alongX ? 0 : side);
    int besideNorth = walk.y.cell() + (alongX ? side : 0);
    if (!seesOutside) { // The wall may go on through a tunnel.
        besideEast = (besideEast + grid.width()) % grid.width();
        besideNorth = (besideNorth + grid.height()) % grid.height();
    }
    const auto stands = [&](int east, int north) {
        return grid.isWall(east, north) && (!seesOutside || grid.contains(east, north));
    };

    WallSpot spot{.fromEnd = std::max(std::min(toExit, kCellSize - toExit), 0.0F),
                  .pixelSize = spread * across.pace(),
                  .light = glow.lightAt(walk.x.cell(), walk.y.cell())};
    if (stands(besideEast, besideNorth)) {
        spot.end = WallSpot::End::InnerCorner;
        return spot;
    }
    if (!stands(besideEast + (alongX ? across.step() : 0), besideNorth + (alongX ? 0 : across.step())))
        spot.end = WallSpot::End::OuterCorner;
    // The light runs smoothly from the middle of one cell to that of the next.
    const GhostGlow::Light beside = glow.lightAt(besideEast, besideNorth);
    const float share = 0.5F - spot.fromEnd / kCellSize;
    spot.light = {between(spot.light.colour, beside.colour, share),
                  spot.light.strength + (beside.strength - spot.light.strength) * share};
    return spot;
}

/// How much of the column is covered by an upright line at the cell's end. A far one stays a pixel wide.
float coverage(const WallSpot& spot, float width) {
    const float shownWidth = std::max(width, spot.pixelSize * 0.75F);
    return std::clamp((shownWidth - spot.fromEnd) / spot.pixelSize + 0.5F, 0.0F, 1.0F);
}

} // namespace

WallStripe plainStripe(const GhostGlow::Light& light, bool runsNorth) {
    const float contrast = runsNorth ? 0.7F : 1;
    return {light.on(kTube, 1), light.on(kHalo, 0.4F + 0.45F * light.strength),
            light.on(kPanel, 0.14F + 0.24F * light.strength) * contrast};
}

WallStripe stripeAt(const MapGrid& grid, const GhostGlow& glow, const GridWalk& walk, float spread, bool seesOutside) {
    const WallSpot spot = spotOf(grid, glow, walk, spread, seesOutside);
    WallStripe stripe = plainStripe(spot.light, walk.leavesAlongX());
    if (spot.end == WallSpot::End::GoesOn) {
        stripe.panel = between(stripe.panel, stripe.halo, coverage(spot, kSeamWidth));
        return stripe;
    }
    const bool opens = spot.end == WallSpot::End::OuterCorner;
    const float closeness = std::max(1 - spot.fromEnd / kCornerHaloWidth, 0.0F);
    stripe.panel = between(stripe.panel, stripe.halo, closeness * closeness * (opens ? 1 : 0.5F));

    const Radiance line = opens ? kOpeningTube : between(stripe.halo, stripe.tube, 0.4F);
    const float covered = coverage(spot, opens ? kOuterCornerWidth : kInnerCornerWidth);
    stripe.halo = between(stripe.halo, line, covered);
    stripe.panel = between(stripe.panel, line, covered);
    return stripe;
}

} // namespace sw::render
