#include "solve/proof/soft_locks.h"

#include "level/sort_unique.h"
#include "solve/proof/reach.h"
#include "solve/search/replay.h"
#include "solve/search/traveller.h"
#include "world/triggers.h"

#include <set>

namespace sw::solve {
namespace {

constexpr std::size_t kMostSoftLocks = 32;

class Seeker {
public:
    Seeker(const Play& start, Ways& ways, Ways& generous, bool hasExit, Effort& effort)
        : start_(start), ways_(ways), generous_(generous), goals_(ways.goals()), hasExit_(hasExit), effort_(effort),
          traveller_(ways, effort) {}

    void lookFrom(const Play& stage, bool mayBeLocked);
    std::vector<SoftLock> found() && { return std::move(found_); }

private:
    bool isDone() const { return found_.size() >= kMostSoftLocks || effort_.isSpent(); }
    void keepOffKeys(const Plan& plan);
    void seekTraps(const Play& stage, Plan& plan);
    void seekTriggers(const Play& stage, Plan& plan);
    bool mayDoHarm(Machinery& machinery, Goal goal) const;
    bool isMeantToKill(const world::State& state, const Reach& trap) const;
    void playInto(const Play& stage, RegionId region, const Reach::Terms& terms);
    /// Where the generous ways have one who stands in a region of the pilot's.
    Reach::Standing standingIn(RegionId region, const world::State& state);
    /// The pilot's region that is the very same place, or none.
    RegionId pilotsRegion(RegionId generous);
    int lowestEdgeOf(const Reach& trap);
    /// In cells, up to what is plenty. None where the player would be over several sectors.
    int roomIn(RegionId id) const;

