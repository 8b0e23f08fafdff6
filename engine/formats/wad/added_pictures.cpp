#include "formats/wad/added_pictures.h"

#include "formats/wad/own_pictures.h"
#include "formats/wad/texture_tables.h"

#include <algorithm>
#include <map>

namespace sw::formats {

Result<Bytes> wadWithPictures(const Wad& wad, const std::string& path, std::span<const OutputLevel> levels,
                              Warnings& warnings) {
    const std::vector<MapLump> pictures = ownPictures(levels, warnings, {.wholeWad = path});
    std::multimap<DoomName, ByteView> coming;
    for (const MapLump& lump : pictures)
        coming.emplace(lump.name, lump.data);
    const auto comesAgain = [&](const Lump& lump) {
        const auto [first, end] = coming.equal_range(normalised(lump.name));
        const bool isTable = lump.is("PNAMES") || lump.is(kTextureTables[0]) || lump.is(kTextureTables[1]);
        return !lump.data.empty() && std::any_of(first, end, [&](const auto& other) {
            return isTable || other.second.starts_with(lump.data) || other.second.ends_with(lump.data);
        });
    };
    std::vector<Lump> lumps;
    std::ranges::remove_copy_if(wad.lumps(), std::back_inserter(lumps), comesAgain);
    for (const MapLump& lump : pictures)
        lumps.push_back({lump.name, lump.data});
    return encodeWad(lumps, wad.isIwad());
}

} // namespace sw::formats
