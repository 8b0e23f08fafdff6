#include "formats/assets/painting.h"

#include <algorithm>

namespace sw::formats {

Result<void> PaintBudget::spend(std::size_t bytes) {
    left_ -= std::min(bytes, left_);
    if (left_ == 0)
        return badInput("painting it takes more than the limit of {} MiB", kBytes >> 20);
    return {};
}

Result<void> PaintBudget::spendOnArea(int width, int height, std::size_t bytesPerTexel) {
    if (std::min(width, height) < 1 || std::max(width, height) > kMaxPictureSize)
        return badInput("its size is {} by {}, and each must be from 1 to {}", width, height, kMaxPictureSize);
    return spend(bytesPerTexel * width * height);
}

Result<Picture> blankPicture(int width, int height, PaintBudget& budget) {
    return budget.spendOnArea(width, height, 2).map([&] {
        Picture picture{width, height};
        picture.texels.resize(picture.offset(width, 0));
        picture.opaque.resize(picture.texels.size());
        return picture;
    });
}

void dropIdleMask(Picture& picture) {
    if (std::ranges::find(picture.opaque, 0) == picture.opaque.end())
        picture.opaque = std::vector<std::uint8_t>();
}

void takeAlpha(Picture& picture) {
    picture.opaque.resize(picture.colours.size());
    bool translucent = false;
    for (std::size_t at = 0; at < picture.colours.size(); ++at) {
        const std::uint32_t alpha = picture.colours[at] >> 24;
        picture.opaque[at] = alpha != 0;
        translucent |= alpha != 0 && alpha != 0xFF;
    }
    picture.translucent = translucent;
    dropIdleMask(picture);
}

} // namespace sw::formats
