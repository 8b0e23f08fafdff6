#include "plan_art/thing_sprites.h"

#include "level/art/built_in_pictures.h"
#include "level/picture_choice.h"
#include "plan_art/colours.h"
#include "plan_art/doom_image.h"
#include "plan_art/thing_marks.h"

#include <QPaintEngine>
#include <QPainter>

#include <array>
#include <cmath>
#include <span>

namespace sw::ui {
namespace {

// In pixels.
constexpr double kSmallestStart = 6;
constexpr double kRoomForSprite = 6.5; ///< With less, a disc holds its arrowhead instead.
constexpr double kArrowReach = 8;      ///< At most, beyond the disc.
constexpr double kLargestThingStamp = 200;

constexpr qsizetype kMostStampBytes = qsizetype{48} * 1024 * 1024;
/// In degrees. Finer turns would not show, and would each need a stamp.
constexpr int kAngleStep = 5;

/// These stand out from all else that lies about.
bool isProminent(const profile::ThingType& type) {
    return type.isMonster || type.isStart || type.key != 0;
}

/// `size` is its length in pixels.
void drawRimArrow(QPainter& painter, QPointF centre, int angle, const QColor& colour, double size) {
    const QPointF way = QLineF::fromPolar(size / 2, angle).p2();
    const QPointF across = QPointF(-way.y(), way.x()) * 1.3;
    painter.setPen(QPen(theme().paper, 0.8));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{centre + way, centre - way + across, centre - way - across});
}

/// Sprites are painted for a game that lights them, and most are too dark to tell apart when small.
QImage brightened(QImage sprite) {
    constexpr double kGamma = 0.72;
    std::array<int, 256> curve{};
    for (std::size_t level = 0; level < curve.size(); ++level)
        curve[level] = qRound(255 * std::pow(static_cast<double>(level) / 255, kGamma));
    auto* const pixels = reinterpret_cast<QRgb*>(sprite.bits());
    for (QRgb& pixel : std::span(pixels, static_cast<std::size_t>(sprite.width()) * sprite.height()))
        pixel = qRgba(curve[qRed(pixel)], curve[qGreen(pixel)], curve[qBlue(pixel)], qAlpha(pixel));
    return sprite;
}

bool drawsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

} // namespace

void ThingSprites::follow(const Style& style) {
    if (style.assets != style_.assets || style.profile != style_.profile)
        sprites_.clear();
    if (style != style_ || stampBytes_ > kMostStampBytes) {
        stamps_.clear();
        stampBytes_ = 0;
    }
    style_ = style;
}

double ThingSprites::radiusOf(int type) const {
    const double radius = thingRadius(*style_.profile, type) * style_.scale;
    return type == doom::kPlayerStart ? std::max(radius, kSmallestStart) : radius;
}

const ThingSprites::Sprite& ThingSprites::spriteOf(int type) {
    const auto [entry, isNew] = sprites_.try_emplace(type);
    const profile::ThingType* known = isNew && style_.assets ? style_.profile->things.find(type) : nullptr;
    if (!known)
        return entry->second;
    for (const Resources* resources : {style_.assets->resources(), art::builtInAssets()->resources()}) {
        const SpriteChoice choice = resources ? spriteChoiceOf(*known, *style_.profile, *resources) : SpriteChoice{};
        if (const Picture* picture =
                choice.sprite.empty() ? nullptr : resources->sprite(choice.sprite, choice.frame).picture) {
            entry->second = {brightened(toImage(*picture, resources->palette())),
                             QSizeF(picture->width * double{choice.scaleX / picture->scaleX},
                                    picture->height * double{choice.scaleY / picture->scaleY})};
            break;
        }
    }
    return entry->second;
}

double ThingSprites::roomForSprite(int type) const {
    // That of a slim thing, such as a barrel, may stand out of its disc.
    return std::clamp(doom::kPlayerRadius * style_.scale, radiusOf(type), radiusOf(type) + kArrowReach - 1);
}

void ThingSprites::drawBody(QPainter& painter, QPointF centre, const profile::ThingType& type, const QColor& colour) {
    const bool prominent = isProminent(type);
    const QColor ground = prominent && !themeIsLight() ? mix(theme().paper, theme().text, 0.72) : theme().paper;
    painter.setPen(prominent ? QPen(colour, 1.5) : QPen(faded(colour, 170), 1));
    painter.setBrush(faded(mix(ground, colour, 0.18), prominent ? 255 : 200));
    painter.drawEllipse(centre, radiusOf(type.number), radiusOf(type.number));

    // From afar a small sprite is larger than life, so that it can be told.
    const Sprite& sprite = spriteOf(type.number);
    const double fitting = 1.85 * roomForSprite(type.number) / std::max(sprite.units.width(), sprite.units.height());
    QRectF place({}, sprite.units * std::min(fitting, std::max(1.25 * style_.scale, 0.8)));
    const QSize pixels = (place.size() * style_.ratio).toSize().expandedTo({1, 1});
    const bool shrinks = drawsPixels(painter) && pixels.width() < sprite.image.width();
    if (shrinks)
        place.setSize(QSizeF(pixels) / style_.ratio);
    place.moveCenter(centre);
    painter.drawImage(place, shrinks ? sprite.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                     : sprite.image);
}

template <class Draw>
void ThingSprites::stamp(QPainter& painter, QPointF centre, double reach, const StampKey& key, const Draw& drawPart) {
    if (!drawsPixels(painter) || reach > kLargestThingStamp)
        return drawPart(painter, centre);
    const int half = static_cast<int>(std::ceil(reach * style_.ratio));
    QImage& image = stamps_[key];
    if (image.isNull()) {
        image = QImage(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(style_.ratio);
        image.fill(Qt::transparent);
        stampBytes_ += image.sizeInBytes();
        QPainter onImage(&image);
        onImage.setRenderHint(QPainter::Antialiasing);
        drawPart(onImage, QRectF(image.rect()).center() / style_.ratio);
    }
    const QPointF corner(std::floor(centre.x() * style_.ratio) - half, std::floor(centre.y() * style_.ratio) - half);
    painter.drawImage(corner / style_.ratio, image);
}

void ThingSprites::draw(QPainter& painter, QPointF centre, const Thing& thing, const QColor& colour) {
    const double radius = radiusOf(thing.type);
    const double room = roomForSprite(thing.type);
    const int angle = qRound(thing.angle / double{kAngleStep}) * kAngleStep % 360;
    if (room < kRoomForSprite || spriteOf(thing.type).units.isEmpty()) {
        return stamp(painter, centre, radius + 1, {Part::Disc, thing.type, angle, colour.rgb()},
                     [&](QPainter& on, QPointF at) { drawThing(on, at, static_cast<float>(angle), colour, radius); });
    }
    const profile::ThingType& type = *style_.profile->things.find(thing.type);
    stamp(painter, centre, room + 1, {Part::Body, thing.type, 0, colour.rgb()},
          [&](QPainter& on, QPointF at) { drawBody(on, at, type, colour); });
    const double size = isProminent(type) ? std::clamp(radius * 0.65, 7.0, 16.0) : std::clamp(radius * 0.38, 4.5, 10.0);
    const double tip = radius + std::min(0.7 * size, kArrowReach - 1);
    stamp(painter, centre + QLineF::fromPolar(tip - size / 2, angle).p2(), size,
          {Part::Arrow, thing.type, angle, colour.rgb()},
          [&](QPainter& on, QPointF at) { drawRimArrow(on, at, angle, colour, size); });
}

} // namespace sw::ui
