// Lets the view turn at once and by any angle, while the game turns once a tic and by what a demo can hold.
#pragma once

#include "world/command.h"

#include <algorithm>
#include <cmath>

namespace sw::editor {

/// All turns are to the left.
class Turning {
public:
    /// The mouse has moved.
    void add(float degrees) { owed_ += degrees * kTurnPerDegree; }

    /// The turn of the next tic's command, in which the keys ask for `byKeys`. The remainder is carried.
    std::int16_t take(std::int16_t byKeys) {
        constexpr float kMostSteps = 127;
        byKeys_ = byKeys;
        owed_ += byKeys_;
        const float turn = std::clamp(std::round(owed_ / world::kDemoTurn), -kMostSteps, kMostSteps) * world::kDemoTurn;
        owed_ -= turn;
        return static_cast<std::int16_t>(turn);
    }

    /// How many degrees the view is from the player's angle after the last tic, `part` of the way through that tic.
    float lead(float part) const { return (owed_ - (1 - part) * byKeys_) / kTurnPerDegree; }

private:
    static constexpr float kTurnPerDegree = 65536.0F / 360;

    float owed_ = 0;
    float byKeys_ = 0;
};

} // namespace sw::editor
