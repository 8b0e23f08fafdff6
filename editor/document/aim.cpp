#include "document/aim.h"

#include "document/editing_camera.h"
#include "level/vectors.h"

namespace sw::editor {
namespace {

/// In map units.
constexpr float kAimStep = 4;
constexpr float kAimDistance = 160;
constexpr float kAimFarthest = 384;
constexpr float kAimNearest = 48;

/// Some way back from a target.
struct Stand {
    bsp::Viewpoint place;
    float distance = 0;
};

const Sector* sectorUnder(const SectorLevel& level, Vec2 place) {
    const Point at = Point::nearest(place.x, place.y);
    return at.onMap() ? level.sectors().find(level.sectorAt(at)) : nullptr;
}

/// Walks away from `target` in the direction `degrees`, until a wall or a ledge would hide it.
Stand backAway(const SectorLevel& level, Vec2 target, float degrees, float wanted) {
    const auto placeAt = [&](int step) { return target + heading(degrees) * (static_cast<float>(step) * kAimStep); };
    Stand stand;
    const Sector* first = sectorUnder(level, placeAt(1));
    for (int step = 1; first && static_cast<float>(step) * kAimStep <= wanted; ++step) {
        const Sector* sector = sectorUnder(level, placeAt(step));
        if (!sector || sector->ceiling <= std::max(sector->floor, first->floor) ||
            std::abs(sector->floor - first->floor) > 2 * doom::kEyeHeight)
            break;
        if (sector->ceiling - sector->floor > doom::kEyeHeight)
            stand = {{placeAt(step), normalDegrees(degrees + 180)}, static_cast<float>(step) * kAimStep};
    }
    return stand;
}

/// The first of the turns from `degrees` that has half of the room wanted, or else the one with most.
Stand bestStand(const SectorLevel& level, Vec2 target, float degrees, std::initializer_list<float> turns,
                float wanted = kAimDistance) {
    Stand best;
    for (const float turn : turns)
        if (best.distance < wanted / 2)
            best = std::ranges::max(best, backAway(level, target, degrees + turn, wanted), {}, &Stand::distance);
    return best;
}

Stand standBefore(const SectorLevel& level, HalfEdge side) {
    const Vec2 from = toVec2(level.segment(side).from);
    const Vec2 run = toVec2(level.segment(side).to) - from;
    const float inwards = std::atan2(run.y, run.x) * 180 / std::numbers::pi_v<float> - 90;
    const float wanted = std::clamp(length(run) * 0.75F, kAimDistance, kAimFarthest);
    return bestStand(level, from + run * 0.5F, inwards, {0, 30, -30, 60, -60}, wanted);
}

Stand standAtLine(const SectorLevel& level, HalfEdge side) {
    const Stand before = standBefore(level, side);
    if (before.distance >= kAimNearest || !level.sidedef(side.twin()))
        return before;
    return std::ranges::max(before, standBefore(level, side.twin()), {}, &Stand::distance);
}

Stand standAround(const SectorLevel& level, Point at, float degrees) {
    return bestStand(level, toVec2(at), degrees, {0, 45, -45, 90, -90, 135, -135, 180});
}

/// Across a room to one of its long walls. A door or a step is seen from outside.
Stand standAtSector(const SectorLevel& level, SectorId sector) {
    constexpr std::size_t kWallsTried = 6;
    std::vector<HalfEdge> walls(level.edgesOf(sector).begin(), level.edgesOf(sector).end());
    std::ranges::stable_sort(walls, std::greater(), [&](HalfEdge wall) { return level.segment(wall).length(); });
    walls.resize(std::min(walls.size(), kWallsTried));
    Stand best;
    for (const HalfEdge wall : walls)
        best = std::ranges::max(best, standAtLine(level, wall), {}, &Stand::distance);
    return best;
}

std::optional<bsp::Viewpoint> placeOf(const Stand& stand) {
    return stand.distance > 0 ? std::optional(stand.place) : std::nullopt;
}

} // namespace

std::optional<bsp::Viewpoint> viewpointOnto(const SectorLevel& level, HalfEdge side) {
    const Stand before = standBefore(level, side);
    return placeOf(before.distance > 0 ? before : standAtLine(level, side));
}

std::optional<bsp::Viewpoint> viewpointOnto(const SectorLevel& level, const Selection& selection) {
    if (selection.empty())
        return std::nullopt;
    const std::uint32_t first = selection.values().front();
    switch (selection.kind()) {
    case Element::Vertex: return placeOf(standAround(level, level.vertices()[{first}].at, 45));
    case Element::Line: return placeOf(standAtLine(level, {LineId{first}, !level.lines()[{first}].front}));
    case Element::Sector: return placeOf(standAtSector(level, {first}));
    case Element::Thing: break;
    }
    const Thing& thing = level.things()[{first}];
    return placeOf(standAround(level, thing.at, thing.angle));
}

} // namespace sw::editor
