#include "console/touch.h"

namespace sw::console {
namespace {

/// Two samples that each scatter by 3 mm are at most this many pixels apart.
constexpr int kAgreement = 40;
constexpr int kFewestSamples = 3;
/// A light touch drops single samples.
constexpr int kLiftFrames = 2;

Pixel nominalPixel(RawTouch sample) {
    return {(kRawLeft - sample.x) / kCountsAcross, (sample.y - kRawTop) / kCountsDown};
}

} // namespace

Calibration idealCalibration(bool mirrored) {
    const auto touched = [&](Pixel target) { return nominalPixel(rawTouchAt(target.x, target.y, mirrored)); };
    return {touched(kCalibrationTargets[0]), touched(kCalibrationTargets[1])};
}

bool Calibration::plausible() const {
    const auto spans = [](int measured, int wanted) {
        return __builtin_abs(measured) >= wanted / 2 && __builtin_abs(measured) <= wanted * 2;
    };
    const Calibration ideal;
    return spans(second.x - first.x, ideal.second.x - ideal.first.x) &&
           spans(second.y - first.y, ideal.second.y - ideal.first.y);
}

Pixel Calibration::toScreen(Pixel nominal) const {
    const Calibration ideal;
    const int x = ideal.first.x + (nominal.x - first.x) * (ideal.second.x - ideal.first.x) / (second.x - first.x);
    const int y = ideal.first.y + (nominal.y - first.y) * (ideal.second.y - ideal.first.y) / (second.y - first.y);
    return {std::clamp(x, 0, kScreenWidth - 1), std::clamp(y, 0, kScreenHeight - 1)};
}

void TouchFilter::feed(std::optional<RawTouch> sample) {
    lifted_ = false;
    if (!sample) {
        gap_ = std::min(gap_ + 1, kLiftFrames);
        if (gap_ == kLiftFrames) {
            lifted_ = down_;
            down_ = cancelled_ = false;
            count_ = next_ = 0;
        }
        return;
    }
    gap_ = 0;
    samples_[next_] = nominalPixel(*sample);
    next_ = (next_ + 1) % kWindow;
    count_ = std::min(count_ + 1, kWindow);
    if (const std::optional<Pixel> agreed = agreedPlace(); agreed && !cancelled_) {
        place_ = *agreed;
        start_ = down_ ? start_ : place_;
        down_ = true;
    }
}

void TouchFilter::cancel() {
    cancelled_ = count_ > 0;
    down_ = lifted_ = false;
}

std::optional<Pixel> TouchFilter::agreedPlace() const {
    const auto median = [&](int Pixel::* axis) {
        std::array<int, kWindow> sorted{};
        for (std::size_t index = 0; index < count_; ++index) {
            std::size_t at = index;
            for (; at > 0 && sorted[at - 1] > samples_[index].*axis; --at)
                sorted[at] = sorted[at - 1];
            sorted[at] = samples_[index].*axis;
        }
        return sorted[count_ / 2];
    };
    const Pixel middle{median(&Pixel::x), median(&Pixel::y)};
    Pixel sum;
    int agreeing = 0;
    for (std::size_t index = 0; index < count_; ++index) {
        const Pixel sample = samples_[index];
        if (__builtin_abs(sample.x - middle.x) <= kAgreement && __builtin_abs(sample.y - middle.y) <= kAgreement) {
            sum = {sum.x + sample.x, sum.y + sample.y};
            ++agreeing;
        }
    }
    if (agreeing < kFewestSamples || 2 * agreeing <= static_cast<int>(count_))
        return std::nullopt;
    return Pixel{sum.x / agreeing, sum.y / agreeing};
}

} // namespace sw::console
