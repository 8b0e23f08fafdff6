#include "console/needs.h"

#include "console/maze_game.h"
#include "pack/pack_scene.h"

namespace sw::console {

Needs needsOf(pack::LevelView level) {
    if (level.kind() == pack::LevelKind::Maze) {
        const pack::MazeSize size = level.section<pack::MazeSize>()[0];
        const std::size_t scratch = pacman::Pacman::scratchSize(size.width, size.height) * sizeof(std::uint16_t);
        // The rest is rounded up, so that the figure is the same on every machine.
        constexpr std::size_t kGameRam = 1024;
        static_assert(sizeof(MazeGame) <= 2 * pacman::Pacman::scratchSize(kMaxMazeSide, kMaxMazeSide) + kGameRam);
        return {static_cast<std::uint32_t>(scratch + kGameRam),
                std::max(size.width, size.height) > kMaxMazeSide ? Obstacle::MazeTooLarge : Obstacle::None};
    }
    const pack::PackScene scene(level);
    constexpr std::uint32_t kEntry = sizeof(scene::Child);
    const std::uint32_t ram = kLevelRam - kMaxTreeDepth * kEntry + scene.depth() * kEntry;
    if (scene.depth() > kMaxTreeDepth)
        return {ram, Obstacle::TreeTooDeep};
    return {ram, scene.start() ? Obstacle::None : Obstacle::NoStart};
}

} // namespace sw::console
