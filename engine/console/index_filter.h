// A set of indices in fixed room, for passing quickly over those that are not in it.
#pragma once

#include <array>
#include <cstdint>

namespace sw::console {

class IndexFilter {
public:
    void add(std::uint32_t index) { words_[index / 32 % kWords] |= std::uint32_t{1} << index % 32; }
    /// True for each that was added, and for a few others.
    bool mayHave(std::uint32_t index) const { return (words_[index / 32 % kWords] >> index % 32 & 1) != 0; }

private:
    static constexpr std::size_t kWords = 32;

    std::array<std::uint32_t, kWords> words_{};
};

} // namespace sw::console
