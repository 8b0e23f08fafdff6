// What a plan keeps of a level's things from one picture to the next: where they are, which are hidden, and their
// marks.
#pragma once

#include "plan_art/plan_look.h"
#include "plan_art/thing_sprites.h"

namespace sw::ui {

/// Of the square that a thing fills.
Segment diagonalOf(const SectorLevel& level, const Thing& thing);

class PlanThings {
public:
    /// Takes time in proportion to what has changed since the last call.
    void follow(const SectorLevel& level, const PlanLook& look, double scale, double ratio);

    /// Those that reach into `area`, in order. One that the filter hides is there only while it is selected.
    std::vector<ThingId> shownIn(const Box& area, const operations::Selection& selection) const;
    ThingSprites& sprites() { return sprites_; }

private:
    SectorLevel level_;
    ThingFilter filter_;
    SegmentIndex index_;       ///< Each as the diagonal of its square.
    std::vector<char> hidden_; ///< By id.
    ThingSprites sprites_;
};

} // namespace sw::ui
