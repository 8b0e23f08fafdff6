#include "solve/search/traveller.h"

namespace sw::solve {
namespace {

constexpr int kMostSetbacks = 12;
constexpr int kMostLegs = 200;
constexpr int kMostDeaths = 3;

/// A leg that has been played, and the play before it.
struct Past {
    const Way* way = nullptr;
    Play before;
    Flown flown;
};

bool isSameDeed(const Way& a, const Way& b) {
    return a.setsOff() ? a.goal == b.goal : &a == &b;
}

} // namespace

std::vector<Goal> usedUpBetween(const Play& before, const Play& after) {
    std::vector<Goal> goals;
    const world::State then = before.state();
    const world::State now = after.state();
    for (Index trigger = 0; trigger < now.triggers.size(); ++trigger)
        if (now.triggers[trigger].usedUp && !then.triggers[trigger].usedUp)
            goals.push_back(Goals::ofTrigger(trigger));
    return goals;
}

std::unique_ptr<Plan> Traveller::plan(const Play& play, const Plan::Limit& limit) {
    auto made = std::make_unique<Plan>(ways_, lessons_, play, limit);
    effort_.spend(made->reachedRegions().size() / 4 + ways_.terrain().size() / 100 + 100);
    return made;
}

bool Traveller::setOff(Play& play, Goal goal) {
    return travel(play, goal, kNone);
}

bool Traveller::goTo(Play& play, RegionId region) {
    return travel(play, kNone, region);
}

void Traveller::learnFrom(const Flown& flown, const Leg& leg) {
    const auto [outcome, farthest] = flown.walked;
    const RegionId region = outcome == Outcome::Done || farthest == kNone ? leg.way->from : farthest;
    lastTrouble_ = ways_.terrain()[region].middle.centre();
    if (outcome == Outcome::Died)
        lessons_.dreadPain();
    else if (outcome == Outcome::Done || farthest == kNone || farthest == leg.way->from)
        lessons_.shunWay(*leg.way);
    if (outcome != Outcome::Done)
        lessons_.shunRegion(region);
}

bool Traveller::travel(Play& play, Goal goal, RegionId region) {
    std::vector<Past> past;
    int setbacks = 0;
    int deaths = 0;
    bool hurries = false;
    died_ = false;
    const auto goBackTo = [&](std::vector<Past>::iterator leg) {
        play = std::move(leg->before);
        past.erase(leg, past.end());
        ++setbacks;
    };
    for (int legs = 0; legs < kMostLegs && setbacks < kMostSetbacks && !effort_.isSpent(); ++legs) {
        if (goal != kNone && !ways_.goals().isLeft(play.state(), goal))
            return true;
        const std::unique_ptr<Plan> next = plan(play, {.goal = goal, .onlyPassing = true});
        if (goal == kNone ? !next->reachesRegion(region) : !next->reaches(goal)) {
            if (past.empty())
                return false;
            const bool hasSprungTrap = !usedUpBetween(past.back().before, play).empty();
            if (goal != kNone && hasSprungTrap && plan(play, {.goal = goal})->reaches(goal))
                return true;
            // The last leg has shut the way: by a line that it crossed, by going too far, or by being too slow.
            const std::vector<Goal> crossed = usedUpBetween(past.back().before, play);
            for (const Goal harm : crossed)
                if (harm != past.back().way->goal)
                    lessons_.shunLine(ways_.goals().line(harm));
            lessons_.shunWay(*past.back().way);
            hurries = true;
            goBackTo(past.end() - 1);
            continue;
        }
        const Leg leg = goal == kNone ? next->firstLegToRegion(region) : next->firstLegTo(goal);
        if (!leg.way)
            return true;
        const auto isRepeat = [&](const Past& earlier) {
            return earlier.flown.worked && isSameDeed(*earlier.way, *leg.way);
        };
        const auto repeats = std::ranges::count_if(past, isRepeat);
        hurries = hurries || repeats > 1 || (repeats > 0 && !isRepeat(past.back()));
        if (repeats > 1) {
            const auto first = std::ranges::find_if(past, isRepeat);
            lastTrouble_ = first->way->at.centre();
            if (first->way->kind == Way::Kind::Leap || first->way->teleports())
                lessons_.shunWay(*first->way);
            else
                lessons_.cameTooLate(*first->way);
            goBackTo(first);
            continue;
        }
        const bool isRace = hurries || (!past.empty() && lessons_.needsHaste(past.back().way->goal));
        past.push_back({leg.way, play});
        const Flown flown = playLeg(play, ways_, lessons_, next->machinery(), leg, isRace, effort_);
        lastWay_ = leg.way;
        const bool isLast = leg.way->setsOff() ? leg.way->goal == goal : leg.way->kind == Way::Kind::Walk;
        if (play.hasExited() || (flown.worked && isLast))
            return true;
        const auto wasShutThere = [&](const Past& earlier) { return earlier.flown.walked == flown.walked; };
        const bool gotOn = flown.walked.outcome == Outcome::Shut && play.tic() > past.back().before.tic() &&
                           std::ranges::count_if(past, wasShutThere) < 2;
        past.back().flown = flown;
        if (flown.worked || gotOn)
            continue;
        learnFrom(flown, leg);
        goBackTo(past.end() - 1);
        died_ = flown.walked.outcome == Outcome::Died;
        if (died_ && ++deaths == kMostDeaths)
            return false;
    }
    return false;
}

} // namespace sw::solve
