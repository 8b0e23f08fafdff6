// The lumps of a WAD that belong to no map, by the markers that they stand between.
#pragma once

#include "formats/wad/wad.h"

namespace sw::formats {

/// A run of lumps between two markers, or one lump outside all markers.
struct Shelf {
    enum class Kind { Loose, Flats, Sprites, Patches, Named };

    Kind kind = Kind::Loose;
    std::vector<Lump> lumps;
    std::optional<Lump> start;
    std::optional<Lump> end;
};

/// In order, and without the lumps that are empty.
std::vector<Shelf> shelvesOf(const Wad& wad);

} // namespace sw::formats
