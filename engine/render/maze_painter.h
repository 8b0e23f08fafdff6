// A maze's 3-D frame, a column at a time. It is told where a column's ray meets walls, by the ray caster or by the
// BSP, and paints all else from that: floor, walls, their tops, the sky, the sprites and the view through tunnels.
#pragma once

#include "render/cell_looks.h"
#include "render/column_brush.h"
#include "render/maze_sprites.h"
#include "render/neon_wall.h"
#include "render/ray_caster.h"

namespace sw::render {

/// In map units. Sprites are lower than the walls of first person, so those hide them wholly.
inline constexpr float kWallHeight = 56;
inline constexpr float kChaseWallHeight = 22;
inline constexpr float kMazeSight = 40 * kCellSize;

class MazePainter {
public:
    /// The maze, `scene` and `canvas` outlive this. The chase camera has a `reach` of its own, which is how far it
    /// sees.
    MazePainter(const MapGrid& grid, const MazeScene& scene, const Camera& camera, MazeCanvas& canvas, int width,
                int height, float reach = kMazeSight);
    MazePainter(const MazePainter&) = delete;
    MazePainter& operator=(const MazePainter&) = delete;

    const View& view() const { return view_; }
    /// The depth at which all has faded away. It bounds the work in a maze of any size.
    float sight() const { return haze_.sight; }
    /// Whether a ray goes on after its first wall.
    bool seesOverWalls() const { return view_.z > wallHeight_; }
    GridRay rayOf(int column) const { return {grid_, view_.eye, view_.ray(column), sight()}; }

    /// Covers the column. `nextCrossing` gives those of its ray from near to far, and each counts from the first edge
    /// of a cell that is no nearer.
    void paintColumn(int column, FunctionRef<WallCrossing()> nextCrossing);
    /// Over all the columns: the signs of a game.
    void paintSigns();

private:
    /// The depths of a ray's way through one cell.
    struct Stretch {
        float from = 0;
        float to = 0;
    };
    /// A wall as the floor before it reflects it.
    struct Reflection {
        Radiance colour; ///< At the wall's foot. It fades to nothing.
        float footRow = 0;
        float endRow = -__builtin_inff(); ///< By default there is no reflection.
    };

    void paintFromInside(Vec2 ray, FunctionRef<WallCrossing()> nextCrossing);
    void paintFromAbove(Vec2 ray, FunctionRef<WallCrossing()> nextCrossing);
    float beyondTunnels(Vec2 ray, float wallDepth) const;

    void paintTile(const GridWalk& walk, Stretch stretch, const Reflection& reflection, Vec2 eyeShift);
    void paintTop(const GridWalk& walk, Stretch stretch);
    void paintWall(const WallStripe& stripe, float depth);
    void paintSky();

    static Stretch insideRim(const CellLook& look, const GridWalk& walk, Stretch stretch);
    WallStripe stripeBeyond(const GridWalk& walk) const;
    float floorRow(float depth) const { return view_.horizon + floorDrop_ / depth; }
    float topRow(float depth) const { return view_.horizon + topDrop_ / depth; }

    MapGrid grid_;
    const MazeScene& scene_;
    MazeCanvas& canvas_;
    View view_;
    float wallHeight_;
    /// How many rows the floor and the walls' tops are below the horizon, at a depth of one.
    float floorDrop_;
    float topDrop_;
    Haze haze_;
    GhostGlow glow_;
    CellLooks looks_;
    MazeSprites sprites_;
    ColumnBrush brush_;
    Paint nothing_;

    int column_ = 0;
    std::int16_t hiddenFrom_ = 0; ///< The first row of the column in which a wall hides what is farther.
};

} // namespace sw::render
