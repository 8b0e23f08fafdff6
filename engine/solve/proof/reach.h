// Where the player may get to from one moment on, if every sector took whichever of its heights suits best and every
// leap were made. It never falls short of real play, so it proves what cannot be done.
#pragma once

#include "solve/model/effort.h"
#include "solve/model/machinery.h"
#include "solve/model/ways.h"

#include <functional>

namespace sw::solve {

class Reach {
public:
    struct Standing {
        RegionId region = kNone;
        int feet = 0;
    };
    struct Terms {
        std::optional<Standing> from; ///< In the place of where the player is.
        bool monstersHelp = false;    ///< All that a monster can set off is, if there is one.
        bool stopsAtExit = false;
        std::function<bool(RegionId)> stopsAt;
    };

    /// The ways are generous, and the machinery is that of the play.
    Reach(Ways& ways, Machinery& machinery, const Play& play, Terms terms, Effort& effort);

    /// Whether it has come to an end of its own, and was not cut short for want of effort or of a place to start.
    bool isWhole() const { return isWhole_; }
    bool reachesExit() const { return reachesExit_; }
    /// At an exit or a region, as its terms said.
    bool hasStopped() const { return hasStopped_; }
    bool setsOff(Goal goal) const { return isSetOff_[goal]; }
    /// Whether the player gets to where the goal would be set off, be it locked or not.
    bool getsTo(Goal goal) const { return isAtHand_[goal]; }
    rules::KeySet keys() const { return keys_; }

    // These are of the player, and not of a voodoo doll.
    bool has(RegionId region) const { return region < visits_[kPlayer].size() && visits_[kPlayer][region].isSeen; }
    const std::vector<RegionId>& regions() const { return regions_; }
    /// Of the feet, in a region that it has.
    Span footingIn(RegionId region) const { return footingAfter(region, visits_[kPlayer][region].feet); }
    /// By sector: all that it may pass through.
    const std::vector<Span>& spans() const { return spans_; }

private:
    enum Actor : std::uint8_t { kPlayer, kDoll };
    struct Visit {
        int feet = -kBoundless; ///< The highest on coming in.
        bool isSeen = false;
        bool isQueued = false;
        bool isWatching = false;
    };
    struct Place {
        Actor actor = kPlayer;
        RegionId region = kNone;
    };

    void addSources(const Play& play);
    bool canGain(Place place, int feet) const;
    void enter(Place place, int feet);
    void requeue(Place place);
    void leave(Place place);
    Span footingAfter(RegionId id, int feet) const;
    void setOff(Goal goal);
    void widen(Index sector, const Span& span);
    /// Returns whether any span grew.
    bool widenEntangled();

    Ways& ways_;
    Machinery& machinery_;
    world::State rest_;
    Terms terms_;
    std::vector<Span> spans_;
    std::array<std::vector<Visit>, 2> visits_; ///< By actor and region.
    std::deque<Place> queue_;
    std::unordered_map<Index, std::vector<Place>> watchers_; ///< By sector.
    std::vector<Place> waitingForKeys_;
    std::vector<bool> isSetOff_;
    std::vector<bool> isAtHand_;
    std::vector<Goal> movers_; ///< Those that have been set off, and move something.
    std::vector<RegionId> regions_;
    rules::KeySet keys_ = 0;
    bool reachesExit_ = false;
    bool hasStopped_ = false;
    bool isWhole_ = false;
};

} // namespace sw::solve
