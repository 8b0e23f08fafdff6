#include "pack/needs.h"

#include "common/maze_scratch.h"
#include "pack/pack_map.h"
#include "world/state.h"

#include <algorithm>

namespace sw::pack {

Needs needsOf(LevelView level) {
    if (level.kind() == LevelKind::Maze) {
        const MazeSize size = level.section<MazeSize>()[0];
        const std::size_t scratch = gameScratchSize(size.width, size.height) * sizeof(std::uint16_t);
        return {static_cast<std::uint32_t>(scratch + kMazeGameRam),
                std::max(size.width, size.height) > kMaxMazeSide ? Misfit::MazeTooLarge : Misfit::None};
    }
    const PackMap map(level, kStateRam);
    const PackScene& scene = map.scene();
    constexpr std::uint32_t kEntry = sizeof(scene::Child);
    const auto state = static_cast<std::uint32_t>(world::State::sizeFor(map.facts().capacity));
    const std::uint32_t ram = kLevelRam - kStateRam + state - kMaxTreeDepth * kEntry + scene.depth() * kEntry;
    if (scene.depth() > kMaxTreeDepth)
        return {ram, Misfit::TreeTooDeep};
    if (state > kStateRam)
        return {ram, Misfit::TooManySectors};
    return {ram, scene.start() ? Misfit::None : Misfit::NoStart};
}

} // namespace sw::pack
