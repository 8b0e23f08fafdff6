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

/// A finger that has moved further than its samples scatter.
struct Drag {
    Pixel from;
    Pixel to;
    int scatter = 0;      ///< How far off `to` may be.
    bool wasLost = false; ///< The way by which it came to `to` is not known.
};

/// In the same pixels as a `Calibration`. A place counts only once most of the latest samples, and at least three,
/// agree on it, so a far jump moves nothing.
class TouchFilter {
public:
    void feed(std::optional<RawTouch> touch);
    /// Ignores the finger until it has lifted.
    void cancel();
    /// The next sample is an old one, since the panel has failed.
    void loseTrack() { lostFor_ = kWindow; }

    bool down() const { return down_; }
    /// For one frame, after it was down.
    bool lifted() const { return lifted_; }
    Pixel start() const { return start_; }
    Pixel place() const { return place_; }
    /// While it is down and in the frame that it lifts. It follows more closely than `place`, and keeps corners.
    std::optional<Drag> drag() const;

private:
    static constexpr std::size_t kWindow = 11;

    /// `age` is 0 for the latest.
    Pixel sample(std::size_t age) const { return samples_[(next_ + kWindow - 1 - age) % kWindow]; }
    /// Of so many samples from that age back, in each axis.
    Pixel median(std::size_t age, std::size_t count) const;
    std::optional<Pixel> agreedPlace() const;
    /// How far the samples are off a smooth way, but for so many of the worst.
    int scatterOfSamples(std::size_t spared) const;
    void followDrag();
    void endDrag();

    std::array<Pixel, kWindow> samples_{};
    std::size_t count_ = 0;
    std::size_t next_ = 0;
    int gap_ = 0;
    bool cancelled_ = false;
    bool down_ = false;
    bool lifted_ = false;
    Pixel start_;
    Pixel place_;
    Drag drag_;
    bool dragging_ = false;
    std::size_t lostFor_ = 0; ///< Frames until the samples from a failure have left the window.
};

} // namespace sw::console
