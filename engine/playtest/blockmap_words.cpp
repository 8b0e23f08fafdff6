#include "playtest/blockmap_words.h"

#include "playtest/places.h"

#include <unordered_map>

namespace sw::playtest {

std::optional<std::u16string> blockmapWords(const SectorLevel& level) {
    constexpr std::size_t kMaxOffset = 0xFFFF;
    const world::Grid grid = gridOf(level);
    const auto blockCount = static_cast<std::size_t>(grid.columns) * grid.rows;
    if (kBlockmapHeaderWords + blockCount > kMaxOffset)
        return std::nullopt;

    std::vector<std::u16string> blocks(blockCount);
    char16_t number = 0;
    for (const auto& entry : level.lines()) {
        const Segment line = level.segment(entry.first);
        grid.forEachBlockOf(toVector(line.from), toVector(line.to),
                            [&](world::Block block) { blocks[block.row * grid.columns + block.column] += number; });
        ++number;
    }

    std::u16string words;
    for (const int value : {grid.left, grid.bottom, grid.columns, grid.rows})
        words += static_cast<char16_t>(value);
    std::u16string lists;
    std::unordered_map<std::u16string_view, std::size_t> offsets;
    for (const std::u16string& block : blocks) {
        const auto [entry, isNew] = offsets.try_emplace(block, kBlockmapHeaderWords + blockCount + lists.size());
        if (entry->second > kMaxOffset)
            return std::nullopt;
        words += static_cast<char16_t>(entry->second);
        if (isNew) {
            // Engines skip a leading zero, and stop at 0xFFFF.
            lists += char16_t{0};
            lists += block;
            lists += char16_t{0xFFFF};
        }
    }
    return words + lists;
}

} // namespace sw::playtest
