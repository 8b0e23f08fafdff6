// A walk through a sector level on the board, with all the memory that it needs.
#pragma once

#include "console/play_area.h"
#include "pack/needs.h"
#include "pack/pack_scene.h"
#include "render/renderer.h"
#include "world/play.h"

namespace sw::console {

class SectorGame {
public:
    /// `level` has no obstacle. The walk starts at `from` if that is inside the level.
    SectorGame(pack::LevelView level, const std::optional<world::Walker>& from) noexcept;

    const world::Walker& walker() const { return walker_; }
    bool exited() const { return progress_.exited; }
    int seconds() const { return static_cast<int>(milliseconds_ / 1000); }

    /// Walking into a door or a switch uses it too, for a player who has no finger to spare.
    void advance(Stick stick, bool use, int milliseconds);
    /// Covers `kPlayArea`.
    void draw(Frame& frame);

private:
    static constexpr std::size_t kVisplanes = 18;

    pack::PackScene scene_;
    world::Progress progress_;
    world::Walker walker_;
    std::uint32_t milliseconds_ = 0;
    bool blocked_ = false;

    std::array<scene::Child, pack::kMaxTreeDepth> stack_;
    std::array<render::Range, kScreenWidth> openRows_;
    std::array<std::uint32_t, render::OpenColumns::wordsFor(kScreenWidth)> openWords_;
    std::array<render::Visplane, kVisplanes> visplanes_;
    std::array<render::Range, kVisplanes * kScreenWidth> visplaneRows_;
};

static_assert(sizeof(SectorGame) <= pack::kLevelRam);

} // namespace sw::console
