#include "solve/search/replay.h"

#include "common/doom.h"

namespace sw::solve {
namespace {

using StepKind = Step::Kind;

class Witness {
public:
    Witness(const Play& start, const Goals& goals);

    /// Plays one tic. `deeds` are those that were noted with it.
    void watch(const world::Command& command, std::span<const Deed> deeds);
    Route route(bool endsInTrap) &&;

private:
    void add(StepKind kind, Goal goal = kNone);
    void addChanges();

    Play play_;
    const Goals& goals_;
    Route route_;
    Vec2 place_;                ///< Before the tic.
    std::vector<Goal> watched_; ///< What matters and can go, and has not yet.
    world::Fixed ground_ = 0;   ///< Where the player last stood.
    std::optional<Step> lastDrop_;
};

Witness::Witness(const Play& start, const Goals& goals)
    : play_(start), goals_(goals), route_{.trail = {{start.position()}}, .allSecrets = start.summary().allSecrets},
      ground_(start.body().z) {
    const world::State state = start.state();
    for (Goal goal = 0; goal < goals.size(); ++goal) {
        const bool isCrossedOnce = goals.action(goal).byPlayer.cross && !goals.action(goal).repeats;
        if (goals.isLeft(state, goal) && (goals.key(goal) != 0 || (isCrossedOnce && goals.action(goal).movesSectors())))
            watched_.push_back(goal);
    }
}

void Witness::add(StepKind kind, Goal goal) {
    Step step{kind, play_.tic(), place_};
    if (goal != kNone) {
        step.line = {goals_.line(goal)};
        step.thing = {goals_.thing(goal)};
    }
    route_.steps.push_back(step);
}

void Witness::addChanges() {
    const world::State state = play_.state();
    std::erase_if(watched_, [&](Goal goal) {
        if (goals_.isLeft(state, goal))
            return false;
        add(goals_.key(goal) != 0 ? StepKind::PickUp : StepKind::Cross, goal);
        if (goals_.key(goal) != 0)
            route_.keys.push_back({goals_.thing(goal)});
        return true;
    });
    const world::Body& body = *state.playerBody();
    if (body.z <= body.room.floor) {
        if (ground_ - body.z > world::units(doom::kMaxStep) && body.teleportedAt != play_.tic())
            lastDrop_ = {.kind = StepKind::Drop, .tic = play_.tic(), .place = place_, .sector = {body.sector}};
        ground_ = body.z;
    }
}

void Witness::watch(const world::Command& command, std::span<const Deed> deeds) {
    place_ = play_.position();
    const Index sector = play_.body().sector;
    play_.advance(command);
    const bool teleported = play_.body().teleportedAt == play_.tic();
    route_.commands.push_back(command);
    route_.trail.push_back({play_.position(), teleported});
    if (play_.summary().player.secretAt == play_.tic()) {
        add(StepKind::Secret);
        route_.steps.back().sector = {sector};
        route_.secrets.push_back({sector});
    }
    addChanges();
    for (const Deed& deed : deeds) {
        const auto isIt = [&](const Step& step) {
            return step.line == LineId{goals_.line(deed.goal)} && step.thing == ThingId{goals_.thing(deed.goal)};
        };
        const bool isSeen =
            deed.goal != kNone && !goals_.isLeft(play_.state(), deed.goal) && std::ranges::any_of(route_.steps, isIt);
        const bool endsOrSends = deed.goal != kNone && (goals_.isExit(deed.goal) || goals_.isTeleport(deed.goal));
        if (deed.kind == StepKind::BossDeath || (!isSeen && !endsOrSends))
            add(deed.kind, deed.goal);
    }
    const Goal last = deeds.empty() ? kNone : deeds.back().goal;
    if (teleported)
        add(StepKind::Teleport, last != kNone && goals_.isTeleport(last) ? last : kNone);
    if (play_.hasExited())
        add(StepKind::Exit, last != kNone && goals_.isExit(last) ? last : kNone);
}

Route Witness::route(bool endsInTrap) && {
    if (endsInTrap && lastDrop_)
        route_.steps.insert(std::ranges::upper_bound(route_.steps, lastDrop_->tic, {}, &Step::tic), *lastDrop_);
    return std::move(route_);
}

} // namespace

Route routeOf(const Play& start, const Play& played, const Goals& goals, bool endsInTrap) {
    Witness witness(start, goals);
    auto deed = played.deeds().begin();
    int tic = 0;
    for (const world::Command& command : played.commands()) {
        ++tic;
        const auto later = std::ranges::upper_bound(deed, played.deeds().end(), tic, {}, &Deed::tic);
        witness.watch(command, {deed, later});
        deed = later;
    }
    return std::move(witness).route(endsInTrap);
}

} // namespace sw::solve
