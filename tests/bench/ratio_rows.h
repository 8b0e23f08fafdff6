// The rows of a table that sets each of our figures beside another from the same run.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace sw::bench {

inline std::string threeFigures(double value) {
    const int decimals = value <= 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 5);
    return fmt::format("{:.{}f}", value, decimals);
}

inline void ratioHeading() {
    fmt::print("| Measure | Ours | Against | Ratio |\n|---|--:|--:|--:|\n");
}

inline void ratioRow(std::string_view what, std::string_view unit, double ours, std::string_view rival, double theirs) {
    fmt::print("| {} | {} {} | {} {} {} | {} |\n", what, threeFigures(ours), unit, rival, threeFigures(theirs), unit,
               threeFigures(ours / theirs));
    std::fflush(stdout);
}

/// For a figure that has nothing to stand against.
inline void figureRow(std::string_view what, std::string_view unit, double ours) {
    fmt::print("| {} | {} {} | | |\n", what, threeFigures(ours), unit);
    std::fflush(stdout);
}

} // namespace sw::bench
