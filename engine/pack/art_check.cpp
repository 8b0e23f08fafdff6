// Validates a pack's pictures, and a level's use of them.
#include "pack/checker.h"
#include "pack/level_art.h"
#include "pack/level_check.h"

#include <algorithm>

namespace sw::pack {
namespace {

bool isSound(const PictureEntry& entry, std::uint32_t texelBytes) {
    const auto isSide = [](int size) { return size >= 1 && size <= kMaxPictureSide; };
    if (!isSide(entry.width) || !isSide(entry.height) || entry.shiftX > kMaxReduction || entry.shiftY > kMaxReduction)
        return false;
    const Picture shape{.width = entry.width, .height = entry.height, .shiftX = entry.shiftX, .shiftY = entry.shiftY};
    return entry.firstByte <= texelBytes &&
           static_cast<std::uint32_t>(shape.columns() * shape.columnBytes()) <= texelBytes - entry.firstByte;
}

} // namespace

Fault checkShared(LevelView shared) {
    if (shared.kind() != LevelKind::Shared)
        return {Fault::Kind::BadLevel};
    Checker check(shared);
    const std::uint32_t inks = check.size<PictureEntry>() == 0 ? 0 : kInks;
    const std::uint32_t texelBytes = check.size<TexelPair>();
    check.count<PackFlags>(0, 1);
    check.count<PaletteEntry>(inks, inks);
    check.count<ShadeEntry>(inks * kShadeRows, inks * kShadeRows);
    check.each<PictureEntry>([&](const PictureEntry& entry) { return isSound(entry, texelBytes); });
    return check.fault();
}

Fault checkArt(LevelView level) {
    Checker check(level);
    const Section<FrameEntry> frames = level.section<FrameEntry>();
    const std::uint32_t materials = check.size<MaterialEntry>();
    const std::uint32_t pictures = level.shared().section<PictureEntry>().size();
    // A level with materials is drawn in the pack's palette, which comes with the pictures.
    if (materials > 0)
        check.count<MaterialEntry>(std::max<std::uint32_t>(check.size<Colour>(), kSkyMaterial + 1),
                                   pictures == 0 ? 0 : kNone);
    check.each<FrameEntry>([&](FrameEntry frame) {
        return static_cast<std::uint32_t>(frame.pictureAndFlags & FrameEntry::kPictureBits) < pictures && frame.end > 0;
    });
    check.each<MaterialEntry>([&](MaterialEntry material) {
        return std::uint32_t{material.firstFrame} + material.frameCount <= frames.size() &&
               material.frameCount <= kMaxFrames && material.switched < materials;
    });
    check.each<ThingLook>([&](ThingLook look) {
        return (look.rotations == 1 || look.rotations == kRotations) && look.marker <= Marker::Figure &&
               std::uint32_t{look.material} + look.rotations <= std::max(materials, std::uint32_t{1});
    });
    return check.fault();
}

} // namespace sw::pack
