#include "limits/open_rows.h"

#include <limits>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace sw::limits {
namespace {

// Eight columns at a time. A comparison gives -1 in each lane where it holds, and 0 elsewhere.
using Lanes = OpenRows::Lanes;
using WideLanes = std::int32_t __attribute__((vector_size(16))); ///< Half as many.

constexpr int kLanes = OpenRows::kLanes;
constexpr int kWholeRow = 1 << WallEdge::kFractionBits;

/// Each becomes the nearest number that fits.
Lanes narrowed(WideLanes left, WideLanes right) {
#ifdef __SSE2__
    return std::bit_cast<Lanes>(_mm_packs_epi32(std::bit_cast<__m128i>(left), std::bit_cast<__m128i>(right)));
#else
    using Limits = std::numeric_limits<std::int16_t>;
    Lanes lanes{};
    for (int lane = 0; lane < kLanes; ++lane)
        lanes[lane] =
            std::clamp<int>((lane < kLanes / 2 ? left : right)[lane % (kLanes / 2)], Limits::min(), Limits::max());
    return lanes;
#endif
}

/// A bit for each lane of a comparison.
unsigned bitsOf(Lanes holds) {
#ifdef __SSE2__
    return _mm_movemask_epi8(_mm_packs_epi16(std::bit_cast<__m128i>(holds), _mm_setzero_si128()));
#else
    unsigned bits = 0;
    for (int lane = 0; lane < kLanes; ++lane)
        bits |= holds[lane] & 1 << lane;
    return bits;
#endif
}

Lanes higher(Lanes a, Lanes b) {
    return a < b ? a : b;
}

Lanes lower(Lanes a, Lanes b) {
    return a > b ? a : b;
}

/// Follows an edge across the screen.
class EdgeRows {
public:
    /// `bias` is added before rounding down, and the first lane is `skipped` columns before the edge starts.
    EdgeRows(const WallEdge& edge, int bias, int skipped) : step_(WideLanes{} + edge.step) {
        const WideLanes odd = step_ & WideLanes{0, -1, 0, -1};
        const WideLanes late = step_ & WideLanes{0, 0, -1, -1};
        at_ = odd + late + late + (edge.first + bias - skipped * edge.step);
        step_ *= kLanes / 2;
    }

    Lanes next() {
        const WideLanes left = at_;
        const WideLanes right = left + step_;
        at_ = right + step_;
        return narrowed(left >> WallEdge::kFractionBits, right >> WallEdge::kFractionBits);
    }

private:
    WideLanes at_{};
    WideLanes step_;
};

} // namespace

void OpenRows::reset() {
    first_.fill(Lanes{});
    end_.fill(Lanes{} + kScreenHeight);
}

void OpenRows::narrow(const Window& window) {
    const bool closesTop = window.ceiling || window.hasUpper;
    const bool closesBottom = window.floor || window.hasLower;
    if (closesTop && closesBottom)
        narrow<true, true>(window);
    else if (closesTop)
        narrow<true, false>(window);
    else
        narrow<false, true>(window);
}

template <bool kClosesTop, bool kClosesBottom>
void OpenRows::narrow(const Window& window) {
    // A row belongs to the wall if its top is on the wall, the edges included. A part without a texture has no height.
    const unsigned skipped = window.columns.first % unsigned{kLanes};
    const auto edgeOf = [&](const WallEdge& edge, int bias) { return EdgeRows(edge, bias, static_cast<int>(skipped)); };
    EdgeRows tops = edgeOf(window.top, kWholeRow - 1);
    EdgeRows bottoms = edgeOf(window.bottom, kWholeRow);
    EdgeRows uppers = window.hasUpper ? edgeOf(window.upper, kWholeRow) : tops;
    EdgeRows lowers = window.hasLower ? edgeOf(window.lower, kWholeRow - 1) : bottoms;
    ColumnSet* const ceiling = window.ceiling;
    ColumnSet* const floor = window.floor;

    const auto end = static_cast<unsigned>(window.columns.end);
    const auto count = static_cast<std::int16_t>(window.columns.count());
    Lanes along = Lanes{0, 1, 2, 3, 4, 5, 6, 7} - static_cast<std::int16_t>(skipped);
    for (unsigned column = window.columns.first - skipped; column < end; column += kLanes, along += kLanes) {
        const Lanes firstRow = first_[column / kLanes];
        const Lanes endRow = end_[column / kLanes];
        const Lanes open = (along >= 0) & (along < count) & (firstRow < endRow);
        if constexpr (kClosesTop) {
            const Lanes top = tops.next();
            if (ceiling)
                ceiling->add(column, bitsOf(open & (top > firstRow)));
            first_[column / kLanes] = lower(firstRow, lower(top, uppers.next()) & open);
        }
        if constexpr (kClosesBottom) {
            const Lanes bottom = bottoms.next();
            if (floor)
                floor->add(column, bitsOf(open & (bottom < endRow)));
            end_[column / kLanes] = (higher(endRow, higher(bottom, lowers.next())) & open) | (endRow & ~open);
        }
    }
}

} // namespace sw::limits
