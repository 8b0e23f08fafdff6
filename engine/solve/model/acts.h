// The places from which the player sets things off: by crossing, using, bumping, shooting or touching them.
#pragma once

#include "solve/model/way.h"

#include <map>

namespace sw::solve {

/// What stops a press or a shot, besides a wall. A special line takes a press, unless it has been used up.
enum class Stopper : std::uint8_t { Nothing, LastingSpecials, Specials };

/// The lines that a press or a shot passes between two places, before the target. Nothing if it never gets there.
std::optional<std::vector<Way::Passed>> sightLine(const world::State& state, Stopper stopper, Vec2 from, Vec2 to,
                                                  Index target);

class Acts {
public:
    explicit Acts(Survey& survey);

    /// Adds those of a region. Its walks are there already, and are told of any teleport that they cross.
    void add(RegionId from, std::vector<Way>& ways);

private:
    void addCrossings(std::size_t walk, std::vector<Way>& ways);
    void addNearCrossings(RegionId from, std::vector<Way>& ways);
    void addPush(RegionId from, const world::Line& line, Way::Kind kind, std::vector<Way>& ways);
    void addTouches(RegionId from, std::vector<Way>& ways);
    void addShots(RegionId from, std::vector<Way>& ways);
    void findShots(const world::Line& line);
    /// A teleport gets its destination first, and is left out if it has none. Returns whether it was added.
    bool addAct(Way way, std::vector<Way>& ways);

    Survey& survey_;
    std::multimap<std::pair<int, int>, Way> shots_; ///< By tile. They have no region and no sight line yet.
};

} // namespace sw::solve
