#include "limits/open_rows.h"

namespace sw::limits {
namespace {

constexpr int kWholeRow = 1 << WallEdge::kFractionBits;

/// The first row that is not above the edge.
int rowFrom(const WallEdge& edge, int column) {
    return (edge.first + column * edge.step + kWholeRow - 1) >> WallEdge::kFractionBits;
}

/// The first row that is below the edge.
int rowPast(const WallEdge& edge, int column) {
    return ((edge.first + column * edge.step) >> WallEdge::kFractionBits) + 1;
}

} // namespace

void OpenRows::reset() {
    first_.fill(0);
    end_.fill(kScreenHeight);
}

void OpenRows::narrow(const Window& window) {
    for (int column = window.columns.first; column < window.columns.end; ++column) {
        const int along = column - window.columns.first;
        int first = first_[column];
        int end = end_[column];
        if (first >= end)
            continue;
        const int top = std::clamp(rowFrom(window.top, along), first, end);
        const int bottom = std::clamp(rowPast(window.bottom, along), first, end);
        if (window.ceiling) {
            window.ceiling->addBits(column, top > first ? 1 : 0);
            first = top;
        }
        if (window.floor) {
            window.floor->addBits(column, bottom < end ? 1 : 0);
            end = bottom;
        }
        if (window.upper)
            first = std::clamp(rowPast(*window.upper, along), top, kScreenHeight);
        if (window.lower)
            end = std::clamp(rowFrom(*window.lower, along), 0, bottom);
        first_[column] = static_cast<std::int16_t>(first);
        end_[column] = static_cast<std::int16_t>(end);
    }
}

} // namespace sw::limits
