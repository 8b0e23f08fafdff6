// What a maze holds besides walls, drawn over the frame of either renderer: pellets, ghosts, doors, and the view
// through tunnels.
//
// Each column's ray gathers what it meets before a wall. That clips and sorts the sprites without a depth buffer, and
// reads no cell that is out of sight.
#pragma once

#include "render/maze_art.h"
#include "render/ray_caster.h"

namespace sw::render {

/// Nothing deeper than this is looked for, which bounds the work in a maze of any size.
inline constexpr float kMazeSight = 40 * kCellSize;

namespace detail {

template <CellSource Cells, Sink Pixels>
class ContentsPass {
public:
    ContentsPass(const Cells& grid, std::span<const GhostSprite> ghosts, const Camera& camera, Pixels& sink)
        : grid_(grid), ghosts_(ghosts), sink_(sink), view_(camera, sink.width(), sink.height()),
          wall_(Boundary::wall(kMazeRoom, view_.z)) {}

    void run() {
        for (column_ = 0; column_ < view_.columns.end; ++column_) {
            gather();
            while (count_ > 0)
                draw(hits_[--count_]);
        }
    }

private:
    struct Hit {
        SpriteHit place;
        Cell kind = Cell::Empty;
        const GhostSprite* ghost = nullptr;
    };

    /// Follows the ray as `drawGrid` does, and on through tunnels.
    void gather() {
        const Vec2 ray = view_.ray(column_);
        eye_ = view_.eye;
        open_ = view_.rows;
        GridAxis x(eye_.x, ray.x, grid_.width());
        GridAxis y(eye_.y, ray.y, grid_.height());
        Cell cell = cellOf(grid_, x.cell(), y.cell());
        const bool inside = cell != Cell::Wall && wall_.endsFloor && wall_.endsCeiling;
        Range mouth;       // The rows of the first tunnel, which the frame shows as a wall.
        float entered = 0; // The depth at which the ray last came out of a wall.
        float depth = 0;
        while (depth < kMazeSight && !open_.empty() && !x.gone() && !y.gone()) {
            meet(cell, x.cell(), y.cell(), ray);
            const bool alongX = x.exitDepth() < y.exitDepth();
            GridAxis& axis = alongX ? x : y;
            depth = std::max(axis.exitDepth(), kNearDepth);
            axis.advance();
            if (inside && !axis.within()) {
                const float shift = axis.wrap();
                if (cellOf(grid_, x.cell(), y.cell()) != Cell::Wall) {
                    // With no limit, because a ghost in the mouth sticks out of the grid.
                    meetGhosts(0, kMazeSight);
                    (alongX ? eye_.x : eye_.y) += shift;
                    mouth = mouth.empty() ? slice(view_, wall_, 1 / depth, open_).upper : mouth;
                }
            }
            const bool wasInWall = cell == Cell::Wall;
            cell = cellOf(grid_, x.cell(), y.cell());
            if (wasInWall && cell != Cell::Wall) {
                entered = depth;
                open_ = rowsFromVoid(slice(view_, wall_, 1 / depth, open_), open_);
            } else if (!wasInWall && cell == Cell::Wall) {
                meetGhosts(entered, depth);
                open_ = slice(view_, wall_, 1 / depth, open_).open;
            }
        }
        if (cell != Cell::Wall)
            meetGhosts(entered, depth);
        if (!mouth.empty())
            drawTunnel(mouth, depth, cell == Cell::Wall);
    }

    void drawTunnel(Range mouth, float depth, bool endsAtWall) {
        if (!planesSet_)
            setMazePlanes(view_, wall_, sink_);
        planesSet_ = true;
        drawMazeColumn(view_, wall_, column_, depth, endsAtWall ? mazeWallColour(depth) : kBackground, mouth, sink_);
    }

    void meet(Cell cell, int east, int north, Vec2 ray) {
        if (cell != Cell::Pellet && cell != Cell::PowerPellet && cell != Cell::GhostDoor)
            return;
        const Vec2 middle = Vec2{static_cast<float>(east) + 0.5F, static_cast<float>(north) + 0.5F} * kCellSize;
        if (cell != Cell::GhostDoor)
            return add({facing(middle), cell}, radiusOf(cell));

        // A door does not turn to the eye: it stands across its gap.
        const auto holds = [&](int x, int y) {
            const Cell post = cellOf(grid_, east + x, north + y);
            return post == Cell::Wall || post == Cell::GhostDoor;
        };
        const Vec2 along = holds(0, -1) && holds(0, 1) && !(holds(-1, 0) && holds(1, 0)) ? Vec2{0, 1} : Vec2{1, 0};
        if (const float approach = cross(along, ray); approach != 0) {
            const float depth = cross(along, middle - eye_) / approach;
            add({{depth, dot(along, eye_ + ray * depth - middle), open_}, cell}, kCellSize / 2.0F);
        }
    }

    void meetGhosts(float from, float to) {
        for (const GhostSprite& ghost : ghosts_)
            if (const SpriteHit place = facing(ghost.position); place.depth >= from && place.depth < to)
                add({place, Cell::Ghost, &ghost}, kGhostRadius);
    }

    static float radiusOf(Cell pellet) { return pellet == Cell::Pellet ? kPelletRadius : kPowerPelletRadius; }

    SpriteHit facing(Vec2 middle) const {
        const float depth = dot(middle - eye_, view_.forward);
        return {depth, view_.slope(column_) * depth - dot(middle - eye_, view_.right), open_};
    }

    /// Keeps the list in order of depth. A full list loses its farthest, behind all the others.
    void add(const Hit& hit, float radius) {
        const float depth = hit.place.depth;
        if (__builtin_fabsf(hit.place.across) >= radius || depth < kNearestSprite || depth >= kMazeSight)
            return;
        std::size_t index = count_;
        for (; index > 0 && hits_[index - 1].place.depth > depth; --index)
            hits_[index] = hits_[index - 1];
        hits_[index] = hit;
        count_ = std::min(count_ + 1, hits_.size() - 1);
    }

    void draw(const Hit& hit) {
        const float across = hit.place.across;
        const SpriteColumn art = hit.ghost ? ghostColumn(*hit.ghost, dot(hit.ghost->facing, view_.right), across)
                                 : hit.kind == Cell::GhostDoor ? doorColumn(across)
                                                               : pelletColumn(radiusOf(hit.kind), across);
        drawPosts(view_, column_, hit.place, art.posts(), 0, spriteBrightness(hit.place.depth), sink_);
    }

    const Cells& grid_;
    std::span<const GhostSprite> ghosts_;
    Pixels& sink_;
    View view_;
    Boundary wall_;
    bool planesSet_ = false;

    int column_ = 0;
    Vec2 eye_; ///< Moved by the maze's size at each tunnel.
    Range open_;
    std::array<Hit, 49> hits_; ///< The last is a spare, for the one that a full list loses.
    std::size_t count_ = 0;
};

} // namespace detail

/// The sink holds the maze's whole frame from the same camera. Start cells show nothing, and a game gives a grid from
/// which the eaten pellets are gone.
template <CellSource Cells, Sink Pixels>
void drawMazeContents(const Cells& grid, std::span<const GhostSprite> ghosts, const Camera& camera, Pixels& sink) {
    detail::ContentsPass(grid, ghosts, camera, sink).run();
}

} // namespace sw::render
