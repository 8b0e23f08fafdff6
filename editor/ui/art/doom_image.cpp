#include "ui/art/doom_image.h"

#include "ui/common/theme.h"

namespace sw::ui {

QImage toImage(const Picture& picture, const Palette& palette) {
    QImage image(picture.width, picture.height, QImage::Format_ARGB32);
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            image.setPixel(x, y, picture.opaqueAt(x, y) ? toColor(palette[picture.at(x, y)]).rgb() : 0);
    return image;
}

} // namespace sw::ui
