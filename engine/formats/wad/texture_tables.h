// TEXTURE1, TEXTURE2 and PNAMES: which patches each wall texture is made of.
#pragma once

#include "formats/bytes.h"

#include <vector>

namespace sw::formats {

inline constexpr std::array<std::string_view, 2> kTextureTables{"TEXTURE1", "TEXTURE2"};
/// Over all textures of a table, whose lists may overlap.
inline constexpr std::size_t kMaxPlacements = 2'000'000;

/// Views its table.
struct TextureEntry {
    static constexpr std::size_t kHeaderSize = 22;
    static constexpr std::size_t kPlacementSize = 10;

    struct Patch {
        int x = 0;
        int y = 0;
        std::size_t number = 0; ///< In PNAMES.
    };

    ByteView bytes; ///< The header, then the placements.

    DoomName name() const { return ByteReader(bytes).name(); }
    int width() const { return ByteReader(bytes, 12).i16(); }
    int height() const { return ByteReader(bytes, 14).i16(); }
    std::vector<Patch> patches() const;
    /// Its bytes, with these numbers for its patches.
    Bytes withPatches(std::span<const std::size_t> numbers) const;
};

struct TextureTable {
    std::vector<TextureEntry> entries;
    bool cutShort = false;
    bool pastLimit = false; ///< Those past `kMaxPlacements` are left out.
};

TextureTable readTextureTable(ByteView lump);
/// Of the bytes of entries.
Bytes textureTableLump(std::span<const Bytes> entries);

std::vector<DoomName> readPatchNames(ByteView lump);
Bytes patchNamesLump(std::span<const DoomName> names);

} // namespace sw::formats
