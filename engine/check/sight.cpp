#include "check/sight.h"

#include "check/standing.h"
#include "level/dolls.h"
#include "level/links.h"
#include "level/relief.h"
#include "level/self_references.h"

#include <deque>
#include <limits>
#include <tuple>
#include <unordered_map>

namespace sw::check {
namespace {

/// Above the depth of any area that a walk from a start finds.
constexpr int kDepthOfStrayItems = std::numeric_limits<int>::max() / 2;

bool comesBack(const rules::Action& action) {
    using enum rules::Effect;
    const rules::Effect effect = action.effect;
    return effect == DoorCycle || effect == DoorReopen || effect == Lift || effect == PerpetualLift ||
           effect == ToggleLift || effect == Crusher;
}

} // namespace

Sight::Sight(const SectorLevel& level) : level_(level) {
    findMotions();
    findAreas();
    findTeleports();
    std::vector<std::size_t> starts;
    std::vector<std::size_t> items;
    const ThingId player = level.playerStart();
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        const bool isStart = type && type->isStart && !isDoll(thing, id, player);
        if (!isStart && !(type && type->isPickup))
            continue;
        if (const std::optional<std::size_t> area = areaAt(thing.at))
            (isStart ? starts : items).push_back(*area);
    }
    hasStart_ = !starts.empty();
    walkFrom(starts, 0);
    // An item is there to be had, be it by a leap, stairs that rise, a portal or a script.
    walkFrom(items, kDepthOfStrayItems);
    for (const Area& area : areas_) {
        if (!area.depth)
            continue;
        for (const HalfEdge edge : area.edges)
            if (Area& beyond = areas_[areaBeside(edge.twin())];
                !beyond.depth && openingAt(edge) > 0 && !level.sidedef(edge)->middle)
                beyond.openings.push_back(level.segment(edge));
    }
}

bool Sight::isInSight(HalfEdge edge) const {
    const Area& area = areas_[areaBeside(edge)];
    const Segment side = level_.segment(edge);
    const auto isInFront = [&](const Segment& opening) {
        return sideOf(side, opening.from) < 0 || sideOf(side, opening.to) < 0;
    };
    return !hasStart_ || area.depth || std::ranges::any_of(area.openings, isInFront);
}

bool Sight::mayBeGoneWhenSeen(HalfEdge edge) const {
    if (level_.sectorOf(edge.twin()) && motionOf(level_.sectorOf(edge)) == Motion::Stays)
        return true;
    const std::optional<int> own = areas_[areaBeside(edge)].depth;
    const std::optional<int> behind = areas_[areaBeside(edge.twin())].depth;
    return motionOf(level_.sectorOf(edge.twin())) == Motion::Stays && own && behind && *own > *behind;
}

void Sight::findMotions() {
    motions_.resize(level_.sectors().idLimit());
    const auto raise = [&](SectorId sector, Motion motion) {
        if (sector)
            motions_[sector.value] = std::max(motions_[sector.value], motion);
    };
    std::map<int, Motion> byTag;
    for (const int tag : level_.profile().bossTags)
        byTag[tag] = Motion::Stays;
    const auto note = [&](const rules::Action& action, SectorId behind) {
        const Motion motion = comesBack(action) ? Motion::Returns : Motion::Stays;
        if (action.movesSectors() && action.aim == rules::Aim::Behind)
            raise(behind, motion);
        else if ((action.movesSectors() || action.effect == rules::Effect::Unknown) && action.tag != 0)
            byTag[action.tag] = std::max(byTag[action.tag], motion);
    };
    for (const auto& [id, line] : level_.lines())
        note(actionOf(level_, line), level_.sectorOf({id, true}));
    for (const auto& [id, thing] : level_.things())
        note(actionOf(level_, thing), {});
    const bool scripted = hasScripts(level_);
    for (const auto& [id, sector] : level_.sectors()) {
        for (const int tag : tagsOf(sector.tag, sector.extras)) {
            if (const auto moved = byTag.find(tag); moved != byTag.end())
                raise(id, moved->second);
            else if (scripted && tag != 0)
                raise(id, Motion::Stays);
        }
        if (level_.profile().sectorTraits(sector.special).door == rules::TimedDoor::Opens)
            raise(id, Motion::Returns);
    }
    // A slope has some height at each of its edges, which is not worked out here.
    for (const auto& [sector, relief] : reliefOf(level_))
        if (relief.slopedFloor || relief.has3dFloor)
            raise(sector, Motion::Returns);
}

