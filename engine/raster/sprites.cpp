#include "raster/sprites.h"

#include "common/scene_walk.h"
#include "level/picture_choice.h"
#include "level/thing_filter.h"
#include "level/vectors.h"
#include "raster/shown_things.h"

#include <cmath>

namespace sw::raster {
namespace {

constexpr float kPlaceholderThingScale = 0.5F;
/// In map units. Starts stand in groups, and the camera begins on one of them.
constexpr float kNearestStart = 128;

std::optional<Sprite> spriteOf(ThingId id, const Thing& thing, const TexturedSource& source, const render::View& view) {
    const playtest::Moment* moment = source.moment();
    const std::optional<playtest::ThingLook> inPlay = moment ? moment->thing(id) : std::nullopt;
    if (moment && !inPlay)
        return std::nullopt;
    const Vec2 position = inPlay ? inPlay->position : toVec2(thing.at);
    const Vec2 seen = view.transform(position);
    if (seen.y < render::kNearestThing)
        return std::nullopt;
    const profile::ThingType* type = source.level().profile().things.find(thing.type);
    const SpriteChoice choice =
        type ? spriteChoiceOf(*type, source.level().profile(), *source.resources()) : SpriteChoice{};
    const bool isUnseenInGame = type && (!isSeen(*type, moment) || choice.sprite.empty());
    if (isUnseenInGame && (!source.aids().showsUnseen || (type->isStart && length(seen) < kNearestStart)))
        return std::nullopt;
    const profile::SpriteFrame frame = frameOf(id, choice, moment);
    const int angle = inPlay ? static_cast<int>(std::lround(inPlay->angle)) : thing.angle;
    const int rotation = render::rotationOf<double>(angle, TexturedSource::bearing((position - view.eye) * -1));
    const SpriteView found =
        !choice.sprite.empty() ? source.sprite(choice.sprite, frame.frame, rotation) : SpriteView{};
    const Picture& picture = found.picture ? *found.picture : source.resources()->placeholder();
    const Vec2 size =
        found.picture ? Vec2{choice.scaleX, choice.scaleY} : Vec2{kPlaceholderThingScale, kPlaceholderThingScale};
    const Vec2 texel{size.x / picture.scaleX, size.y / picture.scaleY};
    const render::SpriteShape shape =
        found.picture ? render::SpriteShape{picture.width, picture.left, picture.top, found.mirrored, texel}
                      : render::SpriteShape{picture.width, picture.width / 2, picture.height, false, texel};

    Sprite sprite{render::ThingSprite::of(view, position, seen, shape), id, type, &picture};
    sprite.bright = frame.bright || (type && type->bright);
    if (inPlay)
        sprite.foot = inPlay->z;
    return sprite;
}

/// `type` is null if it is unknown.
float restingFoot(const Thing& thing, const profile::ThingType* type, Heights sector) {
    if (type && type->hangs)
        return sector.ceiling - static_cast<float>(type->height + thing.height);
    return sector.floor + static_cast<float>(thing.height);
}

void drawThing(const Sprite& sprite, const TexturedSource& source, const render::View& view, MaskedLayer& layer) {
    const std::uint32_t index = scene::sectorAt(source, sprite.position);
    if (index == scene::kNone)
        return;
    const DrawnSector& sector = source.drawnSector(index);
    const float foot =
        sprite.foot ? *sprite.foot : restingFoot(source.level().things()[sprite.thing], sprite.type, sector.real);
    // False planes hide what is beyond them. Real ones do not, since many a sprite reaches below its thing's foot.
    render::Range between = view.rows;
    if (sector.drawn.ceiling != sector.real.ceiling)
        between.first = render::pixelAfter(sprite.rowOf(view, sector.drawn.ceiling), view.rows);
    if (sector.drawn.floor != sector.real.floor)
        between.end = render::pixelAfter(sprite.rowOf(view, sector.drawn.floor), view.rows);
    const int light = (source.surface(sector.floor).light + source.surface(sector.ceiling).light) / 2;
    const Texture texture{.picture = sprite.picture,
                          .light = sprite.bright ? render::kFullLight : light,
                          .shades = sector.shades,
                          .thing = sprite.thing};
    layer.drawSprite(sprite, texture, foot, between);
}

} // namespace

void FrameSprites::draw(const TexturedSource& source, const render::View& view, MaskedLayer& layer,
                        render::Range columns) {
    std::call_once(found_, [&] {
        std::optional<ShownThings> shows;
        if (source.aids().filter)
            shows.emplace(source.level(), *source.aids().filter);
        for (const auto& [id, thing] : source.level().things())
            if (const std::optional<Sprite> sprite = spriteOf(id, thing, source, view);
                sprite && !sprite->columns.empty() && (!shows || (*shows)(thing)))
                sprites_.push_back(*sprite);
    });
    std::vector<Sprite> seen;
    for (Sprite sprite : sprites_) {
        sprite.columns = {std::max(sprite.columns.first, columns.first), std::min(sprite.columns.end, columns.end)};
        if (!layer.isWalledOff(sprite))
            seen.push_back(sprite);
    }
    std::ranges::sort(seen, {}, [](const Sprite& sprite) { return std::pair(sprite.inverseDepth, sprite.thing); });
    for (const Sprite& sprite : seen)
        drawThing(sprite, source, view, layer);
}

} // namespace sw::raster
