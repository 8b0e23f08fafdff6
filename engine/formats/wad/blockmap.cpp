#include "formats/wad/blockmap.h"

#include "playtest/places.h"

#include <unordered_map>

namespace sw::formats {
namespace {

constexpr std::size_t kHeaderWords = 4;
constexpr std::size_t kMaxOffset = 0xFFFF;

} // namespace

std::optional<Bytes> blockmapLump(const SectorLevel& level) {
    const world::Grid grid = playtest::gridOf(level);
    const auto blockCount = static_cast<std::size_t>(grid.columns) * grid.rows;
    if (kHeaderWords + blockCount > kMaxOffset)
        return std::nullopt;

    std::vector<Bytes> blocks(blockCount);
    int number = 0;
    for (const auto& entry : level.lines()) {
        const Segment line = level.segment(entry.first);
        grid.forEachBlockOf(playtest::toVector(line.from), playtest::toVector(line.to), [&](world::Block block) {
            put16(blocks[block.row * grid.columns + block.column], number);
        });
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
