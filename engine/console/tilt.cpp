#include "console/tilt.h"

#include <algorithm>

namespace sw::console {
namespace {

/// The two kinds of sensor are a twentieth slower and faster. That scales a tilt, but does not add up.
constexpr int kSampleMilliseconds = 10;
constexpr int kStillMilliseconds = 500;
constexpr int kRestMilliseconds = 3000;
/// In counts: the tremor of a hand that holds still, and how far its sway or warmth moves the mean of half a second.
constexpr float kTremor = 200;
constexpr float kSway = 30;
constexpr float kMostTilt = 60;
/// Of a tilt of under so many degrees, this part fades each second. So an error of a degree a second never steers.
constexpr float kFadingTilt = 4;
constexpr float kLevelFade = 0.25F;

float turned(float degrees, float counts, int milliseconds) {
    const float seconds = static_cast<float>(milliseconds) / 1000;
    const float kept = __builtin_fabsf(degrees) < kFadingTilt ? 1 - kLevelFade * seconds : 1;
    return std::clamp(degrees * kept + counts * (kGyroMicrodegrees / 1e6F) * seconds, -kMostTilt, kMostTilt);
}

} // namespace

void setGyroSamples(Inputs& inputs, std::span<const RawGyro> samples) {
    const int count = static_cast<int>(samples.size());
    const auto mean = [&](std::int16_t RawGyro::* axis) {
        int sum = 0;
        for (const RawGyro& sample : samples)
            sum += sample.*axis;
        return static_cast<std::int16_t>(sum / count);
    };
    inputs.gyroMilliseconds = count * kSampleMilliseconds;
    inputs.gyro.reset();
    if (count > 0)
        inputs.gyro = {mean(&RawGyro::x), mean(&RawGyro::y), mean(&RawGyro::z)};
}

void Tilt::Steady::add(Vec2 rate, int time) {
    sum = sum + rate * static_cast<float>(time);
    milliseconds += time;
}

void Tilt::feed(const std::optional<RawGyro>& rates, int milliseconds) {
    if (!rates)
        return;
    const Vec2 rate{static_cast<float>(rates->x), static_cast<float>(rates->y)};
    if (!still_.admits(rate, kTremor)) {
        still_ = {rate, degrees_};
        rest_ = {};
    }
    still_.add(rate, milliseconds);
    if (calibrated_)
        degrees_ = {turned(degrees_.x, rate.x - bias_.x, milliseconds),
                    turned(degrees_.y, rate.y - bias_.y, milliseconds)};
    if (still_.milliseconds >= kStillMilliseconds) {
        learnBias(still_);
        still_ = {still_.mean(), degrees_};
    }
}

void Tilt::recentre() {
    degrees_ = still_.degreesBefore = rest_.degreesBefore = {};
}

void Tilt::assumeNoBias() {
    recalibrate();
    calibrated_ = true;
}

void Tilt::learnBias(const Steady& still) {
    const Vec2 mean = still.mean();
    if (!calibrated_) {
        bias_ = mean;
        calibrated_ = true;
        return;
    }
    if (length(mean - bias_) < kSway) {
        bias_ = bias_ + (mean - bias_) * 0.25F;
        rest_ = {};
        return;
    }
    if (rest_.milliseconds == 0 || !rest_.admits(mean, kSway))
        rest_ = {mean, still.degreesBefore};
    rest_.add(mean, still.milliseconds);
    if (rest_.milliseconds >= kRestMilliseconds) {
        // The board has not turned in all that time.
        bias_ = rest_.mean();
        degrees_ = rest_.degreesBefore;
        rest_ = {};
    }
}

} // namespace sw::console
