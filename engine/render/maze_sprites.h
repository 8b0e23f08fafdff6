// The sprites that one column's ray meets in a maze: pellets, doors, ghosts, the fruit and the player.
//
// They are gathered on the ray's way, each with the rows that no nearer wall hides. That clips and sorts them without a
// depth buffer, and reads no cell that is out of sight.
#pragma once

#include "common/function_ref.h"
#include "common/maze_scene.h"
#include "render/grid_ray.h"
#include "render/maze_canvas.h"
#include "render/sprites.h"

namespace sw::render {

class MazeSprites {
public:
    /// Nearer sprites are not drawn, for one would fill the screen.
    static constexpr float kNearest = 12;

    /// All three outlive this.
    MazeSprites(const MapGrid& grid, const MazeScene& scene, const View& view)
        : grid_(grid), scene_(scene), view_(view) {}

    /// Begins a column, or goes on with it beyond a tunnel, where the eye is moved by the maze's size.
    void lookFrom(Vec2 eye, int column);
    /// In both, the rows from `hiddenFrom` down are behind a wall.
    void meetCell(Cell cell, int east, int north, std::int16_t hiddenFrom);
    /// Those that move, as far as `depth`.
    void meetFigures(float depth, std::int16_t hiddenFrom) {
        while (figureCount_ > 0 && figures_[figureCount_ - 1].depth < depth)
            add(figures_[--figureCount_], hiddenFrom);
    }
    /// Draws what was met, from far to near, and forgets it. `brightnessAt` takes a depth.
    void draw(MazeCanvas& canvas, FunctionRef<float(float)> brightnessAt);

private:
    enum class Kind : std::uint8_t { Pellet, PowerPellet, Door, Ghost, Fruit, Player };

    struct Hit {
        float depth = 0;
        float across = 0; ///< Map units to the right of the sprite's middle.
        Kind kind = Kind::Pellet;
        std::uint8_t ghost = 0;
        std::int16_t hiddenFrom = 0;
    };

    /// Of a sprite that faces the screen. Empty if the ray misses it.
    std::optional<Hit> facing(Vec2 middle, float radius, Kind kind) const;
    void meetDoor(int east, int north, std::int16_t hiddenFrom);
    void addFigure(const Hit& hit);
    void add(Hit hit, std::int16_t hiddenFrom);
    SpriteColumn artOf(const Hit& hit) const;

    const MapGrid& grid_;
    const MazeScene& scene_;
    const View& view_;
    Vec2 eye_;
    int column_ = 0;
    float slope_ = 0;
    std::array<Hit, kMaxGhosts + 2> figures_; ///< In this column and not yet met, from far to near.
    std::size_t figureCount_ = 0;
    std::array<Hit, 49> hits_; ///< From near to far. The last is a spare, for the one that a full list loses.
    std::size_t count_ = 0;
};

} // namespace sw::render
