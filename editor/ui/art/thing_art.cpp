#include "ui/art/thing_art.h"

#include "level/resources.h"
#include "plan_art/doom_image.h"

#include <QPainter>

namespace sw::ui {

QIcon thingIcon(const profile::Profile& profile, int type, const Resources* resources) {
    constexpr int kSide = 64;
    QPixmap canvas(kSide, kSide);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const profile::ThingType* known = profile.things.find(type);
    const bool pictured = resources && known && !known->sprite.empty();
    if (const Picture* sprite = pictured ? resources->sprite(known->sprite, known->frame).picture : nullptr) {
        const QImage image = toImage(*sprite, resources->palette());
        QRectF place({}, QSizeF(image.size()).scaled(kSide, kSide, Qt::KeepAspectRatio));
        place.moveCenter({kSide / 2.0, kSide / 2.0});
        painter.drawImage(place, image);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(thingColour(profile, type));
        painter.drawEllipse(canvas.rect().adjusted(16, 16, -16, -16));
    }
    painter.end();
    return canvas;
}

} // namespace sw::ui
