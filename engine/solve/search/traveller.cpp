#include "solve/search/traveller.h"

namespace sw::solve {
namespace {

constexpr int kMostSetbacks = 12;
constexpr int kMostLegs = 200;
constexpr int kMostDeaths = 3;

bool isSameDeed(const Way& a, const Way& b) {
    return a.setsOff() ? a.goal == b.goal : &a == &b;
}

/// The lines that work only once, and have been used up between the two.
std::vector<Goal> usedUpBetween(const Play& before, const Play& after) {
    std::vector<Goal> goals;
    const world::State then = before.state();
    const world::State now = after.state();
    for (Index trigger = 0; trigger < now.triggers.size(); ++trigger)
        if (now.triggers[trigger].usedUp && !then.triggers[trigger].usedUp)
            goals.push_back(Goals::ofTrigger(trigger));
    return goals;
}

} // namespace

void Traveller::shunLinesUsedUp(const Play& before, const Play& after, Goal meant) {
    for (const Goal crossed : usedUpBetween(before, after))
        if (crossed != meant)
            lessons_.shunLine(ways_.goals().line(crossed));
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

void Traveller::learnFrom(const LegResult& result, const Leg& leg) {
    const auto [outcome, farthest] = result.walked;
    const RegionId region = outcome == Outcome::Done || farthest == kNone ? leg.way->from : farthest;
    lastTrouble_ = ways_.terrain()[region].middle.centre();
    if (outcome == Outcome::Died)
        lessons_.dreadPain();
    else if (outcome == Outcome::Done || farthest == kNone || farthest == leg.way->from)
        lessons_.shunWay(*leg.way);
    if (outcome != Outcome::Done)
        lessons_.shunRegion(region);
}

void Traveller::goBackTo(std::size_t leg, Play& play) {
    play = std::move(journey_.legs[leg].before);
    journey_.legs.erase(journey_.legs.begin() + static_cast<std::ptrdiff_t>(leg), journey_.legs.end());
    ++journey_.setbacks;
}

/// It has shut the way: by a line that it crossed, by going too far, or by being too slow.
void Traveller::takeBackLastLeg(Play& play) {
    const PlayedLeg& last = journey_.legs.back();
    shunLinesUsedUp(last.before, play, last.way->goal);
    lessons_.shunWay(*last.way);
    journey_.hurries = true;
    goBackTo(journey_.legs.size() - 1, play);
}

/// A door may well be opened twice. A third time means that the player is going round in circles.
bool Traveller::takesBackCircle(const Way& way, Play& play) {
    std::vector<PlayedLeg>& legs = journey_.legs;
    const auto isRepeat = [&](const PlayedLeg& earlier) {
        return earlier.result.worked && isSameDeed(*earlier.way, way);
    };
    const auto repeats = std::ranges::count_if(legs, isRepeat);
    if (repeats > 1 || (repeats == 1 && !isRepeat(legs.back())))
        journey_.hurries = true;
    if (repeats < 2)
        return false;
    const auto first = std::ranges::find_if(legs, isRepeat);
    lastTrouble_ = first->way->at.centre();
    if (way.kind == Way::Kind::Leap || way.teleports())
        lessons_.shunWay(*first->way);
    else
        lessons_.cameTooLate(*first->way);
    goBackTo(first - legs.begin(), play);
    return true;
}

bool Traveller::tryLeg(const Leg& leg, Machinery& machinery, Play& play) {
    std::vector<PlayedLeg>& legs = journey_.legs;
    const bool hurries = journey_.hurries || (!legs.empty() && lessons_.needsHaste(legs.back().way->goal));
    Play before = play;
    const LegResult result = playLeg(play, ways_, lessons_, machinery, leg, hurries, effort_);
    const auto wasShutThere = [&](const PlayedLeg& earlier) { return earlier.result.walked == result.walked; };
    const bool gotOn = result.walked.outcome == Outcome::Shut && play.tic() > before.tic() &&
                       std::ranges::count_if(legs, wasShutThere) < 2;
    legs.push_back({leg.way, std::move(before), result});
    lastWay_ = leg.way;
    if (result.worked || gotOn || play.hasExited())
        return result.worked;
    learnFrom(result, leg);
    goBackTo(legs.size() - 1, play);
    journey_.deaths += result.walked.outcome == Outcome::Died ? 1 : 0;
    return false;
}

bool Traveller::travel(Play& play, Goal goal, RegionId region) {
    journey_ = {};
    const auto mayGoOn = [&] {
        return journey_.setbacks < kMostSetbacks && journey_.deaths < kMostDeaths && !effort_.isSpent();
    };
    for (int legs = 0; legs < kMostLegs && mayGoOn(); ++legs) {
        if (goal != kNone && !ways_.goals().isLeft(play.state(), goal))
            return true;
        const std::unique_ptr<Plan> next = plan(play, {.goal = goal, .onlyPassing = true});
        if (goal == kNone ? !next->reachesRegion(region) : !next->reaches(goal)) {
            if (journey_.legs.empty())
                return false;
            const bool hasSprungTrap = !usedUpBetween(journey_.legs.back().before, play).empty();
            if (goal != kNone && hasSprungTrap && plan(play, {.goal = goal})->reaches(goal))
                return true;
            takeBackLastLeg(play);
            continue;
        }
        const Leg leg = goal == kNone ? next->firstLegToRegion(region) : next->firstLegTo(goal);
        if (!leg.way)
            return true;
        if (takesBackCircle(*leg.way, play))
            continue;
        const bool worked = tryLeg(leg, next->machinery(), play);
        const bool isLast = leg.way->setsOff() ? leg.way->goal == goal : leg.way->kind == Way::Kind::Walk;
        if (play.hasExited() || (worked && isLast))
            return true;
    }
    return false;
}

} // namespace sw::solve
