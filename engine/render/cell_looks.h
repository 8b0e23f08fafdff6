// How each cell of a maze looks from above in one frame: as a floor tile, or as the top of a wall. Many columns cross
// a cell, so its look is worked out once and kept.
#pragma once

#include "render/ghost_glow.h"
#include "render/maze_canvas.h"

namespace sw::render {

/// How things dim with their depth.
struct Haze {
    /// From 1 at the eye to 0 at `sight`.
    float brightnessAt(float depth) const {
        return std::clamp(2.2F * (1 - depth / sight), 0.0F, 1.0F) / (1 + depth * thickness);
    }

    float sight = 0;
    float thickness = 0;
};

struct CellLook {
    std::int16_t east = -2; ///< At first that of no cell.
    std::int16_t north = 0;
    Vec2 eyeShift;
    Cell cell = Cell::Empty;
    bool hasRim = false;
    /// The rim's width in map units: west and east, and then south and north.
    std::array<std::uint8_t, 2> rimX{};
    std::array<std::uint8_t, 2> rimY{};
    Rgb colour; ///< Of `body`.
    Paint body{};
    Paint rim{};
    /// Of the chase's low walls around the cell.
    Paint wallFoot{};
    Paint wallBrow{};
};

class CellLooks {
public:
    /// All outlive this.
    CellLooks(const MapGrid& grid, const MazeScene& scene, const GhostGlow& glow, const View& view,
              const MazeCanvas& canvas, Haze haze)
        : grid_(grid), scene_(scene), glow_(glow), view_(view), canvas_(canvas), haze_(haze) {}

    /// It lasts until the next call. The cell is at most one beyond the border. One beyond a tunnel is seen from an
    /// eye that is shifted by the maze's size.
    const CellLook& at(int east, int north, Vec2 eyeShift = {}) {
        CellLook& look = looks_[static_cast<unsigned>(east * 9 + north) % looks_.size()];
        if (look.east != east || look.north != north || look.eyeShift != eyeShift)
            look = lookOf(east, north, eyeShift);
        return look;
    }

private:
    CellLook lookOf(int east, int north, Vec2 eyeShift) const;

    const MapGrid& grid_;
    const MazeScene& scene_;
    const GhostGlow& glow_;
    const View& view_;
    const MazeCanvas& canvas_;
    Haze haze_;
    std::array<CellLook, 64> looks_;
};

} // namespace sw::render
