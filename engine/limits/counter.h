// Counts what the original's renderer takes of its tables for one frame, without drawing it.
#pragma once

#include "limits/open_rows.h"
#include "limits/stage.h"

namespace sw::limits {

/// One is for one thread, and lasts no longer than its stage. Views from one place are quickest one after another.
class Counter {
public:
    explicit Counter(const Stage& stage);

    /// The counts go on past their limits, where the original would stop.
    Counts count(const View& view);

    /// The subsectors that the last view entered. Nothing in any other bears on its counts.
    std::span<const std::uint32_t> leavesEntered() const { return leavesEntered_; }

private:
    /// A value that holds for one place, or for one frame.
    template <class Value>
    struct Stamped {
        std::uint32_t stamp = 0;
        Value value{};
    };
    /// The directions of the two ends of what is seen of a box.
    struct Spread {
        Angle left = 0;
        Angle right = 0;
    };

    void start(const View& view);
    void walk();
    bool maySee(std::uint32_t node, int side);
    Spread spreadOf(const Nodes::Bounds& bounds) const;
    Angle directionOf(std::uint32_t vertex);

    void enter(std::uint32_t subsector);
    void addWall(const Stage::Wall& wall);
    void addSolid(const Stage::Wall& wall, Columns columns);
    void addDrawseg(const Stage::Wall& wall, Columns columns);
    int openingsForEachColumn(const Stage::Wall& wall) const;
    void narrowRows(const Stage::Wall& wall, Window window);
    void addSprites(const Stage::Room& room);

    ColumnSet* visplaneFor(const Stage::Plane& plane);
    ColumnSet* withRoomFor(ColumnSet* visplane, Columns columns, ColumnSet& spare);

    const Stage& stage_;
    const Screen& screen_ = Screen::get();

    std::uint32_t place_ = 0;
    Vector at_;
    std::vector<Stamped<Angle>> directions_; ///< By vertex.
    std::vector<Stamped<Spread>> spreads_;   ///< By node, of the child that is further from this place.
    Fixed standingEyes_ = 0;

    std::uint32_t frame_ = 0;
    Angle angle_ = 0;
    Vector ahead_;
    Fixed eyes_ = 0;
    Counts counts_;
    int solidSegs_ = 0;
    ColumnSet solid_;
    OpenRows rows_;
    std::vector<Stamped<ColumnSet>> visplanes_; ///< By look. The original only ever finds the first of each again.
    std::vector<std::uint32_t> roomFrames_;     ///< The last frame in which each room's sprites were counted.
    std::vector<std::uint32_t> farSides_;       ///< Twice the node's number, plus the side.
    std::vector<std::uint32_t> leavesEntered_;

    // Of the subsector at hand. A plane that is seen from behind has no visplane.
    const Stage::Room* room_ = nullptr;
    ColumnSet* floor_ = nullptr;
    ColumnSet* ceiling_ = nullptr;
    ColumnSet splitFloor_;
    ColumnSet splitCeiling_;
};

} // namespace sw::limits
