#include "formats/wad/blockmap.h"

#include <unordered_map>

namespace sw::formats {
namespace {

constexpr int kBlockSize = 128;
/// Keeps walls on the usual grids off the blocks' edges.
constexpr int kMargin = 8;
constexpr std::size_t kHeaderWords = 4;
constexpr std::size_t kMaxOffset = 0xFFFF;

struct Grid {
    int left = 0;
    int bottom = 0;
    int columns = 1;
    int rows = 1;
};

Grid gridOver(const Box& bounds) {
    if (bounds.empty())
        return {};
    const int left = std::max(toWholeUnits(bounds.low.x) - kMargin, kMinUnits);
    const int bottom = std::max(toWholeUnits(bounds.low.y) - kMargin, kMinUnits);
    return {left, bottom, (toWholeUnits(bounds.high.x) - left) / kBlockSize + 1,
            (toWholeUnits(bounds.high.y) - bottom) / kBlockSize + 1};
}

template <class Visit>
void forEachBlock(const Grid& grid, const Segment& segment, const Visit& visit) {
    const auto [west, east] = segment.sorted();
    const std::int64_t x0 = toWholeUnits(west.x) - grid.left;
    const std::int64_t y0 = toWholeUnits(west.y) - grid.bottom;
    const std::int64_t run = toWholeUnits(east.x - west.x);
    const std::int64_t rise = toWholeUnits(east.y - west.y);
    const auto rowAt = [&](std::int64_t x, std::int64_t ifUpright) {
        return (run == 0 ? ifUpright : (y0 * run + rise * (std::clamp(x, x0, x0 + run) - x0)) / run) / kBlockSize;
    };
    for (std::int64_t column = x0 / kBlockSize; column <= (x0 + run) / kBlockSize; ++column) {
        const std::int64_t entering = rowAt(column * kBlockSize, y0);
        const std::int64_t leaving = rowAt((column + 1) * kBlockSize, y0 + rise);
        for (std::int64_t row = std::min(entering, leaving); row <= std::max(entering, leaving); ++row)
            visit(static_cast<std::size_t>(row * grid.columns + column));
    }
}

} // namespace

std::optional<Bytes> blockmapLump(const SectorLevel& level) {
    const Grid grid = gridOver(level.bounds());
    const auto blockCount = static_cast<std::size_t>(grid.columns) * grid.rows;
    if (kHeaderWords + blockCount > kMaxOffset)
        return std::nullopt;

    std::vector<Bytes> blocks(blockCount);
    int number = 0;
    for (const auto& entry : level.lines()) {
        forEachBlock(grid, level.segment(entry.first), [&](std::size_t block) { put16(blocks[block], number); });
        ++number;
    }

    Bytes lump;
    put16(lump, grid.left, grid.bottom, grid.columns, grid.rows);
    Bytes lists;
    std::unordered_map<ByteView, std::size_t> offsets;
    for (const Bytes& block : blocks) {
        const auto [entry, isNew] = offsets.try_emplace(block, kHeaderWords + blockCount + lists.size() / 2);
        if (entry->second > kMaxOffset)
            return std::nullopt;
        put16(lump, entry->second);
        if (isNew) {
            // Engines skip a leading zero, and stop at 0xFFFF.
            put16(lists, 0);
            lists += block;
            put16(lists, 0xFFFF);
        }
    }
    return lump + lists;
}

std::optional<std::vector<bool>> linesInBlockmap(ByteView lump, std::size_t lineCount) {
    const std::size_t words = lump.size() / 2;
    if (words < kHeaderWords)
        return std::nullopt;
    ByteReader header(lump, 4);
    const std::size_t columns = header.u16();
    const std::size_t firstList = kHeaderWords + columns * header.u16();
    if (firstList >= words)
        return std::nullopt;
    std::vector<bool> listed(lineCount);
    ByteReader lists(lump, firstList * 2);
    for (std::size_t word = firstList; word < words; ++word)
        if (const std::size_t line = lists.u16(); line < lineCount)
            listed[line] = true;
    return listed;
}

} // namespace sw::formats
