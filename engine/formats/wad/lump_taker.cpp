#include "formats/wad/lump_taker.h"

#include "formats/assets/images.h"
#include "formats/assets/picture_formats.h"
#include "formats/wad/wad.h"

#include <zlib.h>

#include <algorithm>

namespace sw::formats {
namespace {

constexpr std::string_view kBakedPrefix = "SW_";
/// Of 64 by 64 texels, and the taller ones that Heretic and Hexen scroll.
constexpr auto kFlatSizes = std::to_array<std::uint64_t>({4096, 4160, 8192});

/// Named after its bytes, so that WADs which were made apart can be joined.
DoomName bakedName(std::uint64_t checksum) {
    constexpr std::string_view kDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string name(kBakedPrefix);
    for (; name.size() < DoomName{}.size(); checksum /= kDigits.size())
        name += kDigits[checksum % kDigits.size()];
    return doomName(name);
}

} // namespace

bool LumpTaker::isBakedPatch(const DoomName& name) {
    const std::string text = toString(name);
    return text.starts_with(kBakedPrefix) && text.size() == name.size();
}

Bytes LumpTaker::read(const StackLump& lump) {
    Result<Bytes> bytes = needs_.stack().read(lump);
    if (!bytes)
        warnings_.push_back(bytes.error().message + "; it is left out");
    return std::move(bytes).value_or(Bytes());
}

PictureEncoder& LumpTaker::encoder() {
    return encoder_ ? *encoder_ : encoder_.emplace(needs_.assets->resources()->palette());
}

void LumpTaker::add(Namespace space, const DoomName& name, Bytes data, const std::string& place) {
    const Bytes* earlier = runs_.find(space, name);
    if (earlier && *earlier != data)
        warnings_.push_back(
            fmt::format("{} has another {} than an earlier file, whose own was taken", place, printable(name)));
    if (!earlier && !data.empty())
        runs_.add(space, name, std::move(data));
}

void LumpTaker::copy(const StackLump& lump, Namespace space) {
    if (seen_.emplace(space, lump.name).second)
        add(space, lump.name, read(lump), needs_.stack().sources()[lump.source].path);
}

void LumpTaker::copyAsPatch(const StackLump& lump, Namespace space) {
    if (!seen_.emplace(space, lump.name).second)
        return;
    Bytes bytes = read(lump);
    if (!needs_.suitsPort(lump) && isImage(bytes)) {
        PaintBudget budget;
        const Result<Picture> picture =
            PictureReader(needs_.assets->resources()->palette())
                .read(bytes, space == Namespace::Sprites ? Expected::Sprite : Expected::Patch, budget);
        if (!picture)
            warnings_.push_back(fmt::format("{}: {}; a placeholder stands for it", needs_.stack().placeOf(lump),
                                            picture.error().message));
        bytes = encoder().patch(picture ? *picture : needs_.assets->resources()->placeholder());
        ++converted_;
    }
    add(space, lump.name, std::move(bytes), needs_.stack().sources()[lump.source].path);
}

bool LumpTaker::isPlainFlat(const StackLump& lump) {
    return lump.space == Namespace::Flats && std::ranges::count(kFlatSizes, lump.size) > 0 && !isImage(read(lump));
}

Picture LumpTaker::decoded(const DoomName& name, Surface surface) {
    const Resources& resources = *needs_.assets->resources();
    const Surface other = surface == Surface::Wall ? Surface::Flat : Surface::Wall;
    Picture picture = resources.decodeAnew(name, resources.has(name, surface) ? surface : other);
    if (!picture.damage.empty())
        warnings_.push_back(picture.damage);
    ++converted_;
    return picture;
}

void LumpTaker::bakeFlat(const DoomName& name) {
    const Picture picture = decoded(name, Surface::Flat);
    if (std::max(widthInUnits(picture), heightInUnits(picture)) > Resources::kFlatSize)
        warnings_.push_back(fmt::format("the flat {} was shrunk from {}x{} to the 64x64 that this port reads",
                                        printable(name), widthInUnits(picture), heightInUnits(picture)));
    add(Namespace::Flats, name, encoder().flat(picture), needs_.stack().paths().back());
}

NamedTexture LumpTaker::bakeTexture(const DoomName& name) {
    const Picture picture = decoded(name, Surface::Wall);
    Bytes bytes = encoder().patch(picture);
    const auto isFree = [&](const DoomName& patch) {
        const Bytes* other = runs_.find(Namespace::Patches, patch);
        return other ? *other == bytes : !needs_.stack().last(toString(patch));
    };
    std::uint64_t checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    while (!isFree(bakedName(checksum)))
        ++checksum;
    const DoomName patch = bakedName(checksum);
    add(Namespace::Patches, patch, std::move(bytes), {});
    return NamedTexture::ofOnePatch(name, widthInUnits(picture), heightInUnits(picture), patch);
}

} // namespace sw::formats
