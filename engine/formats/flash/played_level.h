// A sector level as the desktop plays it, with what its specials can touch. A flash pack is baked from this.
#pragma once

#include "formats/binary_level.h"
#include "playtest/level_map.h"
#include "world/state.h"

namespace sw::formats {

/// The indices are those of `map`, unless they are called numbers.
class PlayedLevel {
public:
    /// It sets off each special once, to see what that changes.
    PlayedLevel(const bsp::LiveScene& scene, std::string mapName);

    const SectorLevel& level() const { return map.scene().level(); }
    /// A pack closes the gaps between ids.
    std::uint16_t lineNumber(world::Index line) const;
    std::uint16_t sectorNumber(world::Index sector) const;
    /// Whether the thing is there on the skill that a pack holds.
    bool isPacked(world::Index thing) const;
    bool hasAction(FunctionRef<bool(const rules::Action&)> isSought) const;

    /// What the level can come to use.
    world::Capacity wantedCapacity() const;
    /// That, cut down to the board's RAM if need be.
    world::Capacity boardCapacity() const;
    /// The movers that one special starts, at most.
    std::uint32_t mostMoversAtOnce() const { return mostAtOnce_; }

    const std::string name; ///< Of the map.
    const playtest::LevelMap map;
    std::vector<bool> moves;   ///< By sector: some special moves it.
    std::vector<bool> changes; ///< Likewise: anything about it may change, if only that its secret is found.

private:
    /// Notes what they move and ends them, which leaves every sector free for the next special.
    void takeMovers(world::State& state);

    Numbering<Linedef> lineNumbers_;
    Numbering<Sector> sectorNumbers_;
    std::uint32_t mostAtOnce_ = 0;
};

} // namespace sw::formats
