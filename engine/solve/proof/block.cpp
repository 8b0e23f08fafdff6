#include "solve/proof/block.h"

#include "solve/proof/walls.h"

#include <queue>

namespace sw::solve {
namespace {

using ObstacleKind = Obstacle::Kind;

constexpr std::size_t kLongestChain = 6;

/// An obstacle, and what would clear it.
struct Finding {
    Obstacle obstacle;
    std::vector<Goal> remedies;
};

class Inquiry {
public:
    Inquiry(Ways& ways, Machinery& machinery, const Reach& reach, Effort& effort)
        : ways_(ways), goals_(ways.goals()), map_(ways.survey().map), machinery_(machinery), reach_(reach),
          effort_(effort), state_(machinery.atRest()) {}

    /// `found` is told which of the goals it is about.
    Finding before(const Sought& sought, Goal& found);

private:
    Span footingIn(RegionId region) const;
    bool works(const Way& way) const;
    bool isLocked(const Way& way) const {
        return way.setsOff() && !goals_.action(way.goal).lock.opensWith(reach_.keys());
    }
    /// The ways to it, with the fewest that do not work. `seen` gets all that any way leads to.
    std::vector<const Way*> forceWayTo(const Sought& sought, std::vector<bool>& seen);
    Finding ofLock(Goal goal, Vec2 place) const;
    Finding ofWay(const Way& way);
    Finding ofHeights(const Way& way) const;
    Vec2 placeOf(Goal goal) const;

