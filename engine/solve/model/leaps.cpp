#include "solve/model/leaps.h"

namespace sw::solve {
namespace {

constexpr int kDirections = 16;
/// From a floor that moves, and whose height is therefore not known.
constexpr int kLongestUnknownLeap = 448;
constexpr int kLongestLeap = 1536;

/// Doom's player falls by t(t - 1)/2 - 1 before the t-th move through the air.
float ticsToFall(int drop) {
    return (1 + std::sqrt(9 + 8 * static_cast<float>(drop))) / 2;
}

int fallIn(float tics) {
    return tics < 2 ? 0 : static_cast<int>(std::min(tics * (tics - 1) / 2 - 1, float{kBoundless}));
}

/// Cells lie a little within the edges between which the player flies.
float gapOf(const Ability& ability, float distance) {
    return std::max(distance - (ability.isGenerous ? 2 * kCellSize : kCellSize), 0.0F);
}

int feetAt(const Ability& ability, float distance, float speed, int feet) {
    return feet - fallIn(gapOf(ability, distance) / speed - ability.hangTime);
}

/// A region as it may ever be.
struct Footing {
    Span span;
    int top = -kBoundless; ///< The highest that it may bear the player.
    bool moves = false;
    bool hurts = false;
};

Footing footingOf(const Survey& survey, const Region& region) {
    Footing footing;
    for (const Index sector : region.sectors)
        footing.span = footing.span.narrowedBy(survey.utmost[sector]);
    footing.top = footing.span.highFloor;
    for (const Index sector : region.ledges)
        footing.top = std::max(footing.top, survey.utmost[sector].highFloor);
    footing.moves = footing.top == kBoundless;
    if (!survey.ability.isGenerous && region.sectors.size() == 1)
        footing.hurts = survey.map.sector(region.sector).traits.damage > 0;
    return footing;
}

bool hasBearerNotIn(const Region& region, const Region& other, auto isWanted) {
    const auto isLacking = [&](Index sector) {
        return isWanted(sector) && std::ranges::count(other.sectors, sector) == 0 &&
               std::ranges::count(other.ledges, sector) == 0;
    };
    return std::ranges::any_of(region.sectors, isLacking) || std::ranges::any_of(region.ledges, isLacking);
}

/// Keeps the shortest to each region.
void keepLeap(const Way& leap, std::size_t first, std::vector<Way>& ways) {
    const auto known = std::find_if(ways.begin() + static_cast<std::ptrdiff_t>(first), ways.end(),
                                    [&](const Way& way) { return way.to == leap.to; });
    if (known == ways.end())
        ways.push_back(leap);
    else if (leap.passed.back().distance < known->passed.back().distance)
        *known = leap;
}

/// Follows one direction from where the leap takes off, and keeps each landing that a walk may not reach.
void castLeap(Survey& survey, Way& leap, Vec2 direction, const Footing& start, std::size_t first,
              std::vector<Way>& ways) {
    const Ability& ability = survey.ability;
    const Vec2 origin = leap.at.centre();
    const Region* last = &survey.terrain[leap.from];
    RegionId lastId = leap.from;
    Footing before = start;
    leap.passed.clear();
    for (int along = kCellSize; along <= (start.moves ? kLongestUnknownLeap : kLongestLeap); along += kCellSize) {
        const auto distance = static_cast<float>(along);
        const RegionId id = survey.terrain.regionAt(Cell::at(origin + direction * distance));
        // It must leave the ground at once, as a later edge has leaps of its own.
        if (id == kNone || (id == lastId && along == kCellSize))
            return;
        const int feet = feetAt(ability, distance, ability.speed, start.top);
        if (id == lastId) {
            if (feet < before.span.lowFloor)
                return;
            continue;
        }
        const Region& region = survey.terrain[id];
        const Footing footing = footingOf(survey, region);
        const bool meetsBarrel = !ability.isGenerous && !region.barrels.empty();
        if (meetsBarrel || !footing.span.hasHeadroom() || footing.span.lowFloor > feet + ability.climb)
            return;
        leap.passed.push_back({id, distance});
        const auto mayBeOutOfReach = [&](Index sector) {
            const Span span = survey.utmost[sector];
            return span.lowFloor <= feet + ability.climb && span.highFloor > before.span.lowFloor + doom::kMaxStep;
        };
        const bool isLanding = hasBearerNotIn(region, *last, mayBeOutOfReach) || (before.hurts && !footing.hurts);
        if (isLanding && leap.passed.size() > 1) {
            leap.to = id;
            leap.aim = origin + direction * distance;
            keepLeap(leap, first, ways);
        }
        if (footing.span.lowFloor >= feet)
            return;
        last = &region;
        lastId = id;
        before = footing;
    }
}

const std::array<Vec2, kDirections>& directions() {
    static const std::array<Vec2, kDirections> all = [] {
        std::array<Vec2, kDirections> made;
        for (int index = 0; index < kDirections; ++index)
            made[index] = heading(360.0F * static_cast<float>(index) / kDirections);
        return made;
    }();
    return all;
}

} // namespace

void addLeaps(Survey& survey, RegionId from, std::span<const Terrain::Neighbour> neighbours, std::vector<Way>& ways) {
    const Region& region = survey.terrain[from];
    const Footing start = footingOf(survey, region);
    if (region.sectors.size() + region.ledges.size() < 2 || !start.span.hasHeadroom())
        return;
    Mask edge = 0;
    for (const auto& [id, border] : neighbours) {
        const Region& beside = survey.terrain[id];
        const Span below = footingOf(survey, beside).span;
        const auto isAbove = [&](Index sector) { return survey.utmost[sector].highFloor > below.lowFloor; };
        if (below.hasHeadroom() && hasBearerNotIn(region, beside, isAbove))
            edge |= border;
    }
    if (edge == 0)
        return;
    const Mask takeOffs =
        Mask{1} << std::countr_zero(edge) | std::bit_floor(edge) | maskOf(middleCell(region.tile, edge));
    const std::size_t first = ways.size();
    Way leap{.kind = Way::Kind::Leap, .from = from};
    forEachCell(region.tile, takeOffs, [&](Cell cell) {
        leap.at = cell;
        for (const Vec2 direction : directions())
            castLeap(survey, leap, direction, start, first, ways);
    });
}

std::optional<float> speedFor(const Survey& survey, const Way& leap, int feet, Spans spans) {
    const Ability& ability = survey.ability;
    float speed = 1;
    for (const auto& [region, distance] : leap.passed) {
        const Span span = survey.terrain[region].span(spans);
        const int drop = feet + ability.climb - span.lowFloor;
        if (drop < 0 || !span.hasHeadroom())
            return std::nullopt;
        speed = std::max(speed, gapOf(ability, distance) / (ticsToFall(drop) + ability.hangTime));
        if (speed > ability.speed)
            return std::nullopt;
    }
    // The fastest leap is the flattest, so the slowest is the one that best gets under a ceiling.
    for (const auto& [region, distance] : leap.passed) {
        const int ceiling = survey.terrain[region].span(spans).ceiling;
        if (!ability.isGenerous && feetAt(ability, distance + kCellSize, speed, feet) + doom::kPlayerHeight > ceiling)
            return std::nullopt;
    }
    return speed;
}

int feetAfter(const Survey& survey, const Way& leap, int feet) {
    return feetAt(survey.ability, leap.passed.back().distance, survey.ability.speed, feet);
}

} // namespace sw::solve