void Sight::findAreas() {
    Faces faces(level_.index());
    std::unordered_map<Face, std::size_t> areaOfFace{{nullptr, 0}};
    areas_.emplace_back();
    areaOfEdge_.resize(std::size_t{2} * level_.lines().idLimit());
    for (const auto& entry : level_.lines()) {
        for (const HalfEdge edge : bothSidesOf(entry.first)) {
            const Segment segment = level_.segment(edge);
            if (segment.from == segment.to || !level_.sectorOf(edge))
                continue;
            const auto [area, isNew] = areaOfFace.try_emplace(faces.faceOf({edge, segment}), areas_.size());
            if (isNew)
                areas_.emplace_back();
            areas_[area->second].edges.push_back(edge);
            areaOfEdge_[2 * edge.line.value + (edge.back ? 1 : 0)] = area->second;
        }
    }
}

std::optional<std::size_t> Sight::areaAt(Point place) const {
    const std::optional<Edge> edge = edgeHolding(level_, place);
    return edge && level_.sectorOf(edge->id) ? std::optional(areaBeside(edge->id)) : std::nullopt;
}

/// Too narrow for the player, between two walls. Such tubes carry sound to closets.
bool Sight::isSlit(LineId line) const {
    const Segment segment = level_.segment(line);
    const auto endsAtWall = [&](Point end) {
        return std::ranges::any_of(fanAt(level_.index(), end), [&](const Edge& edge) {
            return !level_.sectorOf(edge.id) || !level_.sectorOf(edge.id.twin());
        });
    };
    return segment.length() < 2 * doom::kPlayerRadius && endsAtWall(segment.from) && endsAtWall(segment.to);
}

int Sight::openingAt(HalfEdge edge) const {
    const Sector* own = level_.sectors().find(level_.sectorOf(edge));
    const Sector* other = level_.sectors().find(level_.sectorOf(edge.twin()));
    if (!own || !other || isSlit(edge.line))
        return 0;
    return std::min(own->ceiling, other->ceiling) - std::max(own->floor, other->floor);
}

bool Sight::canWalkAcross(HalfEdge edge) const {
    if (isWall(level_.lines()[edge.line]))
        return false;
    const SectorId from = level_.sectorOf(edge);
    const SectorId into = level_.sectorOf(edge.twin());
    if (motionOf(from) != Motion::Still || motionOf(into) != Motion::Still)
        return !isSlit(edge.line);
    const int step = level_.sectors()[into].floor - level_.sectors()[from].floor;
    return step <= doom::kMaxStep && openingAt(edge) >= doom::kPlayerHeight;
}

void Sight::findTeleports() {
    const Links links(level_);
    std::map<std::tuple<rules::Aim, int, int>, std::size_t> byTarget;
    for (const auto& [id, line] : level_.lines()) {
        const rules::Action action = actionOf(level_, line);
        const bool toLine = action.effect == rules::Effect::LineTeleport;
        if ((!toLine && action.effect != rules::Effect::Teleport) || !action.byPlayer.any())
            continue;
        const auto [target, isNew] = byTarget.try_emplace({action.aim, action.tag, action.within}, arrivals_.size());
        teleports_[id] = target->second;
        if (!isNew)
            continue;
        std::vector<std::size_t>& areas = arrivals_.emplace_back();
        if (toLine) {
            for (const LineId far : links.tagged({TagRef::Kind::Line, action.tag}).lines)
                areas.push_back(areaBeside({far}));
            continue;
        }
        for (const ThingId destination : links.destinationsOf(action))
            if (const std::optional<std::size_t> area = areaAt(level_.things()[destination].at))
                areas.push_back(*area);
    }
}

void Sight::walkFrom(const std::vector<std::size_t>& areas, int depth) {
    // The shallowest are at the front, so an area has its least depth when it is first taken.
    std::deque<std::pair<std::size_t, int>> pending;
    for (const std::size_t area : areas)
        pending.emplace_back(area, depth);
    while (!pending.empty()) {
        const auto [index, reached] = pending.front();
        pending.pop_front();
        if (areas_[index].depth)
            continue;
        areas_[index].depth = reached;
        for (const HalfEdge edge : areas_[index].edges) {
            if (const auto teleport = teleports_.find(edge.line); teleport != teleports_.end())
                for (const std::size_t arrival : std::exchange(arrivals_[teleport->second], {}))
                    pending.emplace_front(arrival, reached);
            const std::size_t beyond = areaBeside(edge.twin());
            if (areas_[beyond].depth || !canWalkAcross(edge))
                continue;
            const bool isStill = motionOf(level_.sectorOf(edge)) == Motion::Still &&
                                 motionOf(level_.sectorOf(edge.twin())) == Motion::Still;
            if (isStill)
                pending.emplace_front(beyond, reached);
            else
                pending.emplace_back(beyond, reached + 1);
        }
    }
}

} // namespace sw::check
