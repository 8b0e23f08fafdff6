// The rows of each column that are still to be drawn, which each window narrows.
#pragma once

#include "limits/column_set.h"

namespace sw::limits {

/// Where one of a wall's level edges crosses its columns, in 4096ths of a row.
struct WallEdge {
    static constexpr int kFractionBits = 12;

    std::int32_t first = 0;
    std::int32_t step = 0;
};

/// A two-sided wall that does not hide all behind it.
struct Window {
    Columns columns;
    WallEdge top;
    WallEdge bottom;
    WallEdge upper; ///< The foot of its upper texture.
    WallEdge lower; ///< The head of its lower texture.
    bool hasUpper = false;
    bool hasLower = false;
    /// The columns of the visplanes that end at it. Null for a plane that goes on, or is seen from behind.
    ColumnSet* ceiling = nullptr;
    ColumnSet* floor = nullptr;
};

class OpenRows {
public:
    static constexpr int kLanes = 8;
    using Lanes = std::int16_t __attribute__((vector_size(kLanes * sizeof(std::int16_t))));

    void reset();
    /// Gives the window's visplanes the columns in which they show, and closes the rows that it covers. It has a
    /// visplane or a texture.
    void narrow(const Window& window);

private:
    template <bool kClosesTop, bool kClosesBottom>
    void narrow(const Window& window);

    std::array<Lanes, kScreenWidth / kLanes> first_{};
    std::array<Lanes, kScreenWidth / kLanes> end_{};
};

} // namespace sw::limits
