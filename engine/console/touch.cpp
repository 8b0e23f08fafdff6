#include "console/touch.h"

namespace sw::console {
namespace {

/// Two samples that each scatter by 3 mm are at most this many pixels apart.
constexpr int kAgreement = 40;
constexpr int kFewestSamples = 3;
/// A light touch drops single samples.
constexpr int kLiftFrames = 2;

/// A finger whose samples scatter no more than this is followed by the latest few of them.
constexpr int kSteady = 4;
constexpr std::size_t kLatestFew = 5;
/// The pixels that a steady finger moves before it drags.
constexpr int kShortestDrag = 10;

int pixelsApart(Pixel a, Pixel b) {
    return std::max(__builtin_abs(a.x - b.x), __builtin_abs(a.y - b.y));
}

/// Whether a finger that went from `first` to `second` may well be at `third` next.
bool leadsTo(Pixel first, Pixel second, Pixel third) {
    const auto along = [&](int Pixel::* axis) {
        const int farthest = second.*axis + (second.*axis - first.*axis) * 3 / 2;
        return third.*axis >= std::min(second.*axis, farthest) - kSteady &&
               third.*axis <= std::max(second.*axis, farthest) + kSteady;
    };
    return along(&Pixel::x) && along(&Pixel::y);
}

/// The value that has so many before it in rising order.
int ranked(std::span<int> values, std::size_t rank) {
    for (std::size_t index = 1; index < values.size(); ++index)
        for (std::size_t at = index; at > 0 && values[at - 1] > values[at]; --at)
            std::swap(values[at - 1], values[at]);
    return values[rank];
}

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

void TouchFilter::feed(std::optional<RawTouch> touch) {
    lifted_ = false;
    if (!touch) {
        gap_ = std::min(gap_ + 1, kLiftFrames);
        if (gap_ == kLiftFrames) {
            lifted_ = down_;
            if (down_)
                endDrag();
            down_ = cancelled_ = false;
            count_ = next_ = lostFor_ = 0;
        }
        return;
    }
    gap_ = 0;
    samples_[next_] = nominalPixel(*touch);
    next_ = (next_ + 1) % kWindow;
    count_ = std::min(count_ + 1, kWindow);
    if (const std::optional<Pixel> agreed = agreedPlace(); agreed && !cancelled_) {
        place_ = *agreed;
        if (!down_) {
            start_ = place_;
            const bool firstIsSound = count_ == kFewestSamples && leadsTo(sample(0), sample(1), sample(2));
            drag_ = {.from = firstIsSound ? sample(2) : median(0, count_)};
            dragging_ = false;
        }
        down_ = true;
    }
    if (down_)
        followDrag();
}

std::optional<Drag> TouchFilter::drag() const {
    return dragging_ && (down_ || lifted_) ? std::optional(drag_) : std::nullopt;
}

/// A sample on a smooth way is the median of itself and its neighbours.
int TouchFilter::scatterOfSamples(std::size_t spared) const {
    std::array<int, kWindow> offsets{};
    for (std::size_t age = 1; age + 1 < count_; ++age)
        offsets[age] = pixelsApart(sample(age), median(age - 1, 3));
    return ranked(offsets, kWindow - 1 - spared);
}

void TouchFilter::followDrag() {
    // One wild sample may put two off a smooth way.
    drag_.scatter = std::max(drag_.scatter, scatterOfSamples(2));
    drag_.wasLost = lostFor_ > 0;
    if (lostFor_ > 0)
        --lostFor_;
    drag_.to = median(0, drag_.scatter <= kSteady ? std::min(kLatestFew, count_) : count_);
    const bool scatterIsKnown = count_ == kWindow || scatterOfSamples(0) == 0;
    const int least = scatterIsKnown ? std::min(kShortestDrag + 4 * drag_.scatter, kAgreement) : kAgreement;
    if (count_ >= kLatestFew && pixelsApart(drag_.from, drag_.to) > least)
        dragging_ = true;
}

/// A median is some samples behind, which a quick stroke would lose.
void TouchFilter::endDrag() {
    if (count_ < kLatestFew)
        return;
    drag_.to = median(0, kLatestFew);
    if (drag_.scatter <= kSteady && leadsTo(sample(3), drag_.to, sample(1)))
        drag_.to = leadsTo(drag_.to, sample(1), sample(0)) ? sample(0) : sample(1);
}

void TouchFilter::cancel() {
    cancelled_ = count_ > 0;
    down_ = lifted_ = false;
}

Pixel TouchFilter::median(std::size_t age, std::size_t count) const {
    const auto along = [&](int Pixel::* axis) {
        std::array<int, kWindow> values{};
        for (std::size_t index = 0; index < count; ++index)
            values[index] = sample(age + index).*axis;
        return ranked({values.data(), count}, count / 2);
    };
    return {along(&Pixel::x), along(&Pixel::y)};
}

std::optional<Pixel> TouchFilter::agreedPlace() const {
    const Pixel middle = median(0, count_);
    Pixel sum;
    int agreeing = 0;
    for (std::size_t index = 0; index < count_; ++index) {
        if (pixelsApart(samples_[index], middle) <= kAgreement) {
            sum = {sum.x + samples_[index].x, sum.y + samples_[index].y};
            ++agreeing;
        }
    }
    if (agreeing < kFewestSamples || 2 * agreeing <= static_cast<int>(count_))
        return std::nullopt;
    return Pixel{sum.x / agreeing, sum.y / agreeing};
}

} // namespace sw::console
