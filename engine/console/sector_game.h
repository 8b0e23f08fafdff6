// A sector level in play on the board, with its lives, its score and all the memory that it needs.
#pragma once

#include "console/between_tics.h"
#include "console/play_area.h"
#include "console/sector_picture.h"
#include "pack/needs.h"
#include "pack/pack_map.h"
#include "world/world.h"

namespace sw::console {

/// The points that a level has given.
struct Tally {
    int total() const { return time + secrets + pickups; }

    int time = 0; ///< At the exit.
    int secrets = 0;
    int pickups = 0;
};

class SectorGame {
public:
    /// From a death until the level starts again.
    static constexpr int kDyingTics = 2 * world::kTicsPerSecond;

    /// `level` has no misfit. The first life starts at `from` if that is inside the level.
    SectorGame(pack::LevelView level, int lives, const std::optional<world::Place>& from) noexcept;

    const pack::PackMap& map() const { return map_; }
    /// It lasts as long as this stays where it is.
    world::State state() const;
    /// The bytes of that.
    std::span<const std::byte> memory() const;
    world::Place place() const;
    /// The eye, between the last two tics.
    render::Camera camera() const;
    /// What the last tic was given.
    const world::Command& lastCommand() const { return lastCommand_; }

    bool exited() const { return state().summary.exit != world::Exit::None; }
    bool over() const { return exited() || lives_ == 0; }
    /// With the one being played.
    int lives() const { return lives_; }
    /// How long the player has been dead.
    int deadTics() const { return deadTics_; }
    bool hasBosses() const { return hasBosses_; }
    /// The tic in which they were beaten, or 0.
    int bossesBeatenAt() const { return bossesBeatenAt_; }
    int seconds() const { return state().summary.tic / world::kTicsPerSecond; }
    Tally tally() const;

    /// A use or a shot waits for a tic that can take it. For a player who has no finger to spare, walking into a door
    /// or a switch uses it, and to use what has to be shot shoots it.
    void advance(const world::Command& wanted, int milliseconds);
    /// Covers `kPlayArea`.
    void draw(Frame& frame);

private:
    void startLife(const std::optional<world::Place>& from);
    void playTic(world::Command command);
    float partOfTic() const;

    pack::PackMap map_;
    alignas(world::State::kAlignment) mutable std::array<std::byte, pack::kStateRam> memory_;
    BetweenTics between_;
    world::Command lastCommand_;
    int owed_ = 0; ///< Thousandths of a tic.
    int lives_;
    int deadTics_ = 0;
    int bossesBeatenAt_ = 0;
    bool hasBosses_ = false;
    bool wantsUse_ = false;
    bool wantsFire_ = false;
    bool hasUsedObstacle_ = false; ///< Since the player last walked freely.

    SectorPicture picture_;
};

static_assert(sizeof(SectorGame) <= pack::kLevelRam);

} // namespace sw::console
