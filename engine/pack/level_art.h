// Which picture each material and each thing of a pack's sector level shows at a tic.
#pragma once

#include "pack/pictures.h"

namespace sw::pack {

/// Of a level. Sides and sectors name these: see `PackScene::side` and `PackScene::flats`.
using MaterialId = std::uint16_t;
inline constexpr MaterialId kNoMaterial = 0;
/// On a plane it stands for the sky, and its picture is that of the level's sky.
inline constexpr MaterialId kSkyMaterial = 1;

struct Sprite {
    Picture picture;
    bool mirrored = false;
    bool bright = false;
};

class LevelArt {
public:
    /// `level` is a sector level of a `Pack`.
    explicit LevelArt(LevelView level)
        : pictures_(level), materials_(level.section<MaterialEntry>()), frames_(level.section<FrameEntry>()),
          things_(level.section<ThingLook>()), keys_(level.section<KeyLook>()) {}

    /// It has colours and markers only, and no picture or sprite may be asked for. So has any level of version 1.
    bool hasFlatLook() const { return materials_.size() == 0; }
    const Pictures& pictures() const { return pictures_; }

    /// After `tic` tics have been played. Any material may give no picture, as `kNoMaterial` does.
    Picture picture(MaterialId material, int tic) const { return frameOf(material, tic - 1).picture; }
    /// What a switch shows once it is used, or `kNoMaterial` for what is no switch.
    MaterialId switched(MaterialId material) const { return materials_[material].switched; }

    /// `type` is that of a `PlacedThing`.
    ThingLook look(std::uint32_t type) const {
        return type < things_.size() ? things_[type] : ThingLook{.rotations = 1};
    }
    /// Rotation 0 faces the viewer, and each next one is seen from an eighth of a turn further anticlockwise. There
    /// is no picture for what the game does not draw.
    Sprite sprite(const ThingLook& look, int rotation, int tic) const {
        return frameOf(look.material + static_cast<unsigned>(rotation) % look.rotations, tic);
    }

    /// `key` is the number of its bit in a `rules::KeySet`.
    Rgb keyColour(std::uint32_t key) const {
        return key < keys_.size() ? Rgb{keys_[key].red, keys_[key].green, keys_[key].blue} : Rgb::of(0xFFFFFF);
    }

private:
    Sprite frameOf(std::uint32_t index, int tics) const {
        const MaterialEntry material = materials_[index];
        if (material.frameCount == 0)
            return {};
        std::uint32_t at = material.firstFrame;
        if (material.frameCount > 1 && tics > 0) {
            const int elapsed = tics % frames_[at + material.frameCount - 1].end;
            while (frames_[at].end <= elapsed)
                ++at;
        }
        const std::uint16_t stored = frames_[at].pictureAndFlags;
        return {pictures_[stored & FrameEntry::kPictureBits], (stored & FrameEntry::kMirrored) != 0,
                (stored & FrameEntry::kBright) != 0};
    }

    Pictures pictures_;
    Section<MaterialEntry> materials_;
    Section<FrameEntry> frames_;
    Section<ThingLook> things_;
    Section<KeyLook> keys_;
};

} // namespace sw::pack
