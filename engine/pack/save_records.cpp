#include "pack/save_records.h"

#include "pack/arcade_record.h"
#include "pack/checksum.h"

#include <algorithm>
#include <bit>

namespace sw::pack {
namespace {

struct StoredMazeHead {
    std::uint8_t columns, rows, lives, playerSpeed, lockstep, ghostCount;
    std::uint16_t reserved;
    std::array<GhostRules, kMaxGhosts> ghosts;
};
constexpr std::size_t kMazeHeadWords = 6;
using MazeHeadWords = std::array<std::uint32_t, kMazeHeadWords>;
/// They follow the cells, where older firmware does not look.
constexpr std::size_t kArcadeWords = sizeof(ArcadeRecord) / sizeof(std::uint32_t);
using ArcadeWords = std::array<std::uint32_t, kArcadeWords>;
using MazeWords = std::array<std::uint32_t, kMazeHeadWords + kMaxMazeSide * kMaxMazeSide / 8 + kArcadeWords>;

MazeHeadWords headOf(const SavedMaze& maze) {
    const MazeRules& rules = maze.rules;
    StoredMazeHead head{static_cast<std::uint8_t>(maze.columns),
                        static_cast<std::uint8_t>(maze.rows),
                        rules.lives,
                        rules.playerSpeed,
                        static_cast<std::uint8_t>(rules.lockstep),
                        rules.ghostCount,
                        0,
                        MazeRules{}.ghosts};
    std::copy_n(rules.ghosts.begin(), rules.ghostCount, head.ghosts.begin());
    return std::bit_cast<MazeHeadWords>(head);
}

/// Calls `visit` with each word of the maze's record.
void forEachWord(const SavedMaze& maze, auto visit) {
    for (const std::uint32_t word : headOf(maze))
        visit(word);
    const int count = maze.columns * maze.rows;
    for (int first = 0; first < count; first += 8) {
        std::uint32_t word = 0;
        for (int index = first; index < std::min(first + 8, count); ++index)
            word |= static_cast<std::uint32_t>(maze.cells[index]) << 4 * (index - first);
        visit(word);
    }
    if (hasArcadeSettings(maze.rules))
        for (const std::uint32_t word : std::bit_cast<ArcadeWords>(ArcadeRecord::of(maze.rules)))
            visit(word);
}

} // namespace

std::uint32_t scoreKey(const SavedMaze& maze) {
    Checksum sum;
    forEachWord(maze, [&](std::uint32_t word) { sum.addWord(word); });
    return sum.value();
}

bool hasMaze(const SaveLog& log, int slot) {
    return log.size(kFirstMazeId + slot) > 0;
}

bool loadMaze(const SaveLog& log, int slot, SavedMaze& maze) {
    MazeWords words{};
    const std::size_t size = log.read(kFirstMazeId + slot, words).size();
    MazeHeadWords headWords;
    std::copy_n(words.begin(), kMazeHeadWords, headWords.begin());
    const auto head = std::bit_cast<StoredMazeHead>(headWords);
    const std::size_t count = std::size_t{head.columns} * head.rows;
    const std::size_t cellsEnd = kMazeHeadWords + (count + 7) / 8;
    if (std::min(head.columns, head.rows) < kMinMazeSize || std::max(head.columns, head.rows) > kMaxMazeSide ||
        size < cellsEnd)
        return false;

    MazeRules rules{head.lives, head.playerSpeed, head.lockstep != 0, head.ghostCount, head.ghosts};
    if (size >= cellsEnd + kArcadeWords) {
        ArcadeWords arcadeWords;
        std::copy_n(&words[cellsEnd], kArcadeWords, arcadeWords.begin());
        rules = std::bit_cast<ArcadeRecord>(arcadeWords).addedTo(rules);
    }
    if (!rules.valid())
        return false;

    const auto kindAt = [&](std::size_t index) { return words[kMazeHeadWords + index / 8] >> 4 * (index % 8) & 15; };
    for (std::size_t index = 0; index < count; ++index)
        if (kindAt(index) >= kCellKinds)
            return false;
    for (std::size_t index = 0; index < count; ++index)
        maze.cells[index] = static_cast<Cell>(kindAt(index));
    maze.columns = head.columns;
    maze.rows = head.rows;
    maze.rules = rules;
    maze.rules.ghosts = MazeRules{}.ghosts;
    std::copy_n(rules.ghosts.begin(), rules.ghostCount, maze.rules.ghosts.begin());
    return true;
}

bool saveMaze(SaveLog& log, int slot, const SavedMaze& maze) {
    MazeWords words;
    std::size_t count = 0;
    forEachWord(maze, [&](std::uint32_t word) { words[count++] = word; });
    return log.write(kFirstMazeId + slot, std::span(words).first(count));
}

bool deleteMaze(SaveLog& log, int slot) {
    return log.write(kFirstMazeId + slot, {});
}

} // namespace sw::pack
