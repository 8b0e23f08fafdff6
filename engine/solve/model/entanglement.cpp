#include "solve/model/entanglement.h"

#include "world/destinations.h"

namespace sw::solve {
namespace {

using rules::Destination;
using rules::Effect;

/// A move, and what it is for. A mover that is under way has no action.
struct Influence {
    const rules::Action* action = nullptr;
    const Move* move = nullptr;
};
using Influences = std::unordered_map<Index, std::vector<Influence>>;

bool startsFromOwnHeight(const rules::Action& action) {
    switch (action.destination) {
    case Destination::NextHigherFloor:
    case Destination::NextLowerFloor:
    case Destination::NextHigherCeiling:
    case Destination::NextLowerCeiling:
    case Destination::ShortestLower:
    case Destination::ShortestUpper:
    case Destination::Relative: return true;
    default: return action.effect == Effect::Stairs;
    }
}

bool readsCeilings(const rules::Action& action) {
    switch (action.destination) {
    case Destination::LowestCeiling:
    case Destination::HighestCeiling:
    case Destination::NextHigherCeiling:
    case Destination::NextLowerCeiling:
    case Destination::OwnCeiling: return true;
    default: return action.isDoor() || action.manner.underOwnCeiling;
    }
}

bool readsNeighbours(const rules::Action& action) {
    return action.destination != Destination::Relative && action.destination != Destination::Absolute &&
           action.effect != Effect::Stairs;
}

/// Whether the other moves a plane from which the first takes its measure.
bool bearsOn(const Influence& own, const Move& other) {
    return (other.movesCeiling && readsCeilings(*own.action)) || (other.movesFloor && own.move->movesFloor);
}

/// As the lines round a lift do.
bool doTheSame(const Influence& a, const Influence& b) {
    return a.action && b.action && a.action->aim == b.action->aim && a.action->effect == b.action->effect &&
           a.action->tag == b.action->tag && a.action->destination == b.action->destination &&
           a.action->aim == rules::Aim::Sectors;
}

bool isEntangled(const world::State& state, const Influences& influences, const Influence& own) {
    const rules::Action& action = *own.action;
    const Index sector = own.move->sector;
    if (action.destination == Destination::TriggerFloor ||
        (action.repeats && own.move->lasts && startsFromOwnHeight(action)))
        return true;
    bool found = false;
    for (const Influence& other : influences.at(sector))
        if (other.move != own.move && other.move->lasts)
            found = found || (*other.move == *own.move ? startsFromOwnHeight(action) : bearsOn(own, *other.move));
    world::forEachNeighbour(state, sector, [&](Index neighbour) {
        const auto others = influences.find(neighbour);
        if (found || neighbour == sector || others == influences.end() || !readsNeighbours(action))
            return;
        for (const Influence& other : others->second)
            found = found || (bearsOn(own, *other.move) && (own.move->lasts || !doTheSame(own, other)));
    });
    return found;
}

Span utmostOf(const Influence& own) {
    const rules::Action& action = *own.action;
    const bool onlySinks = (action.effect == Effect::Lift && action.direction != rules::Direction::Up) ||
                           action.destination == Destination::LowestFloor ||
                           action.destination == Destination::NextLowerFloor;
    const bool onlyRises = action.destination == Destination::NextHigherFloor;
    Span span = own.move->span;
    if (own.move->movesFloor) {
        span.lowFloor = onlyRises ? span.lowFloor : -kBoundless;
        span.highFloor = onlySinks ? span.highFloor : kBoundless;
    }
    if (own.move->movesCeiling && action.effect != Effect::DoorClose)
        span.ceiling = kBoundless;
    return span;
}

} // namespace

std::vector<std::pair<Index, Span>> entangledSpans(Machinery& machinery, const Goals& goals,
                                                   std::span<const Goal> setOff) {
    Influences influences;
    for (const Move& move : machinery.running())
        influences[move.sector].push_back({nullptr, &move});
    for (const Goal goal : setOff)
        for (const Move& move : machinery.movesOf(goal))
            influences[move.sector].push_back({&goals.action(goal), &move});

    std::vector<std::pair<Index, Span>> spans;
    const world::State state = machinery.atRest();
    for (const Goal goal : setOff)
        for (const Move& move : machinery.movesOf(goal))
            if (const Influence own{&goals.action(goal), &move}; isEntangled(state, influences, own))
                spans.emplace_back(move.sector, utmostOf(own));
    return spans;
}

} // namespace sw::solve
