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
    /// The counts so far as each of those was entered, if `keepSteps` was called.
    std::span<const Counts> steps() const { return steps_; }
    void keepSteps() { keepsSteps_ = true; }
    /// Those that it and the views before it entered, as far back as they were from the same place. Each comes once.
    std::span<const std::uint32_t> leavesEnteredFromPlace() const { return leavesEnteredFromPlace_; }

private:
    /// A value that holds for one place.
    template <class Value>
    struct Stamped {
        std::uint32_t stamp = 0;
        Value value{};
    };
    /// What a box or a wall spans, from its left end.
    struct Spread {
        Angle left = 0;
        Angle span = 0;
    };
    /// A node as it is seen from one place.
    struct Fork {
        scene::Child near = 0;
        scene::Child far = 0;
        Spread ofFar;
    };
    struct FacingWall {
        static constexpr Fixed kUnknown = -1;

        Spread spread;
        std::uint32_t wall = 0;
        Fixed distance = kUnknown; ///< Along its normal.
    };
    struct Visplane {
        ColumnSet columns;
        bool inUse = false;
    };

    void start(const View& view);
    void walk();
    const Fork& forkAt(std::uint32_t node);
    Spread spreadOf(const Nodes::Bounds& bounds) const;
    std::span<FacingWall> facingWallsOf(std::uint32_t subsector);

    void enter(std::uint32_t subsector);
    void addWall(FacingWall& facing, Columns columns);
    void addDrawseg(FacingWall& facing, Columns columns);
    int openingsForEachColumn(const Stage::Wall& wall) const;
    void narrowRows(FacingWall& facing, Window& window);
    void addSprites(const Stage::Room& room);

    ColumnSet* visplaneFor(const Stage::Plane& plane, bool facesEyes);
    ColumnSet* withRoomFor(ColumnSet* visplane, Columns columns, ColumnSet& spare);

    const Stage& stage_;
    const Screen& screen_ = Screen::get();

    std::uint32_t place_ = 0;
    Vector at_;
    std::vector<Stamped<Fork>> forks_;                 ///< By node.
    std::vector<Stamped<std::uint32_t>> facingCounts_; ///< By subsector.
    std::vector<FacingWall> facingWalls_;              ///< Those of a subsector start where its walls do.
    std::vector<std::uint32_t> leavesEnteredFromPlace_;
    Fixed standingEyes_ = 0;

    std::uint32_t frame_ = 0;
    Angle angle_ = 0;
    Vector ahead_;
    Fixed eyes_ = 0;
    Counts counts_;
    int solidSegs_ = 0;
    ColumnSet columns_; ///< Those that no solid wall has closed.
    OpenRows rows_;
    std::vector<Visplane> visplanes_;       ///< By look. The original only ever finds the first of each again.
    std::vector<std::uint32_t> looksInUse_; ///< The first `looksUsed_` of them.
    std::size_t looksUsed_ = 0;
    std::vector<std::uint32_t> roomFrames_; ///< The last frame in which each room's sprites were counted.
    std::vector<const Fork*> waiting_;      ///< Their far sides are still to come.
    std::vector<std::uint32_t> leavesEntered_;
    std::vector<Counts> steps_;
    bool keepsSteps_ = false;

    // Of the subsector at hand. A plane that is seen from behind has no visplane.
    const Stage::Room* room_ = nullptr;
    ColumnSet* floor_ = nullptr;
    ColumnSet* ceiling_ = nullptr;
    ColumnSet splitFloor_;
    ColumnSet splitCeiling_;
};

} // namespace sw::limits
