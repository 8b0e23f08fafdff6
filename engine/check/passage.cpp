#include "check/passage.h"

#include "check/standing.h"
#include "level/links.h"
#include "level/relief.h"
#include "level/sort_unique.h"

#include <fmt/core.h>

#include <set>

namespace sw::check {
namespace {

constexpr int kPlayerWidth = 2 * doom::kPlayerRadius;

/// Stairs and the donut move more sectors than those with their tag.
bool spreads(const rules::Action& action) {
    return action.effect == rules::Effect::Stairs || action.effect == rules::Effect::Donut || action.mayDoAnything();
}

} // namespace

std::string Obstacle::text() const {
    switch (kind) {
    case Kind::Gap: return fmt::format("a gap {} wide (the player needs {})", size, kPlayerWidth + 1);
    case Kind::Step: return fmt::format("a step of {} (the player climbs {})", size, doom::kMaxStep);
    case Kind::Headroom: return fmt::format("headroom of {} (the player needs {})", size, doom::kPlayerHeight);
    case Kind::Impassable: return "an impassable line";
    default: return "a wall";
    }
}

Passage::Passage(const SectorLevel& level) : level_(level), moves_(level.sectors().idLimit()) {
    const Links links(level);
    std::set<int> tags(level.profile().bossTags.begin(), level.profile().bossTags.end());
    std::set<int> stairTags;
    const auto note = [&](const rules::Action& action, SectorId behind) {
        if (!action.movesSectors() && !action.mayDoAnything())
            return;
        if (behind && action.tag == 0 && (action.aim == rules::Aim::Behind || action.mayDoAnything()))
            moves_[behind.value] = true;
        (spreads(action) ? stairTags : tags).insert(action.tag);
    };
    for (const auto& [id, line] : level.lines())
        note(actionOf(level, line), level.sectorOf({id, true}));
    for (const auto& [id, thing] : level.things())
        note(actionOf(level, thing), {});
    for (const int tag : tags)
        for (const SectorId sector : links.tagged({TagRef::Kind::Sector, tag}).sectors)
            moves_[sector.value] = true;
    for (const auto& [id, sector] : level.sectors())
        if (level.profile().sectorTraits(sector.special).door == rules::TimedDoor::Opens)
            moves_[id.value] = true;
    // A slope has some height at each of its edges, which is not worked out here.
    for (const auto& [sector, relief] : reliefOf(level))
        moves_[sector.value] = true;
    std::vector<SectorId> firstSteps;
    for (const int tag : stairTags)
        std::ranges::copy(links.tagged({TagRef::Kind::Sector, tag}).sectors, std::back_inserter(firstSteps));
    spreadAlongStairs(std::move(firstSteps));
}

void Passage::spreadAlongStairs(std::vector<SectorId> steps) {
    std::set<SectorId> seen(steps.begin(), steps.end());
    const std::size_t tagged = steps.size();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const SectorId step = steps[index];
        moves_[step.value] = true;
        for (const HalfEdge edge : level_.edgesOf(step)) {
            const SectorId next = level_.sectorOf(edge.twin());
            if (!next)
                continue;
            if (index < tagged) // The ring of a donut.
                moves_[next.value] = true;
            if (!edge.back && level_.sectors()[next].floorMaterial == level_.sectors()[step].floorMaterial &&
                seen.insert(next).second)
                steps.push_back(next);
        }
    }
}

Obstacle Passage::across(HalfEdge edge) const {
    const SectorId from = level_.sectorOf(edge);
    const SectorId into = level_.sectorOf(edge.twin());
    if (!from || !into)
        return {Obstacle::Kind::Wall};
    if (isWall(level_.lines()[edge.line]))
        return {Obstacle::Kind::Impassable};
    if (moves(from) || moves(into))
        return {};
    const Sector& here = level_.sectors()[from];
    const Sector& there = level_.sectors()[into];
    if (const int room = std::min(here.ceiling, there.ceiling) - std::max(here.floor, there.floor);
        room < doom::kPlayerHeight)
        return {Obstacle::Kind::Headroom, std::max(room, 0)};
    if (const int step = there.floor - here.floor; step > doom::kMaxStep + level_.profile().jump)
        return {Obstacle::Kind::Step, step};
    return {};
}

bool Passage::stops(const SegmentIndex::Entry& line, Point from) const {
    const int side = sideOf(line.segment, from);
    const HalfEdge front{{line.key}};
    return side == 0 ? across(front) && across(front.twin())
                     : static_cast<bool>(across(side > 0 ? front.twin() : front));
}

/// A round player is cut off exactly by those gaps whose circle holds no other obstacle, and they are few.
bool Passage::isBottleneck(const Segment& gap) const {
    constexpr double kRounding = 0.01;
    const Point middle = gap.box().centre();
    const double radius = gap.length() / 2 - kRounding;
    bool clear = true;
    level_.index().search(
        [&](const Box& box) { return clear && box.overlaps(Box::around(middle, static_cast<Coord>(radius * kUnit))); },
        [&](const SegmentIndex::Entry& line) {
            clear = distance(middle, nearestOn(line.segment, middle)) >= radius || !stops(line, middle);
        });
    return clear && level_.sectorAt(middle);
}

std::vector<Segment> Passage::narrowGaps() const {
    std::vector<Point> corners;
    for (const auto& entry : level_.lines())
        if (across({entry.first, false}) || across({entry.first, true}))
            corners.insert(corners.end(), {level_.segment(entry.first).from, level_.segment(entry.first).to});
    sortUnique(corners);

    std::vector<Segment> gaps;
    std::vector<SegmentIndex::Entry> own;
    for (const Point corner : corners) {
        own.clear();
        level_.index().overlapping(Box::around(corner), [&](const SegmentIndex::Entry& line) {
            if (line.segment.from == corner || line.segment.to == corner)
                own.push_back(line);
        });
        level_.index().overlapping(Box::around(corner, kPlayerWidth * kUnit), [&](const SegmentIndex::Entry& line) {
            const Segment gap{corner, nearestOn(line.segment, corner)};
            const Point middle = gap.box().centre();
            const auto stopsMiddle = [&](const SegmentIndex::Entry& one) { return stops(one, middle); };
            if (gap.length() >= 1 && gap.length() <= kPlayerWidth && stopsMiddle(line) &&
                std::ranges::any_of(own, stopsMiddle) && isBottleneck(gap))
                gaps.push_back(Segment{gap.from.rounded(), gap.to.rounded()}.sorted());
        });
    }
    sortUnique(gaps);
    return gaps;
}

} // namespace sw::check
