// Validates a pack's pictures, and a level's use of them.
#include "pack/checker.h"
#include "pack/level_art.h"
#include "pack/level_check.h"

#include <algorithm>

namespace sw::pack {
namespace {

/// Pictures lie in order and share no texels. `used` is where the one before ends, and moves on to this one's end.
bool isSound(const PictureEntry& entry, std::uint32_t texelBytes, std::uint32_t& used) {
    const auto isSide = [](int size) { return size >= 1 && size <= kMaxPictureSide; };
    if (!isSide(entry.width) || !isSide(entry.height) || entry.shiftX > kMaxReduction || entry.shiftY > kMaxReduction ||
        entry.firstByte < used || entry.firstByte > texelBytes)
        return false;
    const Picture shape{.width = entry.width, .height = entry.height, .shiftX = entry.shiftX, .shiftY = entry.shiftY};
    used = entry.firstByte + shape.columns() * shape.columnBytes();
    return used <= texelBytes;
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
    std::uint32_t used = 0;
    check.each<PictureEntry>([&](const PictureEntry& entry) { return isSound(entry, texelBytes, used); });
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
    check.count<FrameEntry>(0, kNone);
    std::uint32_t used = 0;
    check.each<MaterialEntry>([&](MaterialEntry material) {
        const bool follows = material.firstFrame >= used;
        used = std::uint32_t{material.firstFrame} + material.frameCount;
        return follows && used <= frames.size() && material.frameCount <= kMaxFrames && material.switched < materials;
    });
    check.each<ThingLook>([&](ThingLook look) {
        return (look.rotations == 1 || look.rotations == kRotations) && look.marker <= Marker::Figure &&
               std::uint32_t{look.material} + look.rotations <= std::max(materials, std::uint32_t{1});
    });
    return check.fault();
}

} // namespace sw::pack
