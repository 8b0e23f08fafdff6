#include "plan_art/thing_sprites.h"

#include "level/art/built_in_pictures.h"
#include "level/picture_choice.h"
#include "plan_art/colours.h"
#include "plan_art/doom_image.h"
#include "plan_art/thing_marks.h"

#include <QPaintEngine>
#include <QPainter>

namespace sw::ui {
namespace {

// In pixels.
constexpr double kSmallestStart = 6;
constexpr double kRoomForSprite = 6.5; ///< A smaller disc holds its arrowhead instead.
constexpr double kArrowReach = 6;      ///< At most, beyond the disc.
constexpr double kLargestThingStamp = 200;

constexpr qsizetype kMostStampBytes = qsizetype{48} * 1024 * 1024;
/// In degrees. Finer turns would not show, and would each need a stamp.
constexpr int kAngleStep = 5;

void drawRimArrow(QPainter& painter, QPointF centre, int angle, const QColor& colour, double radius, double size) {
    const QPointF way = QLineF::fromPolar(1, angle).p2();
    const QPointF across(-way.y(), way.x());
    const QPointF tip = centre + way * (radius + std::min(0.6 * size, kArrowReach - 1));
    painter.setPen(QPen(theme().paper, 0.8));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip - (way + across * 0.6) * size, tip - (way - across * 0.6) * size});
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

ThingSprites::Sprite& ThingSprites::spriteOf(int type) {
    const auto [entry, isNew] = sprites_.try_emplace(type);
    const profile::ThingType* known = isNew && style_.assets ? style_.profile->things.find(type) : nullptr;
    if (!known)
        return entry->second;
    for (const Resources* resources : {style_.assets->resources(), art::builtInAssets()->resources()}) {
        const SpriteChoice choice = resources ? spriteChoiceOf(*known, *style_.profile, *resources) : SpriteChoice{};
        if (const Picture* picture =
                choice.sprite.empty() ? nullptr : resources->sprite(choice.sprite, choice.frame).picture) {
            entry->second = {toImage(*picture, resources->palette()),
                             QSizeF(picture->width * double{choice.scaleX / picture->scaleX},
                                    picture->height * double{choice.scaleY / picture->scaleY})};
            break;
        }
    }
    return entry->second;
}

void ThingSprites::drawAfresh(QPainter& painter, QPointF centre, int type, int angle, const QColor& colour) {
    const double radius = radiusOf(type);
    Sprite* sprite = radius >= kRoomForSprite ? &spriteOf(type) : nullptr;
    if (!sprite || sprite->image.isNull() || sprite->units.isEmpty())
        return drawThing(painter, centre, static_cast<float>(angle), colour, radius);

    // What walks or is arrived at stands out from what lies about, whose facing seldom matters.
    const profile::ThingType& known = *style_.profile->things.find(type);
    const bool prominent = known.isMonster || known.isStart;
    painter.setPen(prominent ? QPen(colour, 1.5) : QPen(faded(colour, 170), 1));
    painter.setBrush(faded(mix(theme().paper, colour, 0.3), prominent ? 255 : 170));
    painter.drawEllipse(centre, radius, radius);

    // It fits the disc. From afar a small sprite is larger than life, so that it can be told.
    const double fitting = 1.75 * radius / std::max(sprite->units.width(), sprite->units.height());
    QRectF place({}, sprite->units * std::min(fitting, std::max(1.25 * style_.scale, 0.8)));
    place.moveCenter(centre);
    const QSize pixels = (place.size() * style_.ratio).toSize().expandedTo({1, 1});
    const bool shrinks = drawsPixels(painter) && pixels.width() < sprite->image.width();
    if (shrinks && sprite->shrunk.size() != pixels)
        sprite->shrunk = sprite->image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (shrinks)
        place.setSize(QSizeF(pixels) / style_.ratio);
    painter.drawImage(place, shrinks ? sprite->shrunk : sprite->image);

    drawRimArrow(painter, centre, angle, colour, radius,
                 prominent ? std::clamp(radius * 0.6, 6.5, 16.0) : std::clamp(radius * 0.35, 4.0, 10.0));
}

void ThingSprites::draw(QPainter& painter, QPointF centre, const Thing& thing, const QColor& colour) {
    const double radius = radiusOf(thing.type);
    if (!drawsPixels(painter) || radius > kLargestThingStamp)
        return drawAfresh(painter, centre, thing.type, thing.angle, colour);
    const int angle = qRound(thing.angle / double{kAngleStep}) * kAngleStep % 360;
    const int half = static_cast<int>(std::ceil((radius + kArrowReach) * style_.ratio));
    QImage& stamp = stamps_[{thing.type, angle, colour.rgb()}];
    if (stamp.isNull()) {
        stamp = QImage(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(style_.ratio);
        stamp.fill(Qt::transparent);
        stampBytes_ += stamp.sizeInBytes();
        QPainter onStamp(&stamp);
        onStamp.setRenderHint(QPainter::Antialiasing);
        drawAfresh(onStamp, QRectF(stamp.rect()).center() / style_.ratio, thing.type, angle, colour);
    }
    const QPointF corner(std::floor(centre.x() * style_.ratio) - half, std::floor(centre.y() * style_.ratio) - half);
    painter.drawImage(corner / style_.ratio, stamp);
}

} // namespace sw::ui
