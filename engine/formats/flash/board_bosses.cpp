#include "formats/flash/board_bosses.h"

#include "formats/flash/board_play.h"
#include "level/links.h"
#include "pack/play_records.h"
#include "playtest/level_things.h"

#include <limits>
#include <set>

namespace sw::formats {
namespace {

world::Vector middleOf(const world::Stretch& line) {
    return line.from + times(line.way, world::kOne / 2);
}

/// By sector. It has none where that cannot be told.
std::vector<bool> sectorsInReach(const PlayedLevel& played) {
    std::vector<bool> reached(played.moves.size());
    const auto territory = solve::Territory::of(played.map, kBoardSkill, leewayOnBoard(played.level()), {}, {});
    if (!territory)
        return reached;
    // The territory has leaps that no one makes with a finger, and a boss beyond one would never be met.
    constexpr float kLongestLeap = 160;
    const solve::Reach& reach = territory->reach();
    solve::Ways& ways = territory->ways();
    const auto spans = [&](world::Index sector) { return reach.spans()[sector]; };
    std::set<solve::RegionId> seen{reach.regions().front()};
    for (std::vector pending{reach.regions().front()}; !pending.empty();) {
        const solve::RegionId region = pending.back();
        pending.pop_back();
        reached[ways.terrain()[region].sector] = true;
        // The territory may have come on to a ledge here by such a leap. Only a low one is taken for stairs.
        const solve::Span floor = ways.terrain()[region].span(spans);
        const solve::Span ledge = reach.footingIn(region);
        const solve::Span here = ledge.highFloor - floor.highFloor <= 2 * doom::kMaxStep ? ledge : floor;
        for (const solve::Way& way : ways.from(region)) {
            if (!reach.has(way.to) || seen.contains(way.to) || !ways.works(way, here, spans))
                continue;
            const float length =
                solve::distance(ways.terrain()[region].middle.centre(), ways.terrain()[way.to].middle.centre());
            if (way.kind == solve::Way::Kind::Leap && length > kLongestLeap)
                continue;
            seen.insert(way.to);
            pending.push_back(way.to);
        }
    }
    return reached;
}

/// Where a monster that waits in a closet teleports to, if it does.
std::optional<world::Vector> arrivalFromCloset(const PlayedLevel& played, world::Index closet, std::vector<bool> seen) {
    const playtest::LevelMap& map = played.map;
    const auto canWalk = [&](world::Index from, world::Index to) {
        const world::Heights near = map.heights(from);
        const world::Heights far = map.heights(to);
        return played.moves[from] || played.moves[to] || solve::canStep(solve::Span::of(near), solve::Span::of(far));
    };
    const Links links(played.level());
    std::optional<world::Vector> arrival;
    for (std::vector pending{closet}; !pending.empty() && !arrival;) {
        const world::Index sector = pending.back();
        pending.pop_back();
        if (seen[sector])
            continue;
        seen[sector] = true;
        map.forEachLineOf(sector, [&](const world::Line& line) {
            if (line.back != world::kNone && !line.blocksPlayers && canWalk(sector, line.sectorBeyond(sector)))
                pending.push_back(line.sectorBeyond(sector));
            const rules::Action action =
                line.trigger == world::kNone ? rules::Action() : map.trigger(line.trigger).action;
            if (action.played() == rules::Effect::Teleport) {
                if (const auto things = links.destinationsOf(action); !things.empty())
                    arrival = map.thing(things.front().value).place;
            } else if (action.played() == rules::Effect::LineTeleport) {
                if (const auto& lines = links.tagged({TagRef::Kind::Line, action.tag}).lines; !lines.empty()) {
                    const world::Stretch along = map.line(lines.front().value).along;
                    arrival =
                        middleOf(along) + world::towards(world::angleOf(along.way) + world::kQuarterTurn, world::kOne);
                }
            }
            return !arrival;
        });
    }
    return arrival;
}

world::Vector nearestInReach(const PlayedLevel& played, const std::vector<bool>& reached, world::Vector place) {
    world::Vector nearest = place;
    float least = std::numeric_limits<float>::max();
    for (const auto& [id, record] : played.level().lines()) {
        const world::Line line = played.map.line(id.value);
        if (!reached[line.front] && (line.back == world::kNone || !reached[line.back]))
            continue;
        const world::Vector middle = middleOf(line.along);
        if (const float distance = length(world::toFloat(middle) - world::toFloat(place)); distance < least) {
            least = distance;
            nearest = middle;
        }
    }
    return nearest;
}

} // namespace

std::vector<world::Vector> bossPlacesOf(const PlayedLevel& played) {
    std::vector<world::Vector> places;
    for (const auto& [boss, record] : played.level().things()) {
        if (places.size() < pack::Boss::kMost && played.isPacked(boss.value) &&
            playtest::isBoss(played.level(), record, played.name)) {
            places.push_back(played.map.thing(boss.value).place);
        }
    }
    if (places.empty())
        return places;
    const std::vector<bool> reached = sectorsInReach(played);
    for (world::Vector& place : places) {
        // One that waits in a closet is met where it would teleport to. Any other is met from as near as can be.
        if (!reached[played.map.sectorAt(place)])
            place = arrivalFromCloset(played, played.map.sectorAt(place), reached).value_or(place);
        if (!reached[played.map.sectorAt(place)])
            place = nearestInReach(played, reached, place);
    }
    return places;
}

} // namespace sw::formats
