// A value in a profile that may come from a special's arguments, such as `$3*8` or `$0&0x18{16,32,64,128}`.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace sw::profile {

using Arguments = std::array<std::int32_t, 5>;

/// Those bits of `value` that `mask` has, moved down to bit 0.
constexpr int bitsOf(int value, unsigned mask) {
    return mask == 0 ? value : static_cast<int>((static_cast<unsigned>(value) & mask) >> std::countr_zero(mask));
}

/// `value` with `part` in those bits.
constexpr int withBits(int value, unsigned mask, int part) {
    const unsigned moved = static_cast<unsigned>(part) << std::countr_zero(mask);
    return static_cast<int>((static_cast<unsigned>(value) & ~mask) | (moved & mask));
}

struct Formula {
    static constexpr int kConstant = -1;

    int source = kConstant; ///< 0 for the special's own number, and from 1 for its arguments.
    unsigned mask = 0;      ///< 0 for all bits.
    int times = 1;          ///< Of a constant, its value.
    int over = 1;
    std::vector<int> choices;

    /// `meaning` gives the number that a constant or a choice stands for. Throws `Fault`.
    static Formula parse(std::string_view text, const std::function<int(std::string_view)>& meaning);

    int of(int number, const Arguments& arguments) const;
};

} // namespace sw::profile
