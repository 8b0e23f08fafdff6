// A set of the screen's columns, a bit for each.
#pragma once

#include "limits/screen.h"

#include <bit>
#include <cstdint>

namespace sw::limits {

class ColumnSet {
public:
    static ColumnSet all() {
        ColumnSet set;
        std::fill_n(set.words_.begin(), kScreenWidth / kWordBits, kAll);
        return set;
    }

    /// No column off the screen is in it.
    bool has(int column) const { return column >= 0 && (bitsFrom(column) & 1) != 0; }
    bool hasAnyOf(Columns columns) const { return firstUnlike(0, columns) < columns.end; }

    /// The first run of these columns that is in the set. It is empty if there is none.
    Columns firstRunIn(Columns columns) const {
        const int first = firstUnlike(0, columns);
        if (first >= columns.end)
            return {};
        return {first, std::min(firstUnlike(kAll, {first, columns.end}), columns.end)};
    }

    /// The lowest bit is for `first`. All lie between two multiples of 64.
    void add(unsigned first, std::uint64_t bits) { words_[first / kWordBits] |= bits << first % kWordBits; }

    /// `columns` is not empty.
    void remove(Columns columns) {
        const auto first = static_cast<unsigned>(columns.first);
        const auto last = static_cast<unsigned>(columns.end - 1);
        std::uint64_t bits = kAll << first % kWordBits;
        for (unsigned word = first / kWordBits; word < last / kWordBits; ++word) {
            words_[word] &= ~bits;
            bits = kAll;
        }
        words_[last / kWordBits] &= ~(bits & kAll >> (kWordBits - 1 - last % kWordBits));
    }

private:
    static constexpr int kWordBits = 64;
    static constexpr std::uint64_t kAll = ~std::uint64_t{0};

    std::uint64_t bitsFrom(unsigned column) const {
        const unsigned word = column / kWordBits;
        const unsigned bit = column % kWordBits;
        return words_[word] >> bit | words_[word + 1] << 1 << (kWordBits - 1 - bit);
    }

    /// The first column whose bit differs from `pattern`. If there is none, it is the end or one past that.
    int firstUnlike(std::uint64_t pattern, Columns columns) const {
        int at = columns.first;
        std::uint64_t bits = bitsFrom(at) ^ pattern;
        while (columns.end - at > kWordBits && bits == 0) {
            at += kWordBits;
            bits = bitsFrom(at) ^ pattern;
        }
        return at + std::countr_zero(bits);
    }

    /// Two more than the screen needs, so that 64 bits can be read from any column up to its width.
    std::array<std::uint64_t, kScreenWidth / kWordBits + 2> words_{};
};

} // namespace sw::limits