    Ways& ways_;
    const Goals& goals_;
    const world::Map& map_;
    Machinery& machinery_;
    const Reach& reach_;
    Effort& effort_;
    world::State state_;
};

Span Inquiry::footingIn(RegionId region) const {
    if (reach_.has(region))
        return reach_.footingIn(region);
    return ways_.terrain()[region].span([&](Index sector) { return reach_.spans()[sector]; });
}

bool Inquiry::works(const Way& way) const {
    return ways_.works(way, footingIn(way.from), [&](Index sector) { return reach_.spans()[sector]; });
}

std::vector<const Way*> Inquiry::forceWayTo(const Sought& sought, std::vector<bool>& seen) {
    struct Entry {
        int cost = 0;
        const Way* way = nullptr;

        bool operator<(const Entry& other) const { return cost > other.cost; }
    };
    std::priority_queue<Entry> queue;
    std::unordered_map<RegionId, const Way*> cameBy;
    const auto spans = [&](Index sector) { return reach_.spans()[sector]; };
    const auto leave = [&](RegionId region, int cost) {
        seen.resize(std::max(seen.size(), ways_.terrain().size()));
        seen[region] = true;
        for (const Way& way : ways_.from(region)) {
            // A door is more likely to be the meant way than a cliff is, and that more than a solid block.
            const bool moves = !way.moving.empty();
            const bool isSolid = way.beside != kNone && !ways_.terrain()[way.beside].span(spans).hasHeadroom();
            const int force = moves ? 20 : isSolid ? 300 : 200;
            if (way.kind != Way::Kind::Leap || works(way))
                queue.push({cost + 1 + (works(way) && !isLocked(way) ? 0 : force), &way});
        }
    };
    for (const RegionId region : reach_.regions())
        leave(region, 0);
    while (!queue.empty() && !effort_.isSpent()) {
        const auto [cost, way] = queue.top();
        queue.pop();
        if ((way->setsOff() && std::ranges::count(sought.goals, way->goal) > 0) ||
            (way->to != kNone && way->to == sought.region)) {
            std::vector<const Way*> path{way};
            while (!reach_.has(path.back()->from))
                path.push_back(cameBy.at(path.back()->from));
            std::ranges::reverse(path);
            return path;
        }
        if (way->to != kNone && !reach_.has(way->to) && cameBy.emplace(way->to, way).second)
            leave(way->to, cost);
    }
    return {};
}

Vec2 Inquiry::placeOf(Goal goal) const {
    if (goals_.thing(goal) != kNone)
        return world::toFloat(map_.thing(goals_.thing(goal)).place);
    world::Stretch along;
    if (goals_.line(goal) != kNone)
        along = map_.line(goals_.line(goal)).along;
    for (Index sector = 0; goal == goals_.exitFloor() && sector < map_.facts().capacity.sectors; ++sector)
        if (map_.sector(sector).traits.endsLevel)
            map_.forEachLineOf(sector, [&](const world::Line& line) {
                along = line.along;
                return false;
            });
    const Vec2 way = world::toFloat(along.way);
    return world::toFloat(along.from) + way * 0.5F + normalised({way.y, -way.x}) * kCellSize;
}

Finding Inquiry::ofLock(Goal goal, Vec2 place) const {
    Finding finding{{ObstacleKind::MissingKey, place, {goals_.line(goal)}}};
    const rules::Lock& lock = goals_.action(goal).lock;
    rules::KeySet all = reach_.keys();
    for (Goal key = 0; key < goals_.size(); ++key) {
        if ((goals_.key(key) & lock.keys() & ~reach_.keys()) != 0 && goals_.isLeft(state_, key)) {
            finding.remedies.push_back(key);
            all |= goals_.key(key);
        }
    }
    if (lock.opensWith(all))
        finding.obstacle.kind = ObstacleKind::KeyBeyond;
    else
        finding.remedies.clear();
    return finding;
}

Finding Inquiry::ofHeights(const Way& way) const {
    if (way.beside == kNone)
        return {{ObstacleKind::OutOfTouch, way.aim, {goals_.line(way.goal)}, {goals_.thing(way.goal)}}};
    const Region& region = ways_.terrain()[way.beside];
    const auto spans = [&](Index sector) { return reach_.spans()[sector]; };
    const Span from = footingIn(way.from);
    const Span to = region.span(spans);
    const bool isStep = to.hasHeadroom() && to.lowFloor - from.highFloor > ways_.survey().ability.climb;
    const Index sector = *std::ranges::max_element(
        region.sectors, {}, [&](Index each) { return isStep ? spans(each).lowFloor : -spans(each).ceiling; });
    Obstacle obstacle{.kind = isStep ? ObstacleKind::Step : ObstacleKind::Headroom,
                      .place = way.at.centre(),
                      .sector = {sector},
                      .amount = isStep ? to.lowFloor - from.highFloor
                                       : std::max(to.ceiling - std::max(from.lowFloor, to.lowFloor), 0)};
    const auto borders = [&](const world::Line& line) {
        return line.back != kNone && (line.front == sector || line.back == sector);
    };
    for (int reach = doom::kPlayerRadius; !obstacle.line && reach <= 2 * doom::kPlayerRadius; reach += kCellSize)
        for (const world::Line& line : linesNear(map_, obstacle.place, reach, borders))
            obstacle.line = {line.index};
    return {obstacle};
}

Finding Inquiry::ofWay(const Way& way) {
    if (works(way))
        return ofLock(way.goal, way.aim);
    Finding finding{{ObstacleKind::TriggerBeyond, way.at.centre()}};
    for (Goal goal = 0; goal < goals_.size(); ++goal) {
        if (reach_.setsOff(goal) || !goals_.action(goal).byPlayer.any() || !goals_.isLeft(state_, goal))
            continue;
        const std::vector<Move>& moves = machinery_.movesOf(goal);
        Index moved = kNone;
        const auto spans = [&](Index sector) {
            const auto move = std::ranges::find(moves, sector, &Move::sector);
            moved = move == moves.end() ? moved : sector;
            return move == moves.end() ? reach_.spans()[sector] : reach_.spans()[sector].widenedBy(move->span);
        };
        const Span here = footingIn(way.from).widenedBy(ways_.terrain()[way.from].span(spans));
        if (moves.empty() || !ways_.works(way, here, spans))
            continue;
        if (reach_.getsTo(goal))
            return ofLock(goal, placeOf(goal));
        finding.obstacle.sector = {moved};
        finding.remedies.push_back(goal);
    }
    return finding.remedies.empty() ? ofHeights(way) : finding;
}

Finding Inquiry::before(const Sought& sought, Goal& found) {
    std::vector<bool> seen;
    const std::vector<const Way*> path = forceWayTo(sought, seen);
    if (!path.empty()) {
        found = path.back()->setsOff() ? path.back()->goal : kNone;
        return ofWay(*path.front());
    }
    found = sought.goals.empty() ? kNone : sought.goals.front();
    const Vec2 place = found == kNone ? ways_.terrain()[sought.region].middle.centre() : placeOf(found);
    Obstacle obstacle = wallBefore(ways_, seen, place, effort_);
    if (found != kNone && (obstacle.kind == ObstacleKind::OutOfTouch || obstacle.kind == ObstacleKind::NoOpening)) {
        obstacle.line = {goals_.line(found)};
        obstacle.thing = {goals_.thing(found)};
    }
    return {obstacle};
}

bool isSameObstacle(const Obstacle& a, const Obstacle& b) {
    return a.kind == b.kind && (a.sector ? a.sector == b.sector : a.line == b.line);
}

} // namespace

Block blockOf(Ways& ways, Machinery& machinery, const Reach& reach, Effort& effort, Sought sought) {
    Inquiry inquiry(ways, machinery, reach, effort);
    const Goals& goals = ways.goals();
    const bool isForExit = sought.goals.empty() && sought.region == kNone;
    if (isForExit)
        sought.goals = goals.exits();
    if (isForExit && sought.goals.empty())
        return {.obstacles = {{ObstacleKind::NoExit}}};

    Block block;
    while (block.obstacles.size() < kLongestChain && !block.isCircular) {
        Goal found = kNone;
        Finding finding = inquiry.before(sought, found);
        // Now it is known which of the keys or triggers is the nearest.
        if (block.obstacles.empty())
            block.exit = isForExit ? LineId{goals.line(found)} : LineId();
        else if (block.obstacles.back().kind == ObstacleKind::KeyBeyond)
            block.obstacles.back().thing = {goals.thing(found)};
        else
            block.obstacles.back().line = {goals.line(found)};
        block.isCircular = std::ranges::any_of(
            block.obstacles, [&](const Obstacle& earlier) { return isSameObstacle(earlier, finding.obstacle); });
        if (finding.remedies.empty()) {
            block.obstacles.push_back(finding.obstacle);
            break;
        }
        if (finding.obstacle.kind == ObstacleKind::KeyBeyond)
            finding.obstacle.thing = {goals.thing(finding.remedies.front())};
        else
            finding.obstacle.line = {goals.line(finding.remedies.front())};
        if (!block.isCircular)
            block.obstacles.push_back(finding.obstacle);
        sought = {std::move(finding.remedies)};
    }
    return block;
}

} // namespace sw::solve
