#include "formats/flash/carried_level.h"

#include "formats/flash/pack_reader.h"
#include "formats/flash/showing.h"
#include "pack/pack_scene.h"

namespace sw::formats {
namespace {

/// The rest are written anew, or are of a later program, whose records may name pictures by their old places.
bool isCopied(pack::SectionId id) {
    return id != pack::SectionId::Title && (id < pack::SectionId::Materials || id == pack::SectionId::Keys);
}

/// By material.
std::vector<PictureKind> kindsOfMaterials(pack::LevelView level) {
    const pack::PackScene scene(level);
    std::vector<PictureKind> kinds(level.section<pack::MaterialEntry>().size(), PictureKind::Sprite);
    std::fill_n(kinds.begin(), level.section<pack::Colour>().size(), PictureKind::Texture);
    for (std::uint32_t sector = 0; sector < scene.sectorCount(); ++sector)
        for (const pack::MaterialId flat : {scene.flats(sector).floor, scene.flats(sector).ceiling})
            kinds[flat] = PictureKind::Flat;
    kinds[pack::kSkyMaterial] = PictureKind::Sky;
    return kinds;
}

void addMaterials(pack::LevelView level, BakedArt& art) {
    constexpr std::uint16_t kPictureBits = pack::FrameEntry::kPictureBits;
    const pack::Section<pack::MaterialEntry> materials = level.section<pack::MaterialEntry>();
    const pack::Section<pack::FrameEntry> frames = level.section<pack::FrameEntry>();
    const std::vector<PictureKind> kinds = kindsOfMaterials(level);
    std::map<std::uint32_t, std::uint16_t> ownIndices;
    for (std::uint32_t index = 0; index < materials.size(); ++index) {
        const pack::MaterialEntry stored = materials[index];
        BakedMaterial& material = art.materials.emplace_back(BakedMaterial{.switched = stored.switched});
        for (std::uint32_t offset = 0; offset < stored.frameCount; ++offset) {
            pack::FrameEntry frame = frames[stored.firstFrame + offset];
            const auto [own, isNew] = ownIndices.try_emplace(frame.pictureAndFlags & kPictureBits, art.pictures.size());
            if (isNew)
                art.pictures.push_back(SourcePicture::of(pack::Pictures(level), own->first, kinds[index]));
            frame.pictureAndFlags = (frame.pictureAndFlags & ~kPictureBits) | own->second;
            material.frames.push_back(frame);
        }
    }
}

} // namespace

OutputLevel carriedOver(const pack::Pack& old, std::size_t index) {
    const pack::LevelView level = old.level(static_cast<std::uint32_t>(index));
    const std::string title(level.title());
    if (level.kind() == pack::LevelKind::Maze)
        return {{unpackMaze(level)}, title};
    BakedLevel baked{Sections(level.kind())};
    for (std::uint32_t place = 0; place < level.entries().size(); ++place) {
        const pack::SectionEntry entry = level.entries()[place];
        const char* first = reinterpret_cast<const char*>(level.data()) + entry.offset;
        if (isCopied(entry.id))
            baked.sections.append(entry.id, entry.recordSize, {first, std::size_t{entry.count} * entry.recordSize});
    }
    const pack::Section<pack::ThingLook> looks = level.section<pack::ThingLook>();
    for (std::uint32_t type = 0; type < looks.size(); ++type)
        baked.art.looks.push_back(looks[type]);
    if (!pack::LevelArt(level).hasFlatLook())
        addMaterials(level, baked.art);
    measureShowing(baked);
    return {.title = title, .baked = std::make_shared<const BakedLevel>(std::move(baked))};
}

} // namespace sw::formats
