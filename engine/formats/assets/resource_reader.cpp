#include "formats/assets/resource_reader.h"

#include "formats/assets/animation_definitions.h"
#include "formats/assets/catalogue_reader.h"
#include "formats/assets/classic_reader.h"
#include "formats/assets/picture_decoder.h"

namespace sw::formats {
namespace {

constexpr std::size_t kPaletteBytes = std::tuple_size_v<Palette> * 3;

/// Of the last file that has the lump whole. Empty if none has.
Bytes lastWhole(DefinitionFiles& files, std::string_view name, std::size_t size) {
    const LumpStack& stack = files.stack();
    std::vector<const StackLump*> lumps = stack.all(name);
    // The sources of a game have no IWAD under them.
    if (const StackLump* loose = lumps.empty() ? stack.atPath(fmt::format("lumps/{}.lmp", name)) : nullptr)
        lumps.push_back(loose);
    for (; !lumps.empty(); lumps.pop_back()) {
        Bytes bytes = files.bytesOf(*lumps.back());
        if (bytes.size() >= size)
            return bytes;
        if (!bytes.empty())
            files.notes().add(
                stack.placeOf(*lumps.back()), 0,
                fmt::format("it has {} bytes of the {} that it needs, and is left out", bytes.size(), size));
    }
    return {};
}

Resources::Decoder decoderOf(const std::shared_ptr<PictureDecoder>& decoder, PictureSource source) {
    return [decoder, source](Resources::Keeping keeping) { return decoder->decode(source, keeping); };
}

/// Whether a later file of the same archive has taken its short name, so that only its path finds it.
bool isShadowed(const PictureCatalogue& catalogue, const PictureEntry& entry) {
    const PictureEntry& last = catalogue.entries()[catalogue.placesOf(entry.name).back()];
    return &last != &entry && last.use == entry.use && last.definedIn->source == entry.definedIn->source &&
           last.definedIn->space == entry.definedIn->space;
}

std::size_t sourceOf(const PictureCatalogue& catalogue, const PictureEntry& entry) {
    if (std::holds_alternative<TablePicture>(entry.content))
        for (const std::size_t place : catalogue.placesOf(entry.name))
            if (const PictureEntry& first = catalogue.entries()[place]; first.use == entry.use)
                return first.definedIn->source;
    return entry.definedIn->source;
}

void listPictures(Resources& resources, const PictureCatalogue& catalogue,
                  const std::shared_ptr<PictureDecoder>& decoder) {
    for (const PictureEntry& entry : catalogue.entries()) {
        const bool onWalls = entry.suits(Surface::Wall);
        const bool onFlats = entry.suits(Surface::Flat);
        if (entry.use == PictureUse::Sprite)
            resources.addSprite(entry.name.cut(), decoderOf(decoder, {&entry}));
        if (!onWalls && !onFlats)
            continue;
        PictureInfo info{entry.name, entry.plain() ? entry.plain()->lump->path : "", entry.portsOnly};
        if (!info.path.empty() && isShadowed(catalogue, entry))
            info = {PictureName(info.path), info.path, true};
        info.source = sourceOf(catalogue, entry);
        resources.add({onWalls, onFlats}, info, decoderOf(decoder, {&entry}));
    }
}

/// Whether only a port could be meant to play it.
bool needsPort(const PictureCatalogue& catalogue) {
    const auto isArchive = [](const LumpSource& source) { return source.archive != nullptr; };
    const auto isPortsOwn = [](const PictureEntry& entry) {
        return entry.portsOnly && !std::holds_alternative<TablePicture>(entry.content);
    };
    return std::ranges::any_of(catalogue.stack().sources(), isArchive) ||
           std::ranges::any_of(catalogue.entries(), isPortsOwn);
}

} // namespace

std::shared_ptr<Resources> readResources(const std::shared_ptr<const LumpStack>& stack) {
    Notes notes;
    DefinitionFiles files(*stack, notes);
    const Bytes colours = lastWhole(files, "PLAYPAL", kPaletteBytes);
    if (colours.empty())
        return nullptr;
    Palette palette;
    ByteReader in(colours);
    for (Rgb& colour : palette)
        colour = {in.u8(), in.u8(), in.u8()};
    auto resources =
        std::make_shared<Resources>(palette, lastWhole(files, "COLORMAP", Resources::kShades * palette.size()));

    const auto catalogue = std::make_shared<PictureCatalogue>(stack);
    readCatalogue(*catalogue, files);
    resources->animations = readAnimations(*catalogue, files);
    const auto decoder = std::make_shared<PictureDecoder>(catalogue, *resources);
    listPictures(*resources, *catalogue, decoder);
    resources->setFinder([catalogue, decoder](const PictureName& name) {
        const PictureSource source = catalogue->find(name, PictureUse::Patch);
        return source ? decoderOf(decoder, source) : nullptr;
    });
    resources->setRangeFinder([catalogue](const PictureName& first, const PictureName& last, Surface surface) {
        return namesBetween(*catalogue, first, last, surface);
    });
    resources->classic = classicPicturesOf(catalogue, decoder);
    resources->files = stack->paths();
    resources->problems = stack->problems();
    resources->problems.insert(resources->problems.end(), notes.all().begin(), notes.all().end());
    resources->needsPort = needsPort(*catalogue);
    resources->incomplete = !stack->problems().empty();
    return resources;
}

} // namespace sw::formats
