#include "formats/wad/blockmap.h"

#include "playtest/blockmap_words.h"

namespace sw::formats {

std::optional<Bytes> blockmapLump(const SectorLevel& level) {
    const std::optional<std::u16string> words = playtest::blockmapWords(level);
    if (!words)
        return std::nullopt;
    Bytes lump;
    lump.reserve(words->size() * 2);
    for (const char16_t word : *words)
        put16(lump, word);
    return lump;
}

std::optional<std::vector<bool>> linesInBlockmap(ByteView lump, std::size_t lineCount) {
    const std::size_t words = lump.size() / 2;
    if (words < playtest::kBlockmapHeaderWords)
        return std::nullopt;
    ByteReader header(lump, 4);
    const std::size_t columns = header.u16();
    const std::size_t firstList = playtest::kBlockmapHeaderWords + columns * header.u16();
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
