// The working memory that a maze needs, in entries of 16 bits. The game takes it, and an export budgets for it.
#pragma once

#include <cstddef>

namespace sw {

constexpr std::size_t waveScratchSize(int width, int height) {
    return 2 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

constexpr std::size_t gameScratchSize(int width, int height) {
    const std::size_t wave = waveScratchSize(width, height);
    return wave + (wave + 2) / 4;
}

} // namespace sw
