#include "formats/assets/catalogue_reader.h"

#include "formats/assets/texture_definitions.h"
#include "formats/files.h"

#include <unordered_set>

namespace sw::formats {
namespace {

/// Where DeuTex looks for them, and where Freedoom keeps its own.
constexpr std::array<std::string_view, 3> kTextureLists{"textures/texture1.txt", "textures/texture2.txt",
                                                        "lumps/textures/textures.cfg"};

class CatalogueReader {
public:
    CatalogueReader(PictureCatalogue& catalogue, DefinitionFiles& files)
        : catalogue_(catalogue), stack_(catalogue.stack()), files_(files) {}

    void run() {
        std::span<const StackLump> rest = stack_.lumps();
        for (source_ = 0; source_ < stack_.sources().size(); ++source_) {
            const auto end = std::ranges::upper_bound(rest, source_, {}, &StackLump::source);
            lumps_ = {rest.begin(), end};
            rest = {end, rest.end()};
            readSource();
        }
        if (catalogue_.entries().size() == PictureCatalogue::kMaxEntries)
            files_.notes().add(stack_.paths().back(), 0,
                               fmt::format("there are more pictures than the limit of {}, so some are missing",
                                           PictureCatalogue::kMaxEntries));
    }

private:
    void readSource() {
        addNamespace(Namespace::Sprites, PictureUse::Sprite);
        addTables();
        for (const std::string_view path : kTextureLists)
            if (const StackLump* list = stack_.atPath(path); list && list->source == source_)
                readTextureList(*list, catalogue_, files_);
        addNamespace(Namespace::Flats, PictureUse::Flat);
        addNamespace(Namespace::Textures, PictureUse::Any);
        for (const std::string_view name : {"TEXTURES", "HIRESTEX"})
            for (const StackLump* lump : stack_.all(name))
                if (lump->source == source_)
                    readTexturesText(*lump, catalogue_, files_);
        for (const StackLump& lump : lumps_)
            if (lump.space == Namespace::Hires && !catalogue_.replace(lump.name, lump))
                catalogue_.add({lump.name, PictureUse::Any, &lump, LumpPicture{&lump}, true});
    }

    void addNamespace(Namespace space, PictureUse use) {
        for (const StackLump& lump : lumps_)
            if (lump.space == space)
                catalogue_.add({lump.name, use, &lump, LumpPicture{&lump}, use == PictureUse::Any});
    }

    /// The last of that name in this source or before it.
    const StackLump* lastSoFar(std::string_view name) const {
        const StackLump* found = nullptr;
        for (const StackLump* lump : stack_.all(name))
            if (lump->source <= source_)
                found = lump;
        return found;
    }

    void addTables() {
        std::unordered_set<PictureName> seen; // Doom takes the first texture of a name.
        std::shared_ptr<const std::vector<DoomName>> patchNames;
        for (const std::string_view name : kTextureTables) {
            const StackLump* lump = lastSoFar(name);
            // A folder's TEXTURE1.txt is the list that a table is built from.
            if (!lump || lump->source != source_ || endingOf(lump->path) == ".txt")
                continue;
            if (!patchNames)
                patchNames = readPatchTable();
            const auto bytes = std::make_shared<const Bytes>(files_.bytesOf(*lump));
            const TextureTable table = readTextureTable(*bytes);
            // Doom and Boom read only the last table of each name.
            const bool portsOnly = lump != stack_.last(name);
            for (const TextureEntry& entry : table.entries)
                if (seen.insert(entry.name()).second)
                    catalogue_.add(
                        {entry.name(), PictureUse::Wall, lump, TablePicture{entry, bytes, patchNames}, portsOnly});
            if (table.cutShort)
                files_.notes().add(stack_.placeOf(*lump), 0, "it is cut short, so some textures are missing");
            if (table.pastLimit)
                files_.notes().add(
                    stack_.placeOf(*lump), 0,
                    fmt::format("the textures place more patches than the limit of {}, so some are missing",
                                kMaxPlacements));
        }
    }

    std::shared_ptr<const std::vector<DoomName>> readPatchTable() {
        const StackLump* lump = lastSoFar("PNAMES");
        return std::make_shared<const std::vector<DoomName>>(readPatchNames(lump ? files_.bytesOf(*lump) : Bytes()));
    }

    PictureCatalogue& catalogue_;
    const LumpStack& stack_;
    DefinitionFiles& files_;
    std::size_t source_ = 0;
    std::span<const StackLump> lumps_; ///< Of that source.
};

} // namespace

void readCatalogue(PictureCatalogue& catalogue, DefinitionFiles& files) {
    CatalogueReader(catalogue, files).run();
}

} // namespace sw::formats
