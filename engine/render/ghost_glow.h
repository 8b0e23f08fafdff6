// The light of the ghosts. It flows along the corridors, so it comes round corners and never through a wall.
#pragma once

#include "common/maze_scene.h"
#include "render/grid_ray.h"
#include "render/radiance.h"

namespace sw::render {

class GhostGlow {
public:
    /// How far a ghost's light goes, in cells walked.
    static constexpr int kReach = 6;

    struct Spot {
        const GhostSprite* ghost = nullptr; ///< The nearest, if any is within reach.
        float nearness = 0;                 ///< From 0 at the end of its reach to 1 at the ghost.
    };
    /// What a cell's surfaces get.
    struct Light {
        /// A surface in this light: `share` of the ghost's colour in place of its own. The two would add up to a
        /// muddy colour, so they mix only where the light ends.
        Radiance on(Radiance own, float share) const {
            if (strength == 0)
                return own;
            return between(own, colour * (share / strength), std::min(strength * 4, 1.0F));
        }

        Radiance colour; ///< Already dimmed by `strength`.
        float strength = 0;
    };

    /// Only the cells around the eye are lit. Light ends at the player, so that it tells from which side a ghost
    /// comes. `grid` and the ghosts outlive this.
    GhostGlow(const MapGrid& grid, const MazeScene& scene, Vec2 eye);

    /// Both take any cell.
    Spot spotAt(int east, int north) const;
    Light lightAt(int east, int north) const;

private:
    static constexpr int kWindow = 32; ///< Cells each way.
    static constexpr int kLevelsInACell = 40;
    static constexpr int kFullLevel = kReach * kLevelsInACell;

    struct Entry {
        std::uint8_t level = 0;
        std::uint8_t ghost = 0;
    };

    /// -1 outside the window.
    int indexOf(int east, int north) const;
    void shineFrom(std::uint8_t ghost);
    void spread(int east, int north, int level, std::uint8_t ghost);

    const MapGrid& grid_;
    std::span<const GhostSprite> ghosts_;
    int west_;
    int south_;
    int playerIndex_ = -1;
    std::array<Entry, std::size_t{kWindow} * kWindow> entries_{};
};

/// Of its light, and of the sign that warns of it.
Rgb glowColourOf(const GhostSprite& ghost);

} // namespace sw::render
