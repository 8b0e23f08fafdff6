#include "solve/search/search.h"

#include <map>
#include <set>

namespace sw::solve {
namespace {

/// Each holds a copy of the game.
constexpr std::size_t kMostStages = 600;
constexpr int kTriesOfGoal = 3;

struct Stage {
    Play play;
    std::size_t parent = 0;
    int depth = 0;
    Goal goal = kNone;        ///< That led here.
    const Way* way = nullptr; ///< By which that was set off.
    bool isPlanned = false;
    bool seesExit = false;
    bool isExhausted = false;
    int doubt = 0; ///< Those with the least are gone on from first.
    std::map<Goal, int> tries;
    bool wantsSupplies = false;
};

/// All that lasts, and the last goal.
std::vector<std::int32_t> fingerprintOf(const Play& play, const Goals& goals, Goal last) {
    const Machinery machinery(play, goals);
    const world::State state = machinery.atRest();
    std::vector<std::int32_t> print{state.player.keys, static_cast<std::int32_t>(last), state.player.health / 25};
    for (Index sector = 0; sector < state.map.facts().capacity.sectors; ++sector)
        if (const world::Heights heights = state.heights(sector); heights != state.map.heights(sector))
            print.insert(print.end(), {static_cast<std::int32_t>(sector), heights.floor, heights.ceiling});
    for (Index trigger = 0; trigger < state.triggers.size(); ++trigger)
        if (state.triggers[trigger].usedUp && goals.matters(Goals::ofTrigger(trigger)))
            print.push_back(static_cast<std::int32_t>(trigger));
    return print;
}

class Search {
public:
    Search(const Play& start, Ways& ways, Traveller& traveller) : ways_(ways), traveller_(traveller) {
        stages_.push_back({start});
    }

    /// Returns whether there was anything left to try.
    bool step();
    bool hasExited() const { return stages_.back().play.hasExited(); }
    bool isFull() const { return stages_.size() >= kMostStages; }
    std::vector<Play> stagesToBest() const;

private:
    Goal nextGoal(Stage& stage, Plan& plan);
    Goal anyOtherGoal(Stage& stage);
    Goal bestSupply(Stage& stage);
    void judge(Stage& stage, const Plan& plan);

