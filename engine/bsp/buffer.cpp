#include "bsp/buffer.h"

#include <algorithm>
#include <bit>
#include <deque>
#include <mutex>

namespace sw::bsp {
namespace {

/// Smaller blocks are left to the C library, which seldom gives their pages back.
constexpr std::size_t kLeastKept = std::size_t{16} << 10;
/// Enough for a level of 100,000 lines. Most of it is room to grow that was never written, and so is not resident.
constexpr std::size_t kMostKept = std::size_t{256} << 20;

struct SpareBlock {
    void* memory = nullptr;
    std::size_t bytes = 0; ///< A power of two, so that it serves a level that has changed a little.
};

struct Spares {
    std::mutex mutex;
    std::deque<SpareBlock> blocks; ///< The latest first.
    std::size_t bytes = 0;
};

/// Never destroyed, since a tree may outlive it.
Spares& spares() {
    static auto* const all = new Spares;
    return *all;
}

} // namespace

void* takeBlock(std::size_t bytes) {
    if (bytes < kLeastKept)
        return operator new(bytes);
    Spares& kept = spares();
    const std::scoped_lock lock(kept.mutex);
    const auto found = std::ranges::find(kept.blocks, std::bit_ceil(bytes), &SpareBlock::bytes);
    if (found == kept.blocks.end())
        return operator new(std::bit_ceil(bytes));
    void* const memory = found->memory;
    kept.bytes -= found->bytes;
    kept.blocks.erase(found);
    return memory;
}

void giveBackBlock(void* block, std::size_t bytes) {
    if (bytes < kLeastKept)
        return operator delete(block);
    Spares& kept = spares();
    const std::scoped_lock lock(kept.mutex);
    kept.blocks.push_front({block, std::bit_ceil(bytes)});
    for (kept.bytes += kept.blocks.front().bytes; kept.bytes > kMostKept; kept.blocks.pop_back()) {
        kept.bytes -= kept.blocks.back().bytes;
        operator delete(kept.blocks.back().memory);
    }
}

} // namespace sw::bsp
