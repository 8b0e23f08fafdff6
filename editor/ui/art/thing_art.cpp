#include "ui/art/thing_art.h"

#include "common/doom.h"
#include "level/catalogue.h"
#include "level/resources.h"
#include "ui/art/doom_image.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {

QColor thingColour(int type) {
    static const std::map<std::string_view, QRgb> categories{
        {"Monsters", 0xE8705F}, {"Weapons", 0xB0CC50},    {"Ammunition", 0xB8A070}, {"Health and armour", 0x62C0D8},
        {"Powers", 0xB48CF0},   {"Mechanisms", 0xE080C0}, {"Lights", 0xD8D8A0},     {"Obstacles", 0x98A0AC},
        {"Gore", 0x96686C}};
    constexpr std::array<QRgb, 4> kKeyInks{0, 0x5888FF, 0xFFF030, 0xFF3848};
    const catalogue::ThingType* known = catalogue::thing(type);
    if (!known)
        return theme().thing;
    if (known->isStart())
        return theme().start;
    const auto ink = [](QRgb colour) { return QColor(colour).darker(themeIsLight() ? 150 : 100); };
    if (known->key != catalogue::Key::None)
        return ink(kKeyInks[static_cast<std::size_t>(known->key)]);
    const auto found = categories.find(known->category);
    return found == categories.end() ? theme().thing : ink(found->second);
}

int thingRadius(int type) {
    const catalogue::ThingType* known = catalogue::thing(type);
    return known ? known->radius : doom::kPlayerRadius;
}

QIcon thingIcon(int type, const Resources* resources) {
    constexpr int kSide = 64;
    QPixmap canvas(kSide, kSide);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const catalogue::ThingType* known = catalogue::thing(type);
    const bool pictured = resources && known && !known->sprite.empty();
    if (const Picture* sprite = pictured ? resources->sprite(known->sprite, known->frame).picture : nullptr) {
        const QImage image = toImage(*sprite, resources->palette());
        QRectF place({}, QSizeF(image.size()).scaled(kSide, kSide, Qt::KeepAspectRatio));
        place.moveCenter({kSide / 2.0, kSide / 2.0});
        painter.drawImage(place, image);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(thingColour(type));
        painter.drawEllipse(canvas.rect().adjusted(16, 16, -16, -16));
    }
    painter.end();
    return canvas;
}

} // namespace sw::ui
