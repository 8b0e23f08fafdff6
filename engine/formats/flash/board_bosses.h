// Where the player may get to on the board. It is generous: every lock opens, and any sector that moves can be passed.
#pragma once

#include "formats/flash/played_level.h"
#include "level/links.h"

namespace sw::formats {

class BoardReach {
public:
    /// `moves` is by sector. `climb` is the highest step that can be taken. It starts at the player starts.
    BoardReach(const PlayedLevel& played, std::vector<bool> moves, int climb = doom::kMaxStep);

    bool hasExit() const { return hasExit_; }
    bool reachesExit() const { return reachesExit_; }
    /// Where the player comes up to the monsters whose death sets something off.
    std::vector<world::Vector> bossPlaces() const;

private:
    /// Marks in `reached` all that lies beyond the sector. Returns where the teleports on the way lead.
    std::vector<world::Vector> spreadFrom(world::Index start, std::vector<bool>& reached) const;
    /// For one whose feet are at the height of the floor of `from`.
    bool canEnter(world::Index to, const world::Line& line, world::Index from) const;
    /// The sectors that one can land in who runs over the line from `from`, and so over a gap.
    void addLandings(const world::Line& edge, world::Index from, std::vector<world::Index>& sectors) const;
    std::vector<world::Vector> arrivalsOf(const rules::Action& teleport) const;
    void findExits();
    world::Vector nearestReached(world::Vector place) const;

    const PlayedLevel& played_;
    const playtest::LevelMap& map_;
    Links links_;
    std::vector<bool> moves_;
    int climb_;
    std::vector<bool> reached_;
    bool hasExit_ = false;
    bool reachesExit_ = false;
};

} // namespace sw::formats
