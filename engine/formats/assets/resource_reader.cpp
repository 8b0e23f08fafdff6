#include "formats/assets/resource_reader.h"

#include "formats/assets/lump_stack.h"
#include "formats/wad/pictures.h"
#include "formats/wad/texture_tables.h"
#include "formats/wad/wad.h"

namespace sw::formats {
namespace {

constexpr std::size_t kPaletteBytes = std::tuple_size_v<Palette> * 3;

/// What the decoders of a set share.
struct PictureStore {
    std::shared_ptr<const LumpStack> stack;
    PictureDecoder decoder;
    std::vector<DoomName> patchNames;

    Bytes bytesOf(const StackLump& lump) const { return stack->read(lump).value_or(Bytes()); }
    std::string placeOf(const StackLump& lump, std::string_view kind, const DoomName& name) const {
        return fmt::format("{}: {} {}", stack->sources()[lump.source].path, kind, printable(name));
    }
    Picture texture(const StackLump& table, const TextureEntry& entry) {
        std::map<DoomName, Bytes> lumps;
        std::vector<Placement> patches;
        for (const auto& [x, y, number] : entry.patches()) {
            const DoomName name =
                number < patchNames.size() ? patchNames[number] : doomName(fmt::format("#{}", number));
            Placement& patch = patches.emplace_back(Placement{x, y, name});
            for (const Namespace space : {Namespace::Sprites, Namespace::Global, Namespace::Patches})
                if (const StackLump* lump = stack->last(toString(name), space))
                    patch.lump = lumps.contains(name) ? lumps[name] : lumps[name] = bytesOf(*lump);
        }
        return decoder.texture(placeOf(table, "texture", entry.name()), {entry.name(), entry.width(), entry.height()},
                               patches);
    }
};

/// Of the last file that has the lump whole.
Bytes lastWhole(const LumpStack& stack, std::string_view name, std::size_t size, std::vector<std::string>& problems) {
    const StackLump* found = nullptr;
    for (const StackLump* lump : stack.all(name)) {
        if (lump->size >= size)
            found = lump;
        else
            problems.push_back(fmt::format("{} has {} bytes of the {} that it needs, and is left out",
                                           stack.placeOf(*lump), lump->size, size));
    }
    return found ? stack.read(*found).value_or(Bytes()) : Bytes();
}

/// Doom takes the first texture of a name.
void addTextures(Resources& resources, const std::shared_ptr<PictureStore>& store, const StackLump& lump) {
    const auto bytes = std::make_shared<Bytes>(store->bytesOf(lump));
    const TextureTable table = readTextureTable(*bytes);
    for (const TextureEntry& entry : table.entries)
        if (!resources.has(entry.name(), Surface::Wall))
            resources.add(Surface::Wall, {entry.name(), entry.width(), entry.height()},
                          [store, bytes, &lump, entry] { return store->texture(lump, entry); });
    if (table.cutShort)
        resources.problems.push_back(store->stack->placeOf(lump) + " is cut short, so some textures are missing");
    if (table.pastLimit)
        resources.problems.push_back(
            fmt::format("{}: the textures place more patches than the limit of {}, so some are missing",
                        store->stack->sources()[lump.source].path, kMaxPlacements));
}

} // namespace

std::shared_ptr<Resources> readResources(const std::shared_ptr<const LumpStack>& stack) {
    std::vector<std::string> problems = stack->problems();
    const Bytes colours = lastWhole(*stack, "PLAYPAL", kPaletteBytes, problems);
    if (colours.size() < kPaletteBytes)
        return nullptr;
    Palette palette;
    ByteReader in(colours);
    for (Rgb& colour : palette)
        colour = {in.u8(), in.u8(), in.u8()};
    auto resources = std::make_shared<Resources>(
        palette, lastWhole(*stack, "COLORMAP", Resources::kShades * palette.size(), problems));
    resources->problems = std::move(problems);
    resources->files = stack->paths();
    const std::shared_ptr<PictureStore> store(new PictureStore{stack, PictureDecoder(resources->placeholder())});
    for (const StackLump& lump : stack->lumps()) {
        if (lump.space == Namespace::Flats)
            resources->add(Surface::Flat, {lump.name, Resources::kFlatSize, Resources::kFlatSize}, [store, &lump] {
                return store->decoder.flat(store->placeOf(lump, "flat", lump.name), store->bytesOf(lump));
            });
        else if (lump.space == Namespace::Sprites)
            resources->addSprite(lump.name, [store, &lump] {
                return store->decoder.sprite(store->placeOf(lump, "sprite", lump.name), store->bytesOf(lump));
            });
    }
    store->patchNames = readPatchNames(lastWhole(*stack, "PNAMES", 4, resources->problems));
    for (const std::string_view name : kTextureTables)
        if (const StackLump* table = stack->last(name))
            addTextures(*resources, store, *table);
    return resources;
}

} // namespace sw::formats
