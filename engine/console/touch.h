// From the panel's scattered samples to a steady finger and its taps.
#pragma once

#include "console/canvas.h"

namespace sw::console {

/// Two targets fix the scale and the direction of each axis, and the third checks them.
inline constexpr std::array<Pixel, 3> kCalibrationTargets{{{30, 30}, {210, 290}, {210, 30}}};

/// Where the first two targets were touched, in the pixels of an ideal panel that is not mirrored.
struct Calibration {
    /// Whether the touches are as far apart as those of a working panel.
    bool plausible() const;
    /// Needs a plausible calibration. The result is on the screen.
    Pixel toScreen(Pixel nominal) const;

    Pixel first = kCalibrationTargets[0];
    Pixel second = kCalibrationTargets[1];
};

/// That of the panel of `rawTouchAt`.
Calibration idealCalibration(bool mirrored);

/// In the same pixels as a `Calibration`. A place counts only once most of the latest samples, and at least three,
/// agree on it, so a far jump moves nothing.
class TouchFilter {
public:
    void feed(std::optional<RawTouch> sample);
    /// Ignores the finger until it has lifted.
    void cancel();

    bool down() const { return down_; }
    /// For one frame, after it was down.
    bool lifted() const { return lifted_; }
    Pixel start() const { return start_; }
    Pixel place() const { return place_; }

private:
    static constexpr std::size_t kWindow = 11;

    std::optional<Pixel> agreedPlace() const;

    std::array<Pixel, kWindow> samples_{};
    std::size_t count_ = 0;
    std::size_t next_ = 0;
    int gap_ = 0;
    bool cancelled_ = false;
    bool down_ = false;
    bool lifted_ = false;
    Pixel start_;
    Pixel place_;
};

} // namespace sw::console
