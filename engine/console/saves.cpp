#include "console/saves.h"

#include "pack/checksum.h"

namespace sw::console {
namespace {

constexpr int kSettingsId = 0;
constexpr int kScoresId = 1;
constexpr int kFirstMazeId = 8;

struct StoredSettings {
    std::uint8_t control, zone, axes, calibrated;
    std::int16_t firstX, firstY, secondX, secondY;
};
using SettingsWords = std::array<std::uint32_t, 3>;

struct StoredMazeHead {
    std::uint8_t columns, rows, lives, playerSpeed, lockstep, ghostCount;
    std::uint16_t reserved;
    std::array<GhostRules, kMaxGhosts> ghosts;
};
constexpr std::size_t kMazeHeadWords = 6;
using MazeHeadWords = std::array<std::uint32_t, kMazeHeadWords>;
using MazeWords = std::array<std::uint32_t, kMazeHeadWords + kMaxMazeSide * kMaxMazeSide / 8>;
using ScoreWords = std::array<std::uint32_t, 2 * Saves::kMaxScores>;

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
}

std::uint32_t scoreKey(const SavedMaze& maze) {
    pack::Checksum sum;
    forEachWord(maze, [&](std::uint32_t word) { sum.addWord(word); });
    return sum.value();
}

} // namespace

Settings Saves::settings() const {
    SettingsWords words{};
    if (log_.read(kSettingsId, words).size() < words.size())
        return {};
    const auto stored = std::bit_cast<StoredSettings>(words);
    const Calibration calibration{{stored.firstX, stored.firstY}, {stored.secondX, stored.secondY}};
    return {stored.control == 1 ? Control::Tilt : Control::Touch,
            std::clamp<int>(stored.zone, kMinZone, kMaxZone),
            (stored.axes & 1) != 0,
            (stored.axes & 2) != 0,
            (stored.axes & 4) != 0,
            stored.calibrated != 0 && calibration.plausible() ? std::optional(calibration) : std::nullopt};
}

bool Saves::save(const Settings& settings) {
    const Calibration calibration = settings.calibration.value_or(Calibration{});
    const StoredSettings stored{static_cast<std::uint8_t>(settings.control),
                                static_cast<std::uint8_t>(settings.zone),
                                static_cast<std::uint8_t>(int{settings.swapAxes} | int{settings.flipAcross} << 1 |
                                                          int{settings.flipAlong} << 2),
                                static_cast<std::uint8_t>(settings.calibration.has_value()),
                                static_cast<std::int16_t>(calibration.first.x),
                                static_cast<std::int16_t>(calibration.first.y),
                                static_cast<std::int16_t>(calibration.second.x),
                                static_cast<std::int16_t>(calibration.second.y)};
    return log_.write(kSettingsId, std::bit_cast<SettingsWords>(stored));
}

int Saves::highScore(const SavedMaze& maze) const {
    ScoreWords room;
    const std::span<const std::uint32_t> words = log_.read(kScoresId, room);
    const std::uint32_t key = scoreKey(maze);
    for (std::size_t index = 0; index + 1 < words.size(); index += 2)
        if (words[index] == key)
            return std::max(static_cast<int>(words[index + 1]), 0);
    return 0;
}

bool Saves::saveHighScore(const SavedMaze& maze, int score) {
    ScoreWords room;
    const std::span<const std::uint32_t> old = log_.read(kScoresId, room);
    ScoreWords words{scoreKey(maze), static_cast<std::uint32_t>(score)};
    std::size_t count = 2;
    for (std::size_t index = 0; index + 1 < old.size() && count < words.size(); index += 2) {
        if (old[index] != words[0]) {
            words[count++] = old[index];
            words[count++] = old[index + 1];
        }
    }
    return log_.write(kScoresId, std::span(words).first(count));
}

bool Saves::hasMaze(int slot) const {
    return log_.size(kFirstMazeId + slot) > 0;
}

bool Saves::load(int slot, SavedMaze& maze) const {
    MazeWords words{};
    const std::size_t size = log_.read(kFirstMazeId + slot, words).size();
    MazeHeadWords headWords;
    std::copy_n(words.begin(), kMazeHeadWords, headWords.begin());
    const auto head = std::bit_cast<StoredMazeHead>(headWords);
    const MazeRules rules{head.lives, head.playerSpeed, head.lockstep != 0, head.ghostCount, head.ghosts};
    const std::size_t count = std::size_t{head.columns} * head.rows;
    if (std::min(head.columns, head.rows) < pack::kMinMazeSize || std::max(head.columns, head.rows) > kMaxMazeSide ||
        size < kMazeHeadWords + (count + 7) / 8 || !rules.valid())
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

bool Saves::save(int slot, const SavedMaze& maze) {
    MazeWords words;
    std::size_t count = 0;
    forEachWord(maze, [&](std::uint32_t word) { words[count++] = word; });
    return log_.write(kFirstMazeId + slot, std::span(words).first(count));
}

bool Saves::deleteMaze(int slot) {
    return log_.write(kFirstMazeId + slot, {});
}

} // namespace sw::console