    const Play& start_;
    Ways& ways_;
    Ways& generous_;
    const Goals& goals_;
    bool hasExit_;
    Effort& effort_;
    Traveller traveller_;
    std::vector<bool> isTried_; ///< By region of the pilot's.
    std::set<Goal> triedGoals_;
    std::set<std::vector<SectorId>> blamed_;
    std::vector<SoftLock> found_;
};

bool leavesNoWayOn(const Reach& reach) {
    return reach.isWhole() && !reach.hasStopped();
}

Reach::Standing Seeker::standingIn(RegionId region, const world::State& state) {
    const Region& pilots = ways_.terrain()[region];
    return {generous_.terrain().regionAt(pilots.middle), pilots.span(standingStill(state)).highFloor};
}

RegionId Seeker::pilotsRegion(RegionId generous) {
    const Region& region = generous_.terrain()[generous];
    return region.ledges.empty() ? ways_.terrain().regionAt(region.middle) : kNone;
}

bool Seeker::isMeantToKill(const world::State& state, const Reach& trap) const {
    const auto hurts = [&](RegionId region) { return damageIn(state, generous_.terrain()[region]) > 0; };
    return std::ranges::count_if(trap.regions(), hurts) * 4 >= std::ssize(trap.regions());
}

int Seeker::roomIn(RegionId id) const {
    constexpr int kPlenty = 16;
    const Region& region = ways_.terrain()[id];
    return region.sectors.size() == 1 ? std::min(std::popcount(region.cells), kPlenty) : 0;
}

int Seeker::lowestEdgeOf(const Reach& trap) {
    int lowest = kBoundless;
    for (const RegionId region : trap.regions()) {
        for (const Way& way : generous_.from(region)) {
            if (way.kind != Way::Kind::Walk || trap.has(way.to))
                continue;
            const Span beyond = generous_.terrain()[way.to].span([&](Index sector) { return trap.spans()[sector]; });
            const int rise = beyond.lowFloor - trap.footingIn(region).highFloor;
            if (beyond.hasHeadroom() && rise > doom::kMaxStep)
                lowest = std::min(lowest, rise);
        }
    }
    return lowest == kBoundless ? 0 : lowest;
}

void Seeker::playInto(const Play& stage, RegionId region, const Reach::Terms& terms) {
    Play play = stage;
    if (!traveller_.goTo(play, region))
        return;
    waitForRest(play, effort_);
    if (play.isOver())
        return;
    Machinery machinery(play, goals_);
    const Reach trap(generous_, machinery, play, {.stopsAtExit = true, .stopsAt = hasExit_ ? nullptr : terms.stopsAt},
                     effort_);
    if (!leavesNoWayOn(trap))
        return;
    SoftLock lock{
        .route = routeOf(start_, play, goals_, true), .place = play.position(), .lowestEdge = lowestEdgeOf(trap)};
    for (const RegionId each : trap.regions())
        if (const Region& inside = generous_.terrain()[each]; inside.sectors.size() == 1)
            lock.sectors.push_back({inside.sector});
    sortUnique(lock.sectors);
    if (blamed_.insert(lock.sectors).second)
        found_.push_back(std::move(lock));
}

void Seeker::seekTraps(const Play& stage, Plan& plan) {
    Machinery& machinery = plan.machinery();
    const world::State state = machinery.atRest();
    const auto spans = [&](Index sector) { return machinery.spans()[sector]; };
    // From these one gets back to where the stage is, or to an exit. They are taken from the nearest on.
    std::vector<bool> isSafe(ways_.terrain().size());
    std::set<RegionId> trapped;
    isTried_.resize(isSafe.size());
    const auto leadsToSafety = [&](const Way& way) {
        return way.kind == Way::Kind::Walk && way.goal == kNone && way.to < isSafe.size() && isSafe[way.to] &&
               ways_.works(way, spans);
    };
    Reach::Terms terms{.stopsAtExit = true, .stopsAt = [&](RegionId generous) {
                           const RegionId region = pilotsRegion(generous);
                           return region < isSafe.size() && isSafe[region];
                       }};
    for (const RegionId region : plan.reachedRegions()) {
        isSafe[region] =
            region == plan.reachedRegions().front() || std::ranges::any_of(ways_.from(region), leadsToSafety);
        const bool wasTried = isTried_[region];
        isTried_[region] = true;
        const bool isInDoor = !ways_.terrain()[region].span(standingStill(state)).hasHeadroom();
        if (isSafe[region] || wasTried || isInDoor || isDone())
            continue;
        terms.from = standingIn(region, state);
        if (trapped.contains(terms.from->region))
            continue;
        const Reach reach(generous_, machinery, stage, terms, effort_);
        isSafe[region] = !leavesNoWayOn(reach);
        if (isSafe[region])
            continue;
        trapped.insert(reach.regions().begin(), reach.regions().end());
        const auto isInside = [&](RegionId each) { return reach.has(standingIn(each, state).region); };
        // Without an exit, a drop into the larger part of the level is taken for the way on.
        const bool isWayOn =
            !hasExit_ && std::ranges::count_if(plan.reachedRegions(), isInside) * 2 > std::ssize(plan.reachedRegions());
        if (isWayOn || isMeantToKill(state, reach))
            continue;
        // The first region is a rim, on whose edge the pilot may stop.
        RegionId roomiest = region;
        for (const RegionId each : plan.reachedRegions())
            if (isInside(each) && roomIn(each) > roomIn(roomiest))
                roomiest = each;
        playInto(stage, roomiest, terms);
    }
}

/// A door that opens for good does none.
bool Seeker::mayDoHarm(Machinery& machinery, Goal goal) const {
    const bool worksOnce = !goals_.action(goal).repeats;
    const world::State state = machinery.atRest();
    return std::ranges::any_of(machinery.movesOf(goal), [&](const Move& move) {
        const bool rises = move.span.ceiling > Span::of(state.heights(move.sector)).ceiling;
        return move.lasts ? move.movesFloor || !rises : worksOnce;
    });
}

void Seeker::seekTriggers(const Play& stage, Plan& plan) {
    for (const Goal goal : plan.reachedGoals()) {
        if (isDone() || !mayDoHarm(plan.machinery(), goal) || !triedGoals_.insert(goal).second)
            continue;
        SoftLock lock{.kind = SoftLock::Kind::Trigger, .line = {goals_.line(goal)}};
        for (const Move& move : plan.machinery().movesOf(goal))
            lock.sectors.push_back({move.sector});
        sortUnique(lock.sectors);
        if (blamed_.contains(lock.sectors))
            continue;

        Play play = stage;
        world::State state = play.state();
        world::setOff(state, goals_.trigger(goal), nullptr);
        const Play rest = Machinery(play, goals_).resting();
        const Way& way = *plan.wayTo(goal);
        Machinery supposed(rest, goals_);
        const Reach::Standing standing = standingIn(way.beside != kNone ? way.beside : way.from, rest.state());
        if (!leavesNoWayOn(Reach(generous_, supposed, rest, {.from = standing, .stopsAtExit = true}, effort_)))
            continue;
        // If there was no exit from there before, the trap is to blame.
        if (!Reach(generous_, plan.machinery(), stage,
                   {.from = standingIn(way.from, stage.state()), .stopsAtExit = true}, effort_)
                 .reachesExit())
            continue;

        play = stage;
        if (!traveller_.setOff(play, goal))
            continue;
        waitForRest(play, effort_);
        Machinery machinery(play, goals_);
        const Reach left(generous_, machinery, play, {.stopsAtExit = true}, effort_);
        if (play.isOver() || !leavesNoWayOn(left) || isMeantToKill(play.state(), left))
            continue;
        blamed_.insert(lock.sectors);
        lock.route = routeOf(start_, play, goals_);
        lock.place = play.position();
        found_.push_back(std::move(lock));
    }
}

/// A key that is picked up in passing may be the very one whose lack makes the trap.
void Seeker::keepOffKeys(const Plan& plan) {
    const auto touchesKey = [&](const Way& way) { return way.kind == Way::Kind::Touch && goals_.key(way.goal) != 0; };
    for (const RegionId region : plan.reachedRegions()) {
        const bool isNew = region >= isTried_.size() || !isTried_[region];
        if (isNew && std::ranges::any_of(ways_.from(region), touchesKey))
            traveller_.lessons().shunRegion(region);
    }
}

void Seeker::lookFrom(const Play& stage, bool mayBeLocked) {
    if (stage.isOver() || isDone())
        return;
    const std::unique_ptr<Plan> plan = traveller_.plan(stage, {.onlyPassing = true, .mayLeap = false});
    // A search that has found no route may have ended in a soft lock of its own.
    if (mayBeLocked && !Reach(generous_, plan->machinery(), stage, {.stopsAtExit = true}, effort_).reachesExit())
        return;
    keepOffKeys(*plan);
    seekTraps(stage, *plan);
    if (hasExit_)
        seekTriggers(stage, *plan);
}

} // namespace

std::vector<SoftLock> findSoftLocks(std::span<const Play> stages, Ways& ways, Ways& generous, bool hasExit,
                                    Effort& effort) {
    Seeker seeker(stages.front(), ways, generous, hasExit, effort);
    for (const Play& stage : stages)
        seeker.lookFrom(stage, hasExit && !stages.back().hasExited());
    return std::move(seeker).found();
}

} // namespace sw::solve
