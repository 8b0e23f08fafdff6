// A sector level in play on the board, with all the memory that it needs.
#pragma once

#include "console/play_area.h"
#include "console/sector_picture.h"
#include "pack/needs.h"
#include "pack/pack_map.h"
#include "world/world.h"

namespace sw::console {

class SectorGame {
public:
    /// `level` has no misfit. Play starts at `from` if that is inside the level.
    SectorGame(pack::LevelView level, const std::optional<world::Place>& from) noexcept;

    /// It lasts as long as this stays where it is.
    world::State state() const;
    world::Place place() const;
    bool exited() const { return state().summary.exit != world::Exit::None; }
    int seconds() const { return state().summary.tic / world::kTicsPerSecond; }

    /// Walking into a door or a switch uses it too, for a player who has no finger to spare.
    void advance(Stick stick, bool use, int milliseconds);
    /// Covers `kPlayArea`.
    void draw(Frame& frame);

private:
    void playTic(Stick stick);

    pack::PackMap map_;
    alignas(world::State::kAlignment) mutable std::array<std::byte, pack::kStateRam> memory_;
    int owed_ = 0; ///< Thousandths of a tic.
    bool wantsUse_ = false;
    bool blocked_ = false;

    SectorPicture picture_;
};

static_assert(sizeof(SectorGame) <= pack::kLevelRam);

} // namespace sw::console
