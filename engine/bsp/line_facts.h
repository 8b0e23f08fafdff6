// What a search for other trees asks of a level's lines again and again, worked out once.
#pragma once

#include "level/sector_level.h"

#include <array>
#include <vector>

namespace sw::bsp {

class LineFacts {
public:
    struct Side {
        SectorId sector;
        /// The face that it looks into is not closed, or its sides name several sectors.
        bool unsound = false;
    };

    explicit LineFacts(const SectorLevel& level);

    const Side& side(HalfEdge edge) const { return lines_[edge.line.value].sides[edge.back ? 1 : 0]; }
    /// Lines that would make the same partition share a number, which is below `lineLimit()`.
    std::uint32_t straightOf(LineId line) const { return lines_[line.value].straight; }

    std::size_t lineLimit() const { return lines_.size(); }
    std::size_t sectorLimit() const { return sectorLimit_; }

private:
    struct Line {
        std::array<Side, 2> sides;
        std::uint32_t straight = 0;
    };

    void addSides(const SectorLevel& level, std::span<const LineId> withLength);
    void addStraights(const SectorLevel& level, std::span<const LineId> withLength);

    std::vector<Line> lines_; ///< By id.
    std::size_t sectorLimit_;
};

} // namespace sw::bsp
