// Chooses how much of its detail each picture of a pack keeps.
#pragma once

#include "formats/flash/source_picture.h"

namespace sw::formats {

struct ChosenPicture {
    const SourcePicture* source = nullptr;
    double share = 0; ///< How much of all that shows is this picture.
    Reduction reduction;

    /// With its entry in the pack's table.
    std::size_t bytes() const { return sizeof(pack::PictureEntry) + source->texelBytes(reduction); }
};

/// Sets the reductions, so that all the pictures take at most `room` bytes. If they cannot, each gets its coarsest.
void chooseDetail(std::span<ChosenPicture> pictures, std::size_t room);

std::size_t totalBytes(std::span<const ChosenPicture> pictures);
/// How much of the detail that they have they keep along one axis, as a mean by their shares.
double meanDetail(std::span<const ChosenPicture> pictures);

} // namespace sw::formats
