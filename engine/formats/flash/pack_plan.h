// Where the bytes of a flash pack go, and how much detail each of its pictures keeps.
#pragma once

#include "level/resources.h"

#include <memory>
#include <string>
#include <vector>

namespace sw::formats {

enum class PictureKind : std::uint8_t { Texture, Flat, Sky, Sprite };

struct PlannedPicture {
    std::string name; ///< Such as STARTAN3 or TROOA1. Empty for one that is carried over from an old pack.
    PictureKind kind = PictureKind::Texture;
    int width = 0; ///< In map units.
    int height = 0;
    int columns = 0; ///< The texels that are stored.
    int rows = 0;
    std::size_t bytes = 0;
    double share = 0;                      ///< How much of all that shows is this picture, from 0 to 1.
    std::shared_ptr<const Picture> stored; ///< Those texels in true colour, as the board shows them in full light.
};

struct PlannedLevel {
    std::size_t geometry = 0; ///< Bytes of lines, sides, sectors and the BSP, or of a maze's cells.
    std::size_t play = 0;     ///< Of all else: things, specials, the blockmap, and the lists of its pictures.
    std::size_t pictures = 0; ///< Its part of the pictures. One that several levels show is split evenly among them.

    std::size_t total() const { return geometry + play + pictures; }
};

/// Sizes are in bytes.
struct PackPlan {
    std::vector<PlannedLevel> levels;
    std::vector<PlannedPicture> pictures; ///< From the one that shows most.

    // By kind. These add up to `total`.
    std::size_t geometry = 0;
    std::size_t play = 0;
    std::size_t textures = 0; ///< With skies.
    std::size_t flats = 0;
    std::size_t sprites = 0;
    std::size_t tables = 0; ///< The directory, the palette and its shades.
    /// Pictures grow to fill the flash, so this is near `pack::kMaxSize` unless all have their full detail.
    std::size_t total = 0;
    /// With the coarsest pictures. The pack fits if this does, so it tells how much room is left for more levels.
    std::size_t least = 0;

    /// The pictures' texels to a map unit along one axis, as a mean by how much each shows. 1 is full detail.
    double detail = 1;
    bool hasRotations = true; ///< Otherwise, to save room, every thing is seen from its front only.
};

/// One line on the pictures, such as "143 pictures: 12 in full, 96 at half size, 35 coarser". Empty if there is none.
std::string describeDetail(const PackPlan& plan);

} // namespace sw::formats
