#include "console/saves.h"

#include <algorithm>
#include <bit>

namespace sw::console {
namespace {

struct StoredSettings {
    std::uint8_t control, zone, axes, calibrated;
    std::int16_t firstX, firstY, secondX, secondY;
};
using SettingsWords = std::array<std::uint32_t, 3>;

struct StoredProgress {
    std::uint32_t pack, level, score, lives, best;
};
using ProgressWords = std::array<std::uint32_t, 5>;

using ScoreWords = std::array<std::uint32_t, 2 * Saves::kMaxScores>;

} // namespace

Settings Saves::settings() const {
    SettingsWords words{};
    if (log_.read(pack::kSettingsId, words).size() < words.size())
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
    return log_.write(pack::kSettingsId, std::bit_cast<SettingsWords>(stored));
}

int Saves::highScore(const pack::SavedMaze& maze) const {
    ScoreWords room;
    const std::span<const std::uint32_t> words = log_.read(pack::kScoresId, room);
    const std::uint32_t key = pack::scoreKey(maze);
    for (std::size_t index = 0; index + 1 < words.size(); index += 2)
        if (words[index] == key)
            return std::max(static_cast<int>(words[index + 1]), 0);
    return 0;
}

bool Saves::saveHighScore(const pack::SavedMaze& maze, int score) {
    ScoreWords room;
    const std::span<const std::uint32_t> old = log_.read(pack::kScoresId, room);
    ScoreWords words{pack::scoreKey(maze), static_cast<std::uint32_t>(score)};
    std::size_t count = 2;
    for (std::size_t index = 0; index + 1 < old.size() && count < words.size(); index += 2) {
        if (old[index] != words[0]) {
            words[count++] = old[index];
            words[count++] = old[index + 1];
        }
    }
    return log_.write(pack::kScoresId, std::span(words).first(count));
}

Progress Saves::progress(const pack::Pack& pack) const {
    ProgressWords words{};
    const bool isWhole = log_.read(pack::kProgressId, words).size() == words.size();
    const auto stored = std::bit_cast<StoredProgress>(words);
    if (!isWhole || stored.pack != pack.checksum() || std::max(stored.score, stored.best) > kHighestScore)
        return {};
    const auto best = static_cast<int>(stored.best);
    if (stored.level >= pack.levelCount() || stored.lives < 1 || stored.lives > kMaxLives)
        return {.best = best};
    return {static_cast<int>(stored.level), static_cast<int>(stored.score), static_cast<int>(stored.lives), best};
}

bool Saves::save(const pack::Pack& pack, const Progress& progress) {
    const auto word = [](int number) { return static_cast<std::uint32_t>(number); };
    const StoredProgress stored{pack.checksum(), word(progress.level), word(progress.score), word(progress.lives),
                                word(progress.best)};
    return log_.write(pack::kProgressId, std::bit_cast<ProgressWords>(stored));
}

} // namespace sw::console
