// The pictures of a stack of resources that some maps use, which go with them into a WAD.
#pragma once

#include "formats/output_level.h"
#include "formats/wad/map_writer.h"
#include "formats/wad/wad.h"

#include <stop_token>

namespace sw::formats {

struct PictureRequest {
    /// A campaign's. What it names goes along too, and so do the music and the DEHACKED.
    std::string_view umapinfo;
    std::string wholeWad; ///< The path of a WAD of the stack that loses none of its lumps anyway.
    std::stop_token stop; ///< After it, the lumps are incomplete.
};

/// The lumps that the levels need of their assets, with markers and tables, in order, and in a form that their port
/// reads. A game's own pictures stay with the game.
std::vector<MapLump> ownPictures(std::span<const OutputLevel> levels, Warnings& warnings,
                                 const PictureRequest& request = {});

/// Erases all that `ownPictures` could give for these levels' assets, whatever the levels use.
void erasePicturesOf(std::span<const OutputLevel> levels, std::vector<Lump>& lumps);

} // namespace sw::formats
