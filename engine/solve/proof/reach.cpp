#include "solve/proof/reach.h"

#include "solve/model/entanglement.h"
#include "solve/model/leaps.h"
#include "world/fit.h"
#include "world/things.h"

namespace sw::solve {
namespace {

bool hasMonsters(const world::State& state) {
    for (Index thing = 0; thing < state.fates.size(); ++thing)
        if (state.fates[thing] != world::Fate::Gone && state.map.thing(thing).role == world::Role::Monster)
            return true;
    return false;
}

/// Those that lie on a conveyor, which may bring them anywhere.
std::vector<Goal> carriedPickups(const world::State& state, const Goals& goals) {
    std::vector<Index> conveyors;
    for (Index index = 0; index < state.map.facts().forces; ++index)
        if (const world::Force force = state.map.force(index); force.kind == world::Force::Kind::Carry)
            conveyors.push_back(force.target);
    std::vector<Goal> carried;
    for (Index thing = 0; thing < state.fates.size() && !conveyors.empty(); ++thing) {
        const Goal goal = goals.ofThing(thing);
        if (!goals.matters(goal) || !goals.isLeft(state, goal))
            continue;
        const world::IndexSet under = world::sectorsUnder(state, world::restingBody(state, thing));
        if (std::ranges::find_first_of(under, conveyors) != under.end())
            carried.push_back(goal);
    }
    return carried;
}

} // namespace

Reach::Reach(Ways& ways, Machinery& machinery, const Play& play, Terms terms, Effort& effort)
    : ways_(ways), machinery_(machinery), rest_(machinery.atRest()), terms_(std::move(terms)),
      spans_(machinery.spans()), isSetOff_(ways.goals().size()), isAtHand_(isSetOff_),
      keys_(rest_.player.keys | ways.survey().ability.keys) {
    constexpr std::size_t kBatch = 256;
    addSources(play);
    if (regions_.empty())
        return;
    effort.spend(ways.terrain().size() / kBatch + spans_.size() / kBatch);
    for (std::size_t visits = 1; !hasStopped_ && (!queue_.empty() || widenEntangled()); ++visits) {
        if (visits % kBatch == 0) {
            effort.spend(kBatch / 4);
            if (effort.isSpent() || ways.terrain().isFull())
                return;
        }
        if (queue_.empty())
            continue;
        const Place place = queue_.front();
        queue_.pop_front();
        leave(place);
    }
    isWhole_ = hasStopped_ || !ways.terrain().isFull();
}

void Reach::addSources(const Play& play) {
    const Goals& goals = ways_.goals();
    const world::State state = play.state();
    const auto any = [](RegionId /*region*/) { return true; };
    for (const Index sector : ways_.survey().ability.opens)
        spans_[sector] = kAnyHeight;
    if (terms_.from)
        enter({kPlayer, terms_.from->region}, terms_.from->feet);
    for (const world::Body& body : state.bodies) {
        const Actor actor = &body == state.playerBody() ? kPlayer : kDoll;
        if (!body.isPlayer || (actor == kPlayer && terms_.from))
            continue;
        if (const std::optional<Cell> cell = ways_.terrain().cellNear(world::toFloat(body.place), any))
            enter({actor, ways_.terrain().regionAt(*cell)}, world::wholeUnits(body.z));
    }

    for (const Goal death : goals.deaths(rest_))
        setOff(death);
    for (const Goal pickup : carriedPickups(rest_, goals))
        setOff(pickup);
    // A bullet is taken to get anywhere, and so is a monster. What a conveyor carries sets off the same lines.
    const bool monstersHelp = rest_.map.facts().hasPushes || (terms_.monstersHelp && hasMonsters(rest_));
    for (Index trigger = 0; trigger < rest_.triggers.size(); ++trigger) {
        const Goal goal = Goals::ofTrigger(trigger);
        const rules::Action& action = goals.action(goal);
        const bool byMonster = monstersHelp && action.byMonster.any() && action.lock.keys() == 0;
        if ((action.byPlayer.shot || byMonster) && goals.isLeft(rest_, goal))
            setOff(goal);
    }
}

/// How high one comes in matters only for what ledges one gets on to.
bool Reach::canGain(Place place, int feet) const {
    const std::vector<Visit>& visits = visits_[place.actor];
    if (place.region >= visits.size() || !visits[place.region].isSeen)
        return true;
    return feet > visits[place.region].feet && !ways_.terrain()[place.region].ledges.empty();
}

void Reach::enter(Place place, int feet) {
    std::vector<Visit>& visits = visits_[place.actor];
    if (place.region >= visits.size())
        visits.resize(ways_.terrain().size() + 1024);
    if (!canGain(place, feet))
        return;
    Visit& visit = visits[place.region];
    if (!visit.isSeen && place.actor == kPlayer) {
        regions_.push_back(place.region);
        hasStopped_ = hasStopped_ || (terms_.stopsAt && terms_.stopsAt(place.region));
    }
    visit.isSeen = true;
    visit.feet = feet;
    requeue(place);
}

void Reach::requeue(Place place) {
    Visit& visit = visits_[place.actor][place.region];
    if (!visit.isQueued)
        queue_.push_back(place);
    visit.isQueued = true;
}

Span Reach::footingAfter(RegionId id, int feet) const {
    const Region& region = ways_.terrain()[id];
    Span footing = region.span([&](Index sector) { return spans_[sector]; });
    footing.ceiling = kBoundless;
    // Steps may be so shallow that several lie within one cell.
    for (bool hasClimbed = !region.ledges.empty(); hasClimbed;) {
        hasClimbed = false;
        for (const Index ledge : region.ledges) {
            const Span& span = spans_[ledge];
            const int reach = std::max(feet, footing.highFloor) + ways_.survey().ability.climb;
            if (span.hasHeadroom() && span.lowFloor <= reach && span.highFloor > footing.highFloor) {
                footing.highFloor = span.highFloor;
                hasClimbed = true;
            }
        }
    }
    return footing;
}

void Reach::leave(Place place) {
    const Goals& goals = ways_.goals();
    Visit& visit = visits_[place.actor][place.region];
    visit.isQueued = false;
    const bool isFirstTime = !visit.isWatching;
    visit.isWatching = true;
    const Span here = footingAfter(place.region, visit.feet);
    const auto spans = [&](Index sector) { return spans_[sector]; };
    const auto watch = [&](Index sector) {
        std::vector<Place>& watchers = watchers_[sector];
        if (watchers.empty() || watchers.back().region != place.region || watchers.back().actor != place.actor)
            watchers.push_back(place);
    };
    for (const Way& way : ways_.from(place.region)) {
        const bool takesHands = way.kind == Way::Kind::Use || way.kind == Way::Kind::Stay;
        if ((place.actor == kDoll && takesHands) || (way.setsOff() && !goals.isLeft(rest_, way.goal)))
            continue;
        if (isFirstTime)
            std::ranges::for_each(way.moving, watch);
        const bool isOldGround = !way.setsOff() && !canGain({place.actor, way.to}, here.highFloor);
        if (isOldGround || !ways_.works(way, here, spans))
            continue;
        if (way.setsOff()) {
            isAtHand_[way.goal] = true;
            if (!goals.action(way.goal).lock.opensWith(keys_)) {
                waitingForKeys_.push_back(place);
                continue;
            }
            setOff(way.goal);
        }
        if (way.kind == Way::Kind::Leap)
            enter({place.actor, way.to}, feetAfter(ways_.survey(), way, here.highFloor));
        else if (way.to != kNone)
            enter({place.actor, way.to}, way.teleports() ? kBoundless : here.highFloor);
    }
}

void Reach::setOff(Goal goal) {
    if (isSetOff_[goal])
        return;
    isSetOff_[goal] = true;
    const Goals& goals = ways_.goals();
    reachesExit_ = reachesExit_ || goals.isExit(goal);
    hasStopped_ = hasStopped_ || (reachesExit_ && terms_.stopsAtExit);
    if ((goals.key(goal) & ~keys_) != 0) {
        keys_ |= goals.key(goal);
        for (const Place place : std::exchange(waitingForKeys_, {}))
            requeue(place);
    }
    if (goals.action(goal).movesSectors())
        movers_.push_back(goal);
    for (const Move& move : machinery_.movesOf(goal))
        widen(move.sector, move.span);
}

void Reach::widen(Index sector, const Span& span) {
    const Span wider = spans_[sector].widenedBy(span);
    if (wider == spans_[sector])
        return;
    spans_[sector] = wider;
    for (const Place place : watchers_[sector])
        requeue(place);
}

bool Reach::widenEntangled() {
    const std::vector<Span> before = spans_;
    for (const auto& [sector, span] : entangledSpans(machinery_, ways_.goals(), movers_))
        widen(sector, span);
    return spans_ != before;
}

} // namespace sw::solve
