// A set of the screen's columns, a bit for each.
#pragma once

#include "limits/screen.h"

#include <bit>

namespace sw::limits {

class ColumnSet {
public:
    static constexpr int kWordBits = 64;

    bool has(int column) const { return (words_[column / kWordBits] >> column % kWordBits & 1) != 0; }
    bool hasAnyOf(Columns columns) const { return firstIn(columns) < columns.end; }
    bool hasAllOf(Columns columns) const { return firstNotIn(columns) == columns.end; }

    /// The first of these columns that is in the set, or else their end.
    int firstIn(Columns columns) const { return firstUnlike(0, columns); }
    int firstNotIn(Columns columns) const { return firstUnlike(kAll, columns); }

    void add(Columns columns) {
        while (!columns.empty()) {
            const int count = std::min(columns.count(), kWordBits - columns.first % kWordBits);
            addBits(columns.first, kAll >> (kWordBits - count));
            columns.first += count;
        }
    }
    /// The lowest bit is for `first`, and all lie in one word.
    void addBits(int first, std::uint64_t bits) { words_[first / kWordBits] |= bits << first % kWordBits; }

private:
    static constexpr std::uint64_t kAll = ~std::uint64_t{0};

    int firstUnlike(std::uint64_t pattern, Columns columns) const {
        const auto end = static_cast<unsigned>(columns.end);
        for (auto at = static_cast<unsigned>(columns.first); at < end; at += kWordBits - at % kWordBits)
            if (const std::uint64_t bits = (words_[at / kWordBits] ^ pattern) >> at % kWordBits; bits != 0)
                return static_cast<int>(std::min(at + std::countr_zero(bits), end));
        return columns.end;
    }

    std::array<std::uint64_t, kScreenWidth / kWordBits> words_{};
};

} // namespace sw::limits
