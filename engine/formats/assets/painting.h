// What the readers and the painters of pictures share: their limits, and the bookkeeping of holes.
#pragma once

#include "level/error.h"
#include "level/resources.h"

namespace sw::formats {

/// Texels, across or down.
inline constexpr int kMaxPictureSize = 4096;

/// The bytes that decoding may still read, clear and paint. Tables and columns can name the same bytes over and over,
/// so a file's size bounds neither time nor memory.
class PaintBudget {
public:
    /// For one picture, with all that it is made of.
    static constexpr std::size_t kBytes = std::size_t{512} << 20;

    /// After one failure all fail.
    Result<void> spend(std::size_t bytes);
    /// Refuses a size past the limit too.
    Result<void> spendOnArea(int width, int height, std::size_t bytesPerTexel);
    std::size_t spent() const { return kBytes - left_; }

private:
    std::size_t left_ = kBytes;
};

/// Paletted, and all holes.
Result<Picture> blankPicture(int width, int height, PaintBudget& budget);
/// Leaves `opaque` empty if there is no hole.
void dropIdleMask(Picture& picture);
/// Sets `opaque` and `translucent` from the true colours.
void takeAlpha(Picture& picture);

} // namespace sw::formats
