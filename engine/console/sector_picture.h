// A sector level in play as the board shows it in three dimensions, with the memory that drawing it needs.
#pragma once

#include "console/fixed_clip_lists.h"
#include "console/play_area.h"
#include "pack/needs.h"
#include "pack/pack_map.h"
#include "render/renderer.h"
#include "world/state.h"

namespace sw::console {

/// It keeps nothing from one frame to the next.
class SectorPicture {
public:
    /// Covers `kPlayArea`. A level with pictures also gives the frame its pack's colours, among which only a few of the
    /// console's inks keep their places.
    void draw(const pack::PackMap& map, const world::State& state, const render::Camera& camera, Frame& frame);

private:
    void drawFlat(const pack::PackMap& map, const world::State& state, const render::Camera& camera, Frame& frame);
    void drawTextured(const pack::PackMap& map, const world::State& state, const render::Camera& camera, Frame& frame);
    void walk(const auto& scene, const render::Camera& camera, auto& sink, auto& observer);

    std::array<scene::Child, pack::kMaxTreeDepth> stack_;
    std::array<render::Range, kScreenWidth> openRows_;
    std::array<std::uint32_t, render::OpenColumns::wordsFor(kScreenWidth)> openWords_;
    FixedClipLists lists_;
};

static_assert(sizeof(SectorPicture) <= std::size_t{22} * 1024);

} // namespace sw::console
