// Any picture in Doom's own formats and palette, for engines that read no other.
#pragma once

#include "formats/bytes.h"
#include "level/resources.h"

namespace sw::formats {

/// In map units, which is a texel each in what is encoded.
int widthInUnits(const Picture& picture);
int heightInUnits(const Picture& picture);

class PictureEncoder {
public:
    explicit PictureEncoder(const Palette& palette) : palette_(palette) {}

    /// With its offsets. What is more than half transparent becomes a hole.
    Bytes patch(const Picture& picture);
    /// A larger picture is shrunk to a flat's size, and a smaller one repeats.
    Bytes flat(const Picture& picture);

private:
    char indexAt(const Picture& picture, int x, int y);

    Palette palette_;
    std::vector<std::uint32_t> recent_; ///< By a hash of the colour: the colour, and its index in the top byte.
};

} // namespace sw::formats
