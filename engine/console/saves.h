// Settings, high scores, progress and mazes as records of the save log.
#pragma once

#include "console/touch.h"
#include "pack/pack.h"
#include "pack/save_records.h"

namespace sw::console {

enum class Control : std::uint8_t { Touch, Tilt };

inline constexpr int kMinZone = 40;
inline constexpr int kMaxZone = 140;
inline constexpr int kZoneStep = 10;

struct Settings {
    Control control = Control::Touch;
    int zone = 100; ///< The height of the top and of the bottom touch zone, in pixels.
    bool swapAxes = false;
    bool flipAcross = false;
    bool flipAlong = false;
    std::optional<Calibration> calibration; ///< Plausible.
};

inline constexpr int kHighestScore = 99'999'999;

/// How far a campaign has come.
struct Progress {
    bool canContinue() const { return level > 0; }

    int level = 0; ///< The next to play, with the score and the lives that it starts with.
    int score = 0;
    int lives = 0;
    int best = 0; ///< Of the games that reached the ending.

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// Whatever cannot be read counts as never saved. Each function that saves tells whether it did.
class Saves {
public:
    /// The scores of this many mazes are kept: those that were beaten last.
    static constexpr std::size_t kMaxScores = 128;

    explicit Saves(pack::SaveFlash& flash) : log_(flash) {}

    const pack::SaveLog& log() const { return log_; }

    Settings settings() const;
    bool save(const Settings& settings);

    /// A score belongs to a maze's cells and rules, whatever its title or its place in a pack.
    int highScore(const pack::SavedMaze& maze) const;
    bool saveHighScore(const pack::SavedMaze& maze, int score);

    /// That of one pack is kept: the last in which a level was won. Any other has none.
    Progress progress(const pack::Pack& pack) const;
    bool save(const pack::Pack& pack, const Progress& progress);

    bool hasMaze(int slot) const { return pack::hasMaze(log_, slot); }
    /// Leaves `maze` as it was unless it succeeds.
    bool load(int slot, pack::SavedMaze& maze) const { return pack::loadMaze(log_, slot, maze); }
    bool save(int slot, const pack::SavedMaze& maze) { return pack::saveMaze(log_, slot, maze); }
    bool deleteMaze(int slot) { return pack::deleteMaze(log_, slot); }

private:
    pack::SaveLog log_;
};

} // namespace sw::console
