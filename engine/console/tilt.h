// How far the board is tilted, summed from the gyroscope's rates of turn.
#pragma once

#include "common/vec2.h"
#include "console/hardware.h"

#include <span>

namespace sw::console {

/// In degrees. Less is level, and more than the full tilt is no faster.
inline constexpr float kDeadTilt = 5;
inline constexpr float kFullTilt = 15;

/// Sets `gyro` and `gyroMilliseconds` from all that the sensor has measured since the last frame.
void setGyroSamples(Inputs& inputs, std::span<const RawGyro> samples);

/// The sensor's bias is the first rate that is steady for half a second. That may have been a slow turn, so any other
/// rate that is steady for three seconds replaces it: no hand turns so evenly for so long.
class Tilt {
public:
    /// `rates` is the mean over that time.
    void feed(const std::optional<RawGyro>& rates, int milliseconds);
    /// However the board is held now is level.
    void recentre();
    /// The bias is measured again in the next half second of stillness. Until then the board counts as level.
    void recalibrate() { *this = {}; }
    void assumeNoBias();

    bool calibrated() const { return calibrated_; }
    /// About the sensor's own axes.
    Vec2 degrees() const { return degrees_; }

private:
    /// A stretch of time in which the rates stay near the first.
    struct Steady {
        bool admits(Vec2 rate, float tolerance) const { return length(rate - first) <= tolerance; }
        void add(Vec2 rate, int time);
        Vec2 mean() const { return sum * (1.0F / static_cast<float>(milliseconds)); }

        Vec2 first;
        Vec2 degreesBefore;
        Vec2 sum; ///< Counts times milliseconds.
        int milliseconds = 0;
    };

    void learnBias(const Steady& still);

    bool calibrated_ = false;
    Vec2 bias_;
    Vec2 degrees_;
    Steady still_; ///< Of single rates, which may tremble.
    Steady rest_;  ///< Of the means of `still_`, one after another, while they are far from the bias.
};

} // namespace sw::console
