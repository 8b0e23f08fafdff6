// What a line does, found by setting it off in a level that nobody is in.
#pragma once

#include "playtest/game.h"

namespace sw::playtest {

/// How a height or a light goes during a trial, in whole units.
struct Course {
    int before = 0;
    int lowest = 0;
    int highest = 0;
    int end = 0;
    bool repeats = false; ///< It goes to and fro for ever, and `end` is only where the trial left it.

    bool changes() const { return lowest != highest; }
    int farthest() const { return highest - before >= before - lowest ? highest : lowest; }
};

struct TrialTarget {
    SectorId sector;
    Course floor;
    Course ceiling;
    Course light;
    std::optional<Material> newFloorFlat;
    std::optional<Material> newCeilingFlat;
};

struct Trial {
    LineId line;
    std::vector<TrialTarget> targets;      ///< In order. What the level does by itself is left out.
    int tics = 0;                          ///< Until the last change, or until it had plainly begun to repeat.
    std::optional<bsp::Viewpoint> arrival; ///< Of a teleport.
    Ending ending = Ending::None;
    rules::Lock lock;    ///< The trial opens it without a key.
    std::string summary; ///< One short sentence, which also tells why a line does nothing.

    bool doesAnything() const { return !targets.empty() || arrival || ending != Ending::None; }
};

/// Plays from the level's start, for at most `kMostTrialTics`. `line` is one of the scene's.
Trial tryOut(const bsp::LiveScene& scene, LineId line);

inline constexpr int kMostTrialTics = 5 * 60 * world::kTicsPerSecond;

} // namespace sw::playtest
