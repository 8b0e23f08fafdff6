// Gives a sector level's materials and things their colours and their pictures, as a flash pack has them.
#pragma once

#include "formats/flash/baked_level.h"
#include "formats/output_level.h"
#include "formats/warnings.h"
#include "level/animator.h"
#include "pack/level_art.h"

#include <set>

namespace sw::formats {

class ArtBaker {
public:
    /// Where a material is, which decides what picture it has.
    enum class Place : std::uint8_t { Wall, Portal, Plane };

    /// `level` is the output's, perhaps rounded. Both outlive this, as does `out`.
    ArtBaker(const SectorLevel& level, const OutputLevel& output, BakedLevel& out);

    /// Ask for every surface before any thing, so that the materials and their colours have the same indices.
    pack::MaterialId material(const Material& material, Place place);
    /// A side's offset in map units, as it counts for that material.
    std::pair<std::int16_t, std::int16_t> offsetsOf(const Sidedef& side, pack::MaterialId material) const;
    pack::ThingLook look(const profile::ThingType& type);

    /// Adds the keys, names the pictures that are missing or damaged, and refuses more than the records can count.
    Result<void> finish(Warnings& losses);

private:
    pack::MaterialId addSurface(Rgb colour, std::vector<pack::FrameEntry> frames);
    pack::MaterialId named(const PictureName& name, Surface surface, Rgb colour);
    std::vector<pack::FrameEntry> framesOf(const PictureName& name, Surface surface, PictureKind kind);
    std::vector<pack::FrameEntry> framesOf(const profile::ThingType& type, int rotation);
    /// Null stands for one that is missing.
    std::uint16_t pictureIndex(const Picture* picture, const std::string& name, PictureKind kind, float scaleX = 1,
                               float scaleY = 1);
    Rgb colourOf(const Material& material, Surface surface) const;

    const SectorLevel& level_;
    const OutputLevel& output_;
    BakedLevel& out_;
    std::shared_ptr<const Assets> pictures_; ///< Null for the flat look.
    Animator animator_;
    std::map<std::pair<std::string, Place>, pack::MaterialId> byMaterial_;
    std::map<std::tuple<std::string, Surface, std::uint32_t>, pack::MaterialId> byName_;
    std::map<std::tuple<const Picture*, PictureKind, float, float>, std::uint16_t> pictureIndices_;
    std::map<const profile::ThingType*, pack::ThingLook> looks_;
    std::set<std::string> unsound_; ///< The names of pictures.
};

} // namespace sw::formats
