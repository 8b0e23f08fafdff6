// Turns one of our trees into nodes as a WAD holds them, where segs end at whole units.
#pragma once

#include "bsp/tree.h"
#include "level/sector_level.h"
#include "limits/nodes.h"

namespace sw::limits {

/// A full turn is 2^16.
std::uint16_t segAngle(const Segment& side);

/// Serves any number of fresh trees of one level, on any thread.
class NodeRounder {
public:
    /// The level is in whole units.
    explicit NodeRounder(const SectorLevel& level);

    /// Subsectors and nodes keep their numbers. A seg that rounding leaves no length is dropped, or where its
    /// subsector needs it, made one unit long.
    Nodes nodesOf(const bsp::Tree& tree) const;

private:
    class Pass;

    struct Line {
        std::uint32_t number = 0;
        std::uint32_t from = 0; ///< The numbers of its vertices.
        std::uint32_t to = 0;
        std::array<std::uint16_t, 2> angles{}; ///< Of the front, then the back, as are the sectors.
        std::array<SectorId, 2> sectors;
    };

    std::vector<Nodes::Vertex> vertices_;
    std::vector<Line> lines_; ///< By id.
};

} // namespace sw::limits
