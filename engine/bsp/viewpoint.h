// Where to stand in a level that does not say, and how high the eye is there.
#pragma once

#include "common/doom.h"
#include "common/scene_walk.h"

#include <cmath>
#include <numbers>
#include <optional>

namespace sw::bsp {

struct Viewpoint {
    Vec2 position;
    float angle = 0; ///< Degrees anticlockwise from east.
};

/// Of a player who stands there. The void counts as a floor at height 0.
template <scene::Source Source>
float eyeHeightAt(const Source& source, Vec2 position) {
    const std::uint32_t sector = scene::sectorAt(source, position);
    const float floor = sector == scene::kNone ? 0.0F : source.sector(sector).floor;
    return floor + doom::kEyeHeight;
}

/// Near the start of the longest wall that has room in front of it, and looking aslant across that room, so that a
/// corner shows its depth. Nothing in a level without such a wall.
template <scene::Source Source>
std::optional<Viewpoint> viewpointInside(const Source& source, std::span<scene::Child> stack) {
    std::optional<Viewpoint> best;
    std::pair<bool, float> bestScore{false, 0};
    const auto consider = [&](scene::Seg seg) {
        const scene::Line line = source.line(seg.line);
        const std::uint32_t index = scene::sectorOn(line, seg.back);
        const scene::Sector sector = source.sector(index);
        const Vec2 run = line.to - line.from;
        const std::pair score{sector.ceiling - sector.floor >= doom::kPlayerHeight, length(run)};
        if (score <= bestScore)
            return;
        const Vec2 along = run * ((seg.back ? -1.0F : 1.0F) / length(run));
        const Vec2 inwards{along.y, -along.x};
        const Vec2 way = along + inwards * 0.7F;
        const float middle = length(run) / 2;
        for (const auto& [offset, gap] : {std::pair(std::min(32.0F, middle), 32.0F), {middle, 8.0F}, {middle, 0.5F}}) {
            const Vec2 place = (seg.back ? line.to : line.from) + along * offset + inwards * gap;
            if (scene::sectorAt(source, place) == index) {
                best = {place, std::atan2(way.y, way.x) * 180 / std::numbers::pi_v<float>};
                bestScore = score;
                return;
            }
        }
    };
    scene::walk(
        source, {}, stack, [](scene::Bounds) { return true; },
        [&](std::uint32_t leaf) {
            const scene::Subsector subsector = source.subsector(leaf);
            for (std::uint32_t offset = 0; offset < subsector.segCount; ++offset)
                consider(source.seg(subsector.firstSeg + offset));
            return true;
        });
    return best;
}

} // namespace sw::bsp
