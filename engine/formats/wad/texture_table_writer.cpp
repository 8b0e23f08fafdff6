#include "formats/wad/texture_table_writer.h"

#include "formats/assets/picture_catalogue.h"
#include "formats/wad/texture_tables.h"

namespace sw::formats {

NamedTexture NamedTexture::of(const TablePicture& picture) {
    NamedTexture texture{normalised(picture.entry.name()), Bytes(picture.entry.bytes)};
    if (!picture.patchNames->empty())
        for (const CompositePart& part : picture.composite().parts)
            texture.patches.push_back(part.name.cut());
    return texture;
}

NamedTexture NamedTexture::ofOnePatch(const DoomName& name, int width, int height, const DoomName& patch) {
    NamedTexture texture{name, {}, {patch}};
    putName(texture.entry, name);
    put16(texture.entry, 0, 0, width, height, 0, 0, 1);
    texture.entry.resize(TextureEntry::kHeaderSize + TextureEntry::kPlacementSize);
    return texture;
}

void TextureTableWriter::start(std::vector<DoomName> patchNames) {
    started_ = true;
    patchNames_ = std::move(patchNames);
}

void TextureTableWriter::list(std::size_t number, const NamedTexture& texture) {
    if (places_.try_emplace(texture.name, number, tables_[number].size()).second)
        tables_[number].push_back(texture);
}

void TextureTableWriter::put(const NamedTexture& texture) {
    list(tables_[0].empty() && !tables_[1].empty() ? 1 : 0, texture);
    const auto [number, index] = places_[texture.name];
    tables_[number][index] = texture;
}

void TextureTableWriter::appendTo(std::vector<MapLump>& lumps) const {
    std::vector<DoomName> names = patchNames_;
    std::map<DoomName, std::size_t> numbers;
    for (std::size_t number = 0; number < names.size(); ++number)
        numbers.try_emplace(normalised(names[number]), number);
    for (std::size_t table = 0; table < tables_.size(); ++table) {
        std::vector<Bytes> entries;
        for (const NamedTexture& texture : tables_[table]) {
            std::vector<std::size_t> renumbered;
            for (const DoomName& patch : texture.patches) {
                const auto [known, isNew] = numbers.try_emplace(patch, names.size());
                if (isNew)
                    names.push_back(patch);
                renumbered.push_back(known->second);
            }
            entries.push_back(TextureEntry{texture.entry}.withPatches(renumbered));
        }
        if (!entries.empty())
            lumps.push_back({doomName(kTextureTables[table]), textureTableLump(entries)});
    }
    if (!names.empty())
        lumps.push_back({doomName("PNAMES"), patchNamesLump(names)});
}

} // namespace sw::formats
