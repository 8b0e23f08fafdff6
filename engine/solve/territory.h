// All that the player may ever get to, with the benefit of every doubt. What is outside it cannot be reached.
#pragma once

#include "level/definitions.h"
#include "level/sector_level.h"
#include "solve/proof/reach.h"
#include "solve/solution.h"

namespace sw::solve {

/// What a level's player can do beyond what Doom's can.
struct Leeway {
    int jump = 0;              ///< How much higher than a step.
    bool passesThings = false; ///< Over or under them.
    rules::KeySet keys = 0;    ///< Those that may come from another map.
    std::vector<Index> opens;  ///< Sectors that may take any height.
};

Leeway leewayOf(const SectorLevel& level);
Ability generousAbility(const world::Map& map, const Leeway& leeway);

/// Each once. Where there is any, the territory may be wrong.
std::vector<Unplayed> unplayedIn(const SectorLevel& level, const MapInfo& info = {});
/// The sectors that are not played as their port would, but for what scripts, polyobjects and portals do.
std::vector<bool> unplayedSectors(const SectorLevel& level, const world::Map& map);
/// They do nothing in the level's port, but that may have been guessed wrongly, and with it the territory.
bool hasUnknownSpecials(const SectorLevel& level);

class Territory {
public:
    /// The map must outlive it. Null if it has no start, or if the search was stopped or is too large to finish.
    static std::unique_ptr<Territory> of(const world::Map& map, int skill, const Leeway& leeway,
                                         const std::stop_token& stop = {},
                                         const Reach::Terms& terms = {.monstersHelp = true});

    const Reach& reach() const { return reach_; }
    /// Its terrain also tells where else the player would fit.
    Ways& ways() { return ways_; }
    const Goals& goals() const { return goals_; }
    Block blockBeforeExit();
    /// What keeps the player from a goal that is not reached.
    Block blockBefore(Goal goal);
    /// Likewise from a region of the terrain.
    Block blockBeforeRegion(RegionId region);

private:
    Territory(Play start, const Leeway& leeway, const std::stop_token& stop, const Reach::Terms& terms);

    Play start_;
    Effort effort_;
    Goals goals_;
    Ways ways_;
    Machinery machinery_;
    Reach reach_;
};

} // namespace sw::solve
