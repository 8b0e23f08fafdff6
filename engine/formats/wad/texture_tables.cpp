#include "formats/wad/texture_tables.h"

#include "formats/wad/wad.h"

namespace sw::formats {
namespace {

constexpr std::size_t kMaxPatchNames = 0x10000;
constexpr std::size_t kPatchCountOffset = 20;
constexpr std::size_t kPatchNumberOffset = 4;

} // namespace

std::vector<TextureEntry::Patch> TextureEntry::patches() const {
    std::vector<Patch> list((bytes.size() - kHeaderSize) / kPlacementSize);
    ByteReader in(bytes, kHeaderSize);
    for (Patch& patch : list) {
        patch = {in.i16(), in.i16(), in.u16()};
        in.take(4);
    }
    return list;
}

Bytes TextureEntry::withPatches(std::span<const std::size_t> numbers) const {
    Bytes entry(bytes);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        Bytes number;
        put16(number, numbers[index]);
        entry.replace(kHeaderSize + index * kPlacementSize + kPatchNumberOffset, number.size(), number);
    }
    return entry;
}

TextureTable readTextureTable(ByteView lump) {
    if (lump.size() < 4)
        return {.cutShort = true};
    const std::size_t stated = ByteReader(lump).u32();
    const std::size_t count = std::min({stated, lump.size() / 4 - 1, Wad::kMaxLumps});
    TextureTable table{.cutShort = count != stated};
    std::size_t placements = 0;
    for (std::size_t number = 1; number <= count && !table.pastLimit; ++number) {
        const std::size_t offset = ByteReader(lump, number * 4).u32();
        const bool hasHeader = holds(lump, offset, TextureEntry::kHeaderSize);
        const std::size_t patches = hasHeader ? ByteReader(lump, offset + kPatchCountOffset).u16() : 0;
        const std::size_t size = TextureEntry::kHeaderSize + patches * TextureEntry::kPlacementSize;
        if (!holds(lump, offset, size)) {
            table.cutShort = true;
            continue;
        }
        placements += patches;
        table.pastLimit = placements > kMaxPlacements;
        if (!table.pastLimit)
            table.entries.push_back({lump.substr(offset, size)});
    }
    return table;
}

Bytes textureTableLump(std::span<const Bytes> entries) {
    Bytes lump;
    put32(lump, entries.size());
    std::size_t offset = 4 + 4 * entries.size();
    for (const Bytes& entry : entries) {
        put32(lump, offset);
        offset += entry.size();
    }
    for (const Bytes& entry : entries)
        lump += entry;
    return lump;
}

std::vector<DoomName> readPatchNames(ByteView lump) {
    if (lump.size() < 4)
        return {};
    ByteReader in(lump);
    const std::size_t stated = in.u32();
    std::vector<DoomName> names(std::min({stated, (lump.size() - 4) / DoomName{}.size(), kMaxPatchNames}));
    for (DoomName& name : names)
        name = in.name();
    return names;
}

Bytes patchNamesLump(std::span<const DoomName> names) {
    Bytes lump;
    put32(lump, names.size());
    for (const DoomName& name : names)
        putName(lump, name);
    return lump;
}

} // namespace sw::formats
