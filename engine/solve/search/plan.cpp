#include "solve/search/plan.h"

#include "level/sort_unique.h"
#include "solve/model/leaps.h"

namespace sw::solve {
namespace {

/// No demo can hold a death, so any other way is better.
constexpr float kDeathCost = 1e6F;
constexpr float kNeedCost = 150;
constexpr float kTeleportCost = 300;
constexpr float kShotCost = 600;
constexpr float kBarrelCost = 2000;
/// The line before it may have been used up by the time that the player gets there.
constexpr float kCoveredSwitchCost = 3000;

/// The faster a leap must be, the likelier it is to fail.
float costOfLeap(float speed) {
    constexpr float kEasySpeed = 9;
    const float excess = std::max(speed - kEasySpeed, 0.0F);
    return 400 + 40 * excess * excess;
}

/// Those of the keys that are of use for it, or nothing if they do not open it.
std::optional<std::vector<Goal>> keysFor(const rules::Lock& lock, rules::KeySet held, const std::vector<Goal>& keys,
                                         const Goals& goals) {
    std::vector<Goal> needed;
    for (const Goal key : keys) {
        if (!lock.opensWith(held) && (goals.key(key) & lock.keys() & ~held) != 0) {
            needed.push_back(key);
            held |= goals.key(key);
        }
    }
    return lock.opensWith(held) ? std::optional(needed) : std::nullopt;
}

} // namespace

Plan::Plan(Ways& ways, const Lessons& lessons, const Play& play, const Limit& limit)
    : ways_(ways), lessons_(lessons), limit_(limit), machinery_(play, ways.goals()), rest_(machinery_.atRest()),
      goals_(ways.goals().size()), offers_(machinery_.spans().size()), waiting_(offers_.size()) {
    const std::optional<Cell> cell = ways.cellOfPlayer(play.state());
    if (!cell)
        return;
    start_ = ways.terrain().regionAt(*cell);
    arrive(false, start_, {.cost = 0});
    for (const Goal death : ways.goals().deaths(rest_))
        if (!limit.onlyPassing)
            arrive(true, death, {.cost = kDeathCost});

    while (!queue_.empty()) {
        const Entry next = queue_.top();
        queue_.pop();
        Arrival& arrival = next.isGoal ? goals_[next.index] : regions_[next.index];
        if (arrival.isFinal)
            continue;
        arrival.isFinal = true;
        if (!next.isGoal) {
            reachedRegions_.push_back(next.index);
            leave(next.index, true);
            continue;
        }
        reachGoal(next.index);
        if (next.index == limit.goal || (limit.stopsAtExit && exit_ != kNone))
            return;
    }
}

void Plan::arrive(bool isGoal, Index index, Arrival arrival) {
    if (!isGoal && index >= regions_.size())
        regions_.resize(2 * ways_.terrain().size());
    Arrival& known = isGoal ? goals_[index] : regions_[index];
    if (known.isFinal || known.cost <= arrival.cost)
        return;
    queue_.push({arrival.cost, index, isGoal});
    known = std::move(arrival);
}

void Plan::reachGoal(Goal goal) {
    reachedGoals_.push_back(goal);
    if (exit_ == kNone && ways_.goals().isExit(goal))
        exit_ = goal;
    if (limit_.onlyPassing && machinery_.lasts(goal))
        return;
    std::vector<RegionId> woken;
    if (ways_.goals().key(goal) != 0) {
        keys_.push_back(goal);
        woken = waitingForKeys_;
    }
    for (const Move& move : machinery_.movesOf(goal)) {
        const Span free = machinery_.spans()[move.sector];
        if (free.widenedBy(move.span) == free)
            continue;
        offers_[move.sector].push_back({goal, move.span});
        woken.insert(woken.end(), waiting_[move.sector].begin(), waiting_[move.sector].end());
    }
    sortUnique(woken);
    for (const RegionId region : woken)
        leave(region, false);
}

bool Plan::worksUnaided(const Way& way) const {
    const auto hasChanged = [&](Index sector) {
        return machinery_.spans()[sector] != Span::of(rest_.map.heights(sector));
    };
    if (std::ranges::none_of(way.moving, hasChanged))
        return way.worksAtStart;
    return ways_.works(way, [&](Index sector) { return machinery_.spans()[sector]; });
}

void Plan::leave(RegionId region, bool isFirstTime) {
    const Goals& goals = ways_.goals();

    const auto wait = [&](std::vector<RegionId>& list) {
        if (isFirstTime && (list.empty() || list.back() != region))
            list.push_back(region);
    };
    for (const Way& way : ways_.from(region)) {
        const bool leadsOn = way.to != kNone && !reachesRegion(way.to);
        if (!leadsOn && (!way.setsOff() || goals_[way.goal].isFinal))
            continue;
        if (way.kind == Way::Kind::Leap && !limit_.mayLeap)
            continue;
        if (way.goal != kNone && goals.isLeft(rest_, way.goal) != way.setsOff())
            continue;
        std::optional<std::vector<Goal>> needs = std::vector<Goal>();
        if (!worksUnaided(way)) {
            for (const Index sector : way.moving)
                wait(waiting_[sector]);
            needs = helpFor(way);
        }
        if (way.setsOff() && !goals.action(way.goal).lock.opensWith(rest_.player.keys)) {
            wait(waitingForKeys_);
            const auto keys = keysFor(goals.action(way.goal).lock, rest_.player.keys, keys_, goals);
            if (!keys)
                continue;
            if (needs)
                needs->insert(needs->begin(), keys->begin(), keys->end());
        }
        if (needs)
            follow(way, std::move(*needs));
    }
}

Span Plan::spanWith(Index sector, std::span<const Goal> helpers) const {
    Span span = machinery_.spans()[sector];
    for (const Offer& offer : offers_[sector])
        if (std::ranges::find(helpers, offer.goal) != helpers.end())
            span = span.widenedBy(offer.span);
    return span;
}

std::optional<std::vector<Goal>> Plan::helpFor(const Way& way) {
    std::vector<Goal> helpers;
    for (const Index sector : way.moving)
        for (const Offer& offer : offers_[sector])
            helpers.push_back(offer.goal);
    sortUnique(helpers);
    const auto suffice = [&](std::span<const Goal> some) {
        return ways_.works(way, [&](Index sector) { return spanWith(sector, some); });
    };
    if (helpers.empty() || !suffice(helpers))
        return std::nullopt;
    // The dearest go first, if the rest suffice.
    const float cost = regions_[way.from].cost;
    std::ranges::stable_sort(helpers, std::greater(), [&](Goal goal) { return costWith(way, goal, cost); });
    std::vector<Goal> kept;
    for (auto next = helpers.begin(); next != helpers.end(); ++next) {
        std::vector<Goal> without = kept;
        without.insert(without.end(), next + 1, helpers.end());
        if (!suffice(without))
            kept.push_back(*next);
    }
    return kept;
}

float Plan::costWith(const Way& way, Goal need, float cost) {
    // What comes back by itself is best set off from close by.
    constexpr float kHaste = 3;
    const Arrival& setOff = goals_[need];
    const float apart = setOff.way ? distance(setOff.way->at.centre(), way.at.centre()) : 0;
    const float lesson = setOff.way ? lessons_.costOf(*setOff.way) : 0;
    if (machinery_.lasts(need))
        return std::max(cost, setOff.cost + apart) + kNeedCost + apart / 2 + lesson;
    return std::max(cost, setOff.cost) + kNeedCost + kHaste * apart + lesson;
}

float Plan::effortOf(const Way& way, std::span<const Goal> needs) const {
    const Terrain& terrain = ways_.terrain();
    const Region& from = terrain[way.from];
    float effort = lessons_.costOf(way);
    if (way.kind == Way::Kind::Walk || way.kind == Way::Kind::Leap) {
        const Region& to = terrain[way.to];
        effort += distance(from.middle.centre(), to.middle.centre()) * lessons_.toilOf(rest_, to) +
                  lessons_.costOf(way.to, to) + (to.barrelIn(rest_) == kNone ? 0 : kBarrelCost);
    } else {
        effort += std::min(distance(way.at.centre(), way.aim), kShotCost) * 2;
    }
    const auto takesPress = [&](const Way::Passed& gate) {
        const world::Line line = rest_.map.line(gate.index);
        return rest_.isLive(line) && !line.passesUse;
    };
    if (way.kind == Way::Kind::Use && std::ranges::any_of(way.passed, takesPress))
        effort += kCoveredSwitchCost;
    if (way.kind == Way::Kind::Leap) {
        const auto spans = [&](Index sector) { return spanWith(sector, needs); };
        effort += costOfLeap(speedFor(ways_.survey(), way, from.span(spans).highFloor, spans).value_or(0));
    }
    return effort + (way.teleports() ? kTeleportCost : 0) + (way.kind == Way::Kind::Shoot ? kShotCost : 0);
}

void Plan::follow(const Way& way, std::vector<Goal> needs) {
    float cost = regions_[way.from].cost;
    for (const Goal need : needs)
        cost = costWith(way, need, cost);
    cost += effortOf(way, needs);
    if (way.to != kNone)
        arrive(false, way.to, {cost, false, &way, std::move(needs)});
    else
        arrive(true, way.goal, {cost, false, &way, std::move(needs)});
}

std::vector<const Plan::Arrival*> Plan::chainTo(const Arrival& arrival) const {
    std::vector<const Arrival*> chain;
    for (const Arrival* link = &arrival; link->way; link = &regions_[link->way->from])
        chain.push_back(link);
    std::ranges::reverse(chain);
    return chain;
}

std::vector<Goal> Plan::lastingBefore(Goal goal) {
    std::vector<Goal> all{goal};
    for (std::size_t next = 0; next < all.size(); ++next)
        for (const Arrival* link : chainTo(goals_[all[next]]))
            for (const Goal need : link->needs)
                if (std::ranges::count(all, need) == 0)
                    all.push_back(need);
    std::erase_if(all, [&](Goal need) { return need == goal || (goals_[need].way && !machinery_.lasts(need)); });
    std::ranges::stable_sort(all, {}, [&](Goal need) { return costOf(need); });
    return all;
}

Leg Plan::firstLeg(const Arrival& arrival) const {
    const std::vector<const Arrival*> chain = chainTo(arrival);
    for (const Arrival* link : chain)
        if (!link->needs.empty())
            return firstLegTo(link->needs.front());
    Leg leg{{start_}};
    for (const Arrival* link : chain) {
        leg.way = link->way;
        if (link->way->kind != Way::Kind::Walk)
            break;
        leg.path.push_back(link->way->to);
    }
    return leg;
}

} // namespace sw::solve
