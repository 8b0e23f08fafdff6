// What moves in a level at one moment, and what each trigger would move. `world` is asked, by setting it off in a copy.
#pragma once

#include "solve/model/play.h"
#include "solve/model/span.h"

#include <unordered_map>

namespace sw::solve {

/// What a mover does to its sector.
struct Move {
    Index sector = kNone;
    Span span;          ///< All that it passes through.
    bool lasts = false; ///< It does not come back, or it never stops.
    bool movesFloor = false;
    bool movesCeiling = false;

    friend bool operator==(const Move&, const Move&) = default;
};

class Machinery {
public:
    Machinery(const Play& play, const Goals& goals);

    /// What a sector passes through if nothing more is set off.
    const std::vector<Span>& spans() const { return spans_; }
    /// Of the movers that are under way.
    const std::vector<Move>& running() const { return running_; }
    /// The same game when those have arrived. The player has not moved with them.
    const Play& resting() const { return rest_; }
    world::State atRest() const { return rest_.state(); }

    /// If it is set off at rest, with any lock open.
    const std::vector<Move>& movesOf(Goal goal);
    /// Whether the level or the player is changed for good by it.
    bool lasts(Goal goal);

private:
    const Goals& goals_;
    Play rest_;
    std::vector<Span> spans_;
    std::vector<Move> running_;
    std::unordered_map<Goal, std::vector<Move>> moves_;
};

/// Whether it goes to and fro for ever.
bool isEndless(const world::Mover& mover);

} // namespace sw::solve
