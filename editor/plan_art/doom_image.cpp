#include "plan_art/doom_image.h"

namespace sw::ui {

QImage toImage(const Picture& picture, const Palette& palette, QSize size) {
    QImage image(size.isValid() ? size : QSize(picture.width, picture.height), QImage::Format_ARGB32);
    const auto colourAt = [&](int x, int y) -> QRgb {
        if (picture.isTrueColour())
            return picture.colours[picture.offset(x, y)];
        return picture.opaqueAt(x, y) ? 0xFF00'0000 | palette[picture.at(x, y)].packed() : 0;
    };
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = colourAt(x * picture.width / image.width(), y * picture.height / image.height());
    }
    return image;
}

} // namespace sw::ui
