// How a level in play looks at some time between two tics.
#pragma once

#include "playtest/game.h"

namespace sw::playtest {

struct PlayerLook {
    Vec2 position;
    float z = 0;     ///< Of the feet.
    float eyeZ = 0;  ///< It bobs, and dips after a fall.
    float angle = 0; ///< Degrees anticlockwise from east.
};

struct SectorLook {
    float floor = 0;
    float ceiling = 0;
    int light = 0;
    /// The sectors whose flats it shows, as the level has them. Mostly itself.
    SectorId floorFlatOf;
    SectorId ceilingFlatOf;
    /// How far the flats have scrolled on the map, in map units.
    Vec2 floorShift;
    Vec2 ceilingShift;
};

/// Of a line's front.
struct WallLook {
    int switchedAt = 0; ///< The tic at which its switch changed to the other picture, or 0 while it shows its own.
    Vec2 shift;         ///< Adds to the sidedef's offsets.
};

struct ThingLook {
    Vec2 position;
    float z = 0;     ///< Of the feet.
    float angle = 0; ///< Degrees anticlockwise from east.
};

/// Cheap to make, and safe to read from several threads. Each look-up takes about constant time. The ids are those
/// of `scene()`.
class Moment {
public:
    /// `part` of the way, from 0 to 1, from a tic to the next. Both games are of one scene, and outlive this. What
    /// has teleported is not drawn on its way.
    Moment(const Game& before, const Game& after, float part)
        : scene_(after.scene()), before_(before.state()), after_(after.state()), part_(part) {}
    explicit Moment(const Game& game) : Moment(game, game, 1) {}

    const bsp::LiveScene& scene() const { return scene_; }
    /// By which pictures and sprites take turns.
    int tic() const { return after_.summary.tic; }

    /// Nothing unless the scope is everything.
    std::optional<PlayerLook> player() const;
    SectorLook sector(SectorId id) const;
    WallLook wall(LineId id) const;
    /// Nothing for one that is picked up, destroyed or not on this skill, and for the starts. A voodoo doll shows.
    /// Where only looks play, every thing is where the level has it.
    std::optional<ThingLook> thing(ThingId id) const;
    /// The things that may not be where the level has them, in order.
    std::vector<ThingId> looseThings() const;

private:
    float partFor(const world::Body& body) const;
    Vec2 shiftOf(world::Force::Kind kind, world::Index target) const;

    const bsp::LiveScene& scene_;
    world::State before_;
    world::State after_;
    float part_;
};

} // namespace sw::playtest
