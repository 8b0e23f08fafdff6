#include "ui/art/thumbnails.h"

#include "plan_art/doom_image.h"

#include <QPainter>

namespace sw::ui {
namespace {

QSizeF sizeInUnits(const Picture& picture) {
    return {picture.width / double{picture.scaleX}, picture.height / double{picture.scaleY}};
}

} // namespace

Surface shelfOf(const Resources& resources, const PictureName& name, Surface surface) {
    const Surface other = surface == Surface::Wall ? Surface::Flat : Surface::Wall;
    return resources.has(name, surface) ? surface : other;
}

QImage thumbnailOf(const Picture& picture, const Palette& palette, int side) {
    // Two samples for each pixel, each way, are enough to smooth over.
    const QSize samples = QSize(picture.width, picture.height).boundedTo({2 * side, 2 * side});
    const QSize fitted = sizeInUnits(picture).scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    const bool enlarged = fitted.width() >= 2 * samples.width();
    return toImage(picture, palette, samples)
        .scaled(fitted, Qt::IgnoreAspectRatio, enlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
}

QString sizeTextOf(const Picture& picture) {
    const QSize size = sizeInUnits(picture).toSize();
    return QString("%1×%2").arg(size.width()).arg(size.height());
}

void drawThumbnail(QPainter& painter, const QRect& box, const QPixmap& thumbnail) {
    QRect place({}, thumbnail.size().scaled(box.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    place.moveCenter(box.center());
    painter.fillRect(place, QColor(0x6C7A86));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(place, thumbnail);
}

} // namespace sw::ui
