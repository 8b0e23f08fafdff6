#include "pack/needs.h"

#include "common/maze_scratch.h"
#include "pack/meanings.h"
#include "pack/version1.h"
#include "world/state.h"

#include <algorithm>

namespace sw::pack {
namespace {

std::uint32_t scratchFor(int width, int height) {
    return static_cast<std::uint32_t>(gameScratchSize(width, height) * sizeof(std::uint16_t));
}

Misfit misfitOf(LevelView level, std::uint32_t state) {
    if (level.section<Tree>()[0].depth > kMaxTreeDepth)
        return Misfit::TreeTooDeep;
    if (state > kStateRam)
        return Misfit::TooManySectors;
    return level.section<Start>().size() == 0 ? Misfit::NoStart : Misfit::None;
}

} // namespace

Needs needsOf(LevelView level) {
    if (level.kind() == LevelKind::Maze) {
        const MazeSize size = level.section<MazeSize>()[0];
        const std::uint32_t scratch = scratchFor(size.width, size.height);
        return {scratch + kMazeGameRam,
                std::max(size.width, size.height) > kMaxMazeSide ? Misfit::MazeTooLarge : Misfit::None, scratch,
                scratchFor(kMaxMazeSide, kMaxMazeSide)};
    }
    const world::Capacity capacity = isOfVersion1(level) ? Version1::capacityOf(level) : factsOf(level).capacity;
    const auto state = static_cast<std::uint32_t>(world::State::sizeFor(capacity));
    constexpr std::uint32_t kEntry = sizeof(scene::Child);
    const std::uint32_t stack = level.section<Tree>()[0].depth * kEntry;
    return {kLevelRam - kStateRam + state - kMaxTreeDepth * kEntry + stack, misfitOf(level, state), state, kStateRam};
}

} // namespace sw::pack