    Ways& ways_;
    Traveller& traveller_;
    std::deque<Stage> stages_;
    std::set<std::vector<std::int32_t>> seen_;
};

void Search::judge(Stage& stage, const Plan& plan) {
    stage.isPlanned = true;
    stage.seesExit = plan.exit() != kNone;
    Stage& parent = stages_[stage.parent];
    if (stage.seesExit)
        return;
    stage.doubt = 2;
    if (&parent == &stage || !parent.seesExit)
        return;
    // The exit was in sight before. It may have been set off from the wrong place, or a line on the way did harm.
    stage.doubt = 4;
    if (stage.way)
        traveller_.lessons().shunWay(*stage.way);
    traveller_.shunLinesUsedUp(parent.play, stage.play, stage.goal);
}

Goal Search::anyOtherGoal(Stage& stage) {
    const Goals& goals = ways_.goals();
    const std::unique_ptr<Plan> plan = traveller_.plan(stage.play, {.onlyPassing = true});
    for (const Goal goal : plan->reachedGoals()) {
        const bool isNewKey = (goals.key(goal) & ~stage.play.summary().player.keys) != 0;
        const bool changes = std::ranges::any_of(plan->machinery().movesOf(goal), &Move::lasts);
        if ((isNewKey || changes || goals.isExit(goal)) && stage.tries[goal] == 0)
            return goal;
    }
    for (const Goal death : goals.deaths(stage.play.state()))
        if (!stage.seesExit && stage.tries[death] == 0)
            return death;
    return kNone;
}

/// The one that gives the most for the way to it.
Goal Search::bestSupply(Stage& stage) {
    constexpr float kLeastCost = 500;
    const std::unique_ptr<Plan> plan = traveller_.plan(stage.play, {.onlyPassing = true});
    Goal best = kNone;
    float most = 0;
    for (const Goal goal : plan->reachedGoals()) {
        const auto worth = static_cast<float>(ways_.goals().worthTo(stage.play.summary().player, goal));
        const float value = worth / (kLeastCost + plan->costOf(goal));
        if (value > most && stage.tries[goal] == 0) {
            most = value;
            best = goal;
        }
    }
    return best;
}

Goal Search::nextGoal(Stage& stage, Plan& plan) {
    if (stage.wantsSupplies) {
        const Goal supply = bestSupply(stage);
        stage.wantsSupplies = false;
        if (supply != kNone)
            return supply;
    }
    Goal chosen = kNone;
    if (plan.exit() != kNone) {
        std::vector<Goal> goals = plan.lastingBefore(plan.exit());
        goals.push_back(plan.exit());
        for (const Goal goal : goals) {
            const bool isFresher = stage.tries[goal] < (chosen == kNone ? kTriesOfGoal : stage.tries[chosen]);
            if (isFresher && plan.lastingBefore(goal).empty())
                chosen = goal;
        }
    }
    return chosen != kNone ? chosen : anyOtherGoal(stage);
}

bool Search::step() {
    std::size_t best = stages_.size();
    for (std::size_t index = 0; index < stages_.size(); ++index)
        if (!stages_[index].isExhausted && (best == stages_.size() || stages_[index].doubt <= stages_[best].doubt))
            best = index;
    if (best == stages_.size())
        return false;
    Stage& stage = stages_[best];
    const std::unique_ptr<Plan> plan = traveller_.plan(stage.play, {.stopsAtExit = true});
    if (!stage.isPlanned) {
        judge(stage, *plan);
        if (stage.doubt > 2)
            return true;
    }
    const Goal goal = nextGoal(stage, *plan);
    if (goal == kNone) {
        stage.isExhausted = true;
        return true;
    }
    ++stage.tries[goal];
    ++stage.doubt;

    Play play = stage.play;
    const bool isDeath = std::ranges::count(ways_.goals().deaths(play.state()), goal) > 0;
    if (isDeath) {
        play.advance({.killsBosses = true});
        play.note(Step::Kind::BossDeath, goal);
    } else if (!traveller_.setOff(play, goal)) {
        for (Stage* earlier = &stage; traveller_.died(); earlier = &stages_[earlier->parent]) {
            earlier->wantsSupplies = true;
            if (earlier->depth == 0)
                break;
        }
        return true;
    }
    if (play.hasExited() || seen_.insert(fingerprintOf(play, ways_.goals(), goal)).second)
        stages_.push_back({std::move(play), best, stage.depth + 1, goal, isDeath ? nullptr : traveller_.lastWay()});
    return true;
}

std::vector<Play> Search::stagesToBest() const {
    const auto rank = [](const Stage& stage) {
        return std::tuple(stage.play.hasExited(), stage.seesExit, stage.depth);
    };
    std::vector<Play> plays;
    for (const Stage* stage = &*std::ranges::max_element(stages_, {}, rank);; stage = &stages_[stage->parent]) {
        plays.push_back(stage->play);
        if (stage->depth == 0)
            break;
    }
    std::ranges::reverse(plays);
    return plays;
}

} // namespace

Found searchForExit(const Play& start, Ways& ways, Effort& effort) {
    Traveller traveller(ways, effort);
    Search search(start, ways, traveller);
    bool hasChoices = true;
    while (hasChoices && !search.hasExited() && !search.isFull() && !effort.isSpent())
        hasChoices = search.step();
    return {search.stagesToBest(), (hasChoices || ways.terrain().isFull()) && !search.hasExited(),
            search.hasExited() ? std::nullopt : traveller.lastTrouble()};
}

} // namespace sw::solve
