// The first step of an edit that changes shape: new lines are laid among the old, and all are cut where they meet.
#pragma once

#include "level/error.h"
#include "level/faces.h"
#include "level/sector_level.h"

namespace sw::edit {

/// What a line carries, apart from its place. Index 0 is the front.
struct Wall {
    std::uint16_t flags = 0;
    std::uint16_t special = 0;
    std::uint16_t tag = 0;
    profile::Arguments arguments{};
    std::array<std::optional<Sidedef>, 2> sides;
    Extras extras;

    static Wall of(const SectorLevel& level, LineId line);
    bool twoSided() const { return sides[0] && sides[1]; }
    /// Whether it has a special, or a tag by which a special can name it.
    bool acts() const { return special != 0 || tag != 0; }
};

/// A line to be laid.
struct Strand {
    Segment segment;
    LineId source;            ///< The line of the level that this one replaces, if any.
    std::optional<Wall> wall; ///< A drawn stroke has none.
    /// What the strand lays over the level on either side: a sector, the void, or nothing.
    std::array<std::optional<SectorId>, 2> paint;
    bool turned = false;    ///< It starts at the vertex at which its source ended.
    std::uint32_t rank = 0; ///< The new lines of strands are added in this order, and then from west to east.
    /// For one without a source: the sides that are to name the sector behind them, as a self-referencing sector's do.
    std::array<bool, 2> disguised{};
};

/// A stretch between two corners, along which one or more strands run.
struct Piece {
    struct Part {
        const Strand* strand = nullptr;
        bool reversed = false; ///< The strand runs against the piece.
    };

    Segment segment; ///< Sorted.
    std::vector<Part> parts;

    /// No line of the level runs here.
    bool isNew() const;
};

/// The level's lines, with those that the edit touches replaced by pieces that meet only at their ends.
class Arrangement {
public:
    /// A strand without length only cuts what it lands on.
    Arrangement(const SectorLevel& level, const std::vector<Strand>& laid);
    Arrangement(const Arrangement&) = delete;
    Arrangement& operator=(const Arrangement&) = delete;

    /// Refuses strands that are past the limits of `snapRound`, none of which has then been laid. Also refuses those
    /// whose rounding disturbs lines away from them.
    Result<void> status() const;

    const SectorLevel& level() const { return level_; }
    /// Untouched lines under their ids, and pieces under ids above those.
    const SegmentIndex& index() const { return index_; }
    /// Those that were laid, then the level's lines that they touched.
    const std::deque<Strand>& strands() const { return strands_; }
    /// In the order of their segments, so the same however the strands were ordered.
    const std::vector<Piece>& pieces() const { return pieces_; }

    /// Holds every piece, and the old place of every line that is replaced.
    const Box& extent() const { return extent_; }
    /// Whether strands were laid, and the segment lies clear of the box of their old and new places.
    bool isAwayFromStrands(const Segment& segment) const;

    /// Null for an untouched line.
    const Piece* piece(LineId id) const;
    /// The front of one of `pieces()`.
    Edge edgeOf(const Piece& piece) const;
    /// Whether a line of the level is the source of a strand.
    bool replaces(LineId line) const { return std::ranges::binary_search(replaced_, line); }

private:
    const Strand& takeOut(const SegmentIndex::Entry& line);
    /// Where rounding bent lines or pressed them together, too far from the box of the strands.
    std::optional<Point> findDisturbance() const;

    SectorLevel level_;
    SegmentIndex index_;
    std::deque<Strand> strands_;
    std::vector<Piece> pieces_;
    std::vector<LineId> replaced_;
    Box footprint_;
    Box extent_;
    bool pastLimits_ = false;
    std::optional<Point> disturbance_;
};

} // namespace sw::edit
