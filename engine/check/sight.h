// Which sides of lines a player gets to see. It tells rooms from closets, control sectors and the backs of scenery.
#pragma once

#include "level/sector_level.h"

#include <map>

namespace sw::check {

/// A rough survey, by areas and not by sectors, since a closet often shares the sector of a room. What is in sight is
/// the areas where a player may walk, and those that open onto them. It proves nothing about a way through.
class Sight {
public:
    explicit Sight(const SectorLevel& level);

    /// Everything is, in a level with no start.
    bool isInSight(HalfEdge edge) const;
    /// Whether the step at this side may have gone before anyone sees it: its own sector moves for good, or the one
    /// behind has done so by then, as a wall does that sinks to open a closet.
    bool mayBeGoneWhenSeen(HalfEdge edge) const;

private:
    enum class Motion : std::uint8_t { Still, Returns, Stays };
    struct Area {
        std::vector<HalfEdge> edges;
        /// The fewest lines of moving sectors that the player crosses to get there. Empty where no one does.
        std::optional<int> depth;
        std::vector<Segment> openings; ///< Through which it is seen from where the player walks.
    };

    void findMotions();
    void findAreas();
    std::size_t areaBeside(HalfEdge edge) const { return areaOfEdge_[2 * edge.line.value + (edge.back ? 1 : 0)]; }
    std::optional<std::size_t> areaAt(Point place) const;
    Motion motionOf(SectorId sector) const { return sector ? motions_[sector.value] : Motion::Still; }
    bool isSlit(LineId line) const;
    /// The height of the opening. 0 for a wall or a slit.
    int openingAt(HalfEdge edge) const;
    bool canWalkAcross(HalfEdge edge) const;
    void findTeleports();
    void walkFrom(const std::vector<std::size_t>& areas, int depth);

    SectorLevel level_;
    std::vector<Motion> motions_;
    std::vector<Area> areas_;
    std::vector<std::size_t> areaOfEdge_;
    std::map<LineId, std::size_t> teleports_; ///< To an entry of `arrivals_`, which lines with one target share.
    std::vector<std::vector<std::size_t>> arrivals_;
    bool hasStart_ = false;
};

} // namespace sw::check
