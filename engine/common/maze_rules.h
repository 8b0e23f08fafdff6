// How a maze is played: lives, speeds, times, the ghosts' behaviours, and which parts of the arcade game are on.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sw {

/// The values are stored in flash packs. The last four are the arcade's personalities, which scatter and chase by
/// turns.
enum class Behaviour : std::uint8_t {
    Wave,     ///< Takes the shortest path to the player.
    Random,   ///< Chooses at random at each fork.
    Chaser,   ///< Makes for the player's cell.
    Ambusher, ///< Makes for the fourth cell ahead of the player.
    Flanker,  ///< Makes for the side of the player that is away from the first ghost.
    Shy       ///< Makes for the player from afar, and for its corner from near by.
};

/// As `.level` files have them, in the order of `Behaviour`.
inline constexpr std::array<std::string_view, 6> kBehaviourNames{"wave",     "random",  "chaser",
                                                                 "ambusher", "flanker", "shy"};

constexpr std::string_view nameOf(Behaviour behaviour) {
    return kBehaviourNames[static_cast<std::size_t>(behaviour)];
}

/// Speeds are in tenths of a cell a second.
inline constexpr int kMinSpeed = 10;
inline constexpr int kMaxSpeed = 200;
inline constexpr int kMaxGhosts = 8;
inline constexpr int kMaxLives = 9;
inline constexpr int kMaxFrightSeconds = 30;
inline constexpr int kMaxPeriodSeconds = 240;
inline constexpr int kMaxExtraLifeScore = 60000;
/// The personalities scatter, chase, scatter and so on for this many periods, and then chase for good.
inline constexpr int kPeriods = 7;

struct GhostRules {
    Behaviour behaviour = Behaviour::Chaser;
    std::uint8_t speed = 55;

    friend constexpr bool operator==(GhostRules, GhostRules) = default;
};

struct MazeRules {
    /// Four ghosts, a little slower than the player. A stored maze has these wherever it says nothing.
    static constexpr MazeRules arcade() { return {}; }
    /// The same with every part of the arcade game on. New mazes get these.
    static constexpr MazeRules fullArcade() {
        return {.extraLifeScore = 10000,
                .fruit = true,
                .chaserSpeedsUp = true,
                .earlyTurns = true,
                .risingDifficulty = true};
    }
    /// One ghost that takes the shortest path, and everyone in lockstep.
    static constexpr MazeRules wave() {
        MazeRules rules{.playerSpeed = 50, .lockstep = true, .ghostCount = 1};
        rules.ghosts[0] = {Behaviour::Wave, rules.playerSpeed};
        return rules;
    }

    /// Whether everything is within its limits.
    constexpr bool valid() const {
        const auto allowed = [](int speed) { return speed >= kMinSpeed && speed <= kMaxSpeed; };
        bool sound = lives >= 1 && lives <= kMaxLives && allowed(playerSpeed) && ghostCount <= kMaxGhosts;
        sound = sound && frightSeconds <= kMaxFrightSeconds && extraLifeScore <= kMaxExtraLifeScore;
        for (const int seconds : periodSeconds)
            sound = sound && seconds <= kMaxPeriodSeconds;
        for (int index = 0; sound && index < ghostCount; ++index)
            sound = allowed(ghosts[index].speed) && ghosts[index].behaviour <= Behaviour::Shy;
        return sound;
    }

    /// Ghosts past the count make no difference.
    friend constexpr bool operator==(const MazeRules& a, const MazeRules& b) {
        bool same = a.lives == b.lives && a.playerSpeed == b.playerSpeed && a.lockstep == b.lockstep &&
                    a.ghostCount == b.ghostCount;
        same = same && a.frightSeconds == b.frightSeconds && a.periodSeconds == b.periodSeconds;
        same = same && a.extraLifeScore == b.extraLifeScore && a.fruit == b.fruit &&
               a.chaserSpeedsUp == b.chaserSpeedsUp && a.earlyTurns == b.earlyTurns &&
               a.risingDifficulty == b.risingDifficulty;
        for (int index = 0; same && index < a.ghostCount; ++index)
            same = a.ghosts[index] == b.ghosts[index];
        return same;
    }

    std::uint8_t lives = 3;
    std::uint8_t playerSpeed = 60;
    /// Everyone steps from cell to cell together, at the player's speed, whatever the ghosts' own.
    bool lockstep = false;
    std::uint8_t ghostCount = 4;
    /// Those past the count are what a higher count brings in.
    std::array<GhostRules, kMaxGhosts> ghosts{{{Behaviour::Chaser},
                                               {Behaviour::Ambusher},
                                               {Behaviour::Flanker},
                                               {Behaviour::Shy},
                                               {Behaviour::Random},
                                               {Behaviour::Random},
                                               {Behaviour::Random},
                                               {Behaviour::Random}}};

    std::uint8_t frightSeconds = 7; ///< At 0, a power pellet only turns the ghosts back.
    /// Scatter first, then chase, by turns. A period of 0 is left out.
    std::array<std::uint8_t, kPeriods> periodSeconds{7, 20, 7, 20, 5, 20, 5};
    std::uint16_t extraLifeScore = 0; ///< At 0 there is no extra life.
    bool fruit = false;
    bool chaserSpeedsUp = false;   ///< When few pellets are left.
    bool earlyTurns = false;       ///< The player cuts corners.
    bool risingDifficulty = false; ///< From each round to the next.
};

} // namespace sw
