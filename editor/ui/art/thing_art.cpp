#include "ui/art/thing_art.h"

#include "common/doom.h"
#include "level/resources.h"
#include "ui/art/doom_image.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {

QColor thingColour(const profile::Profile& profile, int type) {
    const profile::ThingType* known = profile.things.find(type);
    if (known && known->isStart)
        return theme().start;
    return known && known->colour != 0 ? QColor(known->colour).darker(themeIsLight() ? 150 : 100) : theme().thing;
}

int thingRadius(const profile::Profile& profile, int type) {
    const profile::ThingType* known = profile.things.find(type);
    return known ? known->radius : doom::kPlayerRadius;
}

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
