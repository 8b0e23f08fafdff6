#include "formats/wad/resource_reader.h"

#include "formats/files.h"
#include "formats/level_file.h"
#include "formats/wad/pictures.h"
#include "formats/wad/texture_tables.h"

#include <map>

#include <QFile>

namespace sw::formats {
namespace {

constexpr std::size_t kPaletteBytes = std::tuple_size_v<Palette> * 3;

/// What the decoders of a set share.
struct PictureStore {
    std::vector<ResourceFile> files;
    PictureDecoder decoder;
    std::map<DoomName, ByteView> patches;
    std::vector<DoomName> patchNames;
};

std::string placeOf(const ResourceFile& file, std::string_view kind, const DoomName& name) {
    return fmt::format("{}: {} {}", file.path, kind, printable(name));
}

/// Of the last file that has the lump whole.
ByteView lastWhole(std::span<const ResourceFile> files, std::string_view name, std::size_t size,
                   std::vector<std::string>& problems) {
    ByteView found;
    for (const ResourceFile& file : files) {
        const Lump* lump = file.wad->find(name);
        if (lump && lump->data.size() >= size)
            found = lump->data;
        else if (lump)
            problems.push_back(fmt::format("{}: {} has {} bytes of the {} that it needs, and is left out", file.path,
                                           name, lump->data.size(), size));
    }
    return found;
}

class ResourceReader {
public:
    ResourceReader(Resources& resources, std::vector<ResourceFile> files)
        : resources_(resources), store_(new PictureStore{std::move(files), PictureDecoder(resources.placeholder())}) {}

    void run() {
        for (const ResourceFile& file : store_->files) {
            resources_.files.push_back(file.path);
            addLumps(file);
        }
        store_->patchNames = readPatchNames(lastWhole(store_->files, "PNAMES", 4, resources_.problems));
        // As in Doom, the last table of each name replaces the others whole.
        for (const std::string_view name : kTextureTables) {
            const auto holder = std::find_if(store_->files.rbegin(), store_->files.rend(),
                                             [&](const ResourceFile& file) { return file.wad->find(name); });
            if (holder != store_->files.rend())
                addTextures(*holder, name);
        }
    }

private:
    void addLumps(const ResourceFile& file) {
        enum class Section { Plain, Flats, Sprites } section = Section::Plain;
        for (const Lump& lump : file.wad->lumps()) {
            if (lump.is("F_START") || lump.is("FF_START")) {
                section = Section::Flats;
            } else if (lump.is("S_START") || lump.is("SS_START")) {
                section = Section::Sprites;
            } else if (lump.is("F_END") || lump.is("FF_END") || lump.is("S_END") || lump.is("SS_END")) {
                section = Section::Plain;
            } else if (lump.data.empty()) {
                continue;
            } else if (section == Section::Flats) {
                resources_.add(Surface::Flat, {lump.name, Resources::kFlatSize, Resources::kFlatSize},
                               [store = store_, &file, &lump] {
                                   return store->decoder.flat(placeOf(file, "flat", lump.name), lump.data);
                               });
            } else if (section == Section::Sprites) {
                resources_.addSprite(lump.name, [store = store_, &file, &lump] {
                    return store->decoder.sprite(placeOf(file, "sprite", lump.name), lump.data);
                });
                store_->patches.try_emplace(normalised(lump.name), lump.data);
            } else {
                store_->patches[normalised(lump.name)] = lump.data;
            }
        }
    }

    /// Doom takes the first texture of a name.
    void addTextures(const ResourceFile& file, std::string_view tableName) {
        const TextureTable table = readTextureTable(file.wad->find(tableName)->data);
        for (const TextureEntry& entry : table.entries) {
            const PictureInfo info{entry.name(), entry.width(), entry.height()};
            if (!resources_.has(info.name, Surface::Wall))
                resources_.add(Surface::Wall, info, [store = store_, &file, info, entry] {
                    return store->decoder.texture(placeOf(file, "texture", info.name), info, placements(*store, entry));
                });
        }
        if (table.cutShort)
            resources_.problems.push_back(
                fmt::format("{}: {} is cut short, so some textures are missing", file.path, tableName));
        if (table.pastLimit)
            resources_.problems.push_back(
                fmt::format("{}: the textures place more patches than the limit of {}, so some are missing", file.path,
                            kMaxPlacements));
    }

    static std::vector<Placement> placements(const PictureStore& store, const TextureEntry& entry) {
        std::vector<Placement> patches;
        for (const auto& [x, y, number] : entry.patches()) {
            const bool named = number < store.patchNames.size();
            Placement& patch = patches.emplace_back(
                Placement{x, y, named ? store.patchNames[number] : doomName(fmt::format("#{}", number))});
            if (const auto found = store.patches.find(normalised(patch.name)); found != store.patches.end())
                patch.lump = found->second;
        }
        return patches;
    }

    Resources& resources_;
    std::shared_ptr<PictureStore> store_;
};

Result<ResourceFile> heldBy(const std::shared_ptr<const void>& owner, ByteView bytes, const std::string& path) {
    if (!Wad::hasSignature(bytes))
        return badInput("{}: it is not a WAD", path);
    Result<Wad> wad = Wad::parse(bytes);
    if (!wad)
        return failure(path, wad);
    const auto held = std::make_shared<std::pair<std::shared_ptr<const void>, Wad>>(owner, std::move(*wad));
    return ResourceFile{path, {held, &held->second}};
}

} // namespace

Result<ResourceFile> ResourceFile::open(const std::string& path) {
    return readFile(path).and_then([&](Bytes&& read) {
        const auto bytes = std::make_shared<const Bytes>(std::move(read));
        return heldBy(bytes, *bytes, path);
    });
}

Result<ResourceFile> ResourceFile::map(const std::string& path) {
    const auto file = std::make_shared<QFile>(QFile::decodeName(path.c_str()));
    const uchar* mapped = file->open(QIODevice::ReadOnly) ? file->map(0, file->size()) : nullptr;
    if (!mapped)
        return badInput("{}: cannot be read: {}", path, file->errorString().toStdString());
    return heldBy(file, {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(file->size())}, path);
}

ResourceFile ResourceFile::of(const LevelFile& file) {
    return {file.path(), {std::make_shared<LevelFile>(file), file.wad()}};
}

std::shared_ptr<const Assets> readResources(std::vector<ResourceFile> files) {
    std::vector<std::string> problems;
    const ByteView colours = lastWhole(files, "PLAYPAL", kPaletteBytes, problems);
    if (colours.empty())
        return std::make_shared<Assets>();
    Palette palette;
    ByteReader in(colours);
    for (Rgb& colour : palette)
        colour = {in.u8(), in.u8(), in.u8()};
    const auto resources = std::make_shared<Resources>(
        palette, lastWhole(files, "COLORMAP", Resources::kShades * palette.size(), problems));
    resources->problems = std::move(problems);
    ResourceReader(*resources, std::move(files)).run();
    return std::make_shared<Assets>(resources);
}

} // namespace sw::formats
