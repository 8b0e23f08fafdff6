#include "plan_art/tracing_picture.h"

#include <algorithm>
#include <cmath>

namespace sw::ui {
namespace {

/// `weight` is out of 256.
QRgb weighted(QRgb colour, unsigned weight) {
    return ((colour & 0xFF00FFU) * weight >> 8U & 0xFF00FFU) | ((colour >> 8U & 0xFF00FFU) * weight & 0xFF00FF00U);
}

/// The smallest that has a texel for each pixel.
const QImage& sizeFor(const TracingPicture::Sizes& sizes, double pixelsWide) {
    std::size_t index = 0;
    while (index + 1 < sizes.size() && sizes[index + 1].width() >= pixelsWide)
        ++index;
    return sizes[index];
}

} // namespace

std::shared_ptr<const TracingPicture::Sizes> TracingPicture::sizesOf(const QImage& image) {
    constexpr int kSmallestSide = 16;
    Sizes all{image.convertToFormat(QImage::Format_ARGB32_Premultiplied)};
    while (std::min(all.back().width(), all.back().height()) >= 2 * kSmallestSide)
        all.push_back(all.back().scaled(all.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return std::make_shared<const Sizes>(std::move(all));
}

// QPainter would sample a band a little differently from the whole picture, and so leave seams.
void drawTracingPicture(QImage& image, const Viewport& view, const QRect& clip, const TracingPicture& picture) {
    if (!picture.sizes)
        return;
    const QRectF place = picture.onScreen(view);
    const QRect part = (place & QRectF(0, 0, image.width(), image.height())).toRect() & clip;
    const QImage& source = sizeFor(*picture.sizes, place.width());
    const auto texel = [](int pixel, double start, double pixels, int texels) {
        return static_cast<int>(std::clamp((pixel + 0.5 - start) / pixels * texels, 0.0, texels - 1.0));
    };
    std::vector<int> columns;
    for (int x = part.left(); x <= part.right(); ++x)
        columns.push_back(texel(x, place.left(), place.width(), source.width()));
    const auto weight = static_cast<unsigned>(picture.opacity * 256 / 100);
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto* from =
            reinterpret_cast<const QRgb*>(source.constScanLine(texel(y, place.top(), place.height(), source.height())));
        QRgb* to = reinterpret_cast<QRgb*>(image.scanLine(y)) + part.left();
        for (const int column : columns) {
            const QRgb over = weighted(from[column], weight);
            *to = 0xFF00'0000U | (over + weighted(*to, 256U - qAlpha(over)));
            ++to;
        }
    }
}

} // namespace sw::ui
