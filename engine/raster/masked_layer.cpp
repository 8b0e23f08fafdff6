#include "raster/masked_layer.h"

#include "common/scene_walk.h"
#include "level/picture_choice.h"
#include "level/vectors.h"
#include "raster/shown_things.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

/// In map units. Doom draws no nearer sprite either.
constexpr float kNearestThing = 4;
constexpr float kPlaceholderThingScale = 0.5F;

/// Doom turns things to eighths of a circle.
int rotationOf(int angle, Vec2 fromEye) {
    const double eighths = std::atan2(-fromEye.y, -fromEye.x) * 4 / std::numbers::pi;
    return (static_cast<int>(std::lround(eighths)) - angle / 45) & 7;
}

std::optional<Sprite> spriteOf(ThingId id, const Thing& thing, const TexturedSource& source, const render::View& view) {
    const playtest::Moment* moment = source.moment();
    const std::optional<playtest::ThingLook> inPlay = moment ? moment->thing(id) : std::nullopt;
    if (moment && !inPlay)
        return std::nullopt;
    const Vec2 position = inPlay ? inPlay->position : toVec2(thing.at);
    const Vec2 seen = view.transform(position);
    if (seen.y < kNearestThing)
        return std::nullopt;
    const profile::ThingType* type = source.level().profile().things.find(thing.type);
    const SpriteChoice choice = type ? spriteChoiceOf(*type, source.level().profile(), *source.resources()) : SpriteChoice{};
    if (type && (!isSeen(*type, moment) || choice.sprite.empty()))
        return std::nullopt;
    const profile::SpriteFrame frame = frameOf(id, choice, moment);
    const int angle = inPlay ? static_cast<int>(std::lround(inPlay->angle)) : thing.angle;
    const SpriteView found =
        type ? source.sprite(choice.sprite, frame.frame, rotationOf(angle, position - view.eye)) : SpriteView{};
    const Picture& picture = found.picture ? *found.picture : source.resources()->placeholder();
    const Vec2 size =
        found.picture ? Vec2{choice.scaleX, choice.scaleY} : Vec2{kPlaceholderThingScale, kPlaceholderThingScale};
    const int origin = !found.picture   ? picture.width / 2
                       : found.mirrored ? picture.width - picture.left
                                        : picture.left;

    Sprite sprite{id, type, &picture, found.mirrored, position, 1 / seen.y};
    sprite.bright = frame.bright || (type && type->bright);
    if (inPlay)
        sprite.foot = inPlay->z;
    const Vec2 texel{size.x / picture.scaleX, size.y / picture.scaleY};
    sprite.rise = static_cast<float>(found.picture ? picture.top : picture.height) * texel.y;
    sprite.scaleX = view.focal * sprite.inverseDepth * texel.x;
    sprite.scaleY = view.focal * sprite.inverseDepth * texel.y;
    sprite.left = view.middle + (seen.x / texel.x - static_cast<float>(origin)) * sprite.scaleX;
    sprite.columns = {
        render::pixelAfter(sprite.left, view.columns),
        render::pixelAfter(sprite.left + static_cast<float>(picture.width) * sprite.scaleX, view.columns)};
    return sprite;
}

/// `type` is null if it is unknown.
float restingFoot(const Thing& thing, const profile::ThingType* type, Heights sector) {
    if (type && type->hangs)
        return sector.ceiling - static_cast<float>(type->height + thing.height);
    return sector.floor + static_cast<float>(thing.height);
}

/// Those of `open` that a picture covers, where `scale` is in pixels to the texel.
render::Range rowsOf(const Picture& picture, float topRow, float scale, render::Range open) {
    return {render::pixelAfter(topRow, open),
            render::pixelAfter(topRow + static_cast<float>(picture.height) * scale, open)};
}

} // namespace

std::span<const Sprite> FrameSprites::get(const TexturedSource& source, const render::View& view) {
    std::call_once(found_, [&] {
        for (const auto& [id, thing] : source.level().things())
            if (const std::optional<Sprite> sprite = spriteOf(id, thing, source, view);
                sprite && !sprite->columns.empty())
                sprites_.push_back(*sprite);
    });
    return sprites_;
}

std::vector<FacetRun> MaskedLayer::draw(std::span<const Sprite> sprites) {
    std::vector<Sprite> seen;
    for (Sprite sprite : sprites) {
        sprite.columns = {std::max(sprite.columns.first, columns_.first), std::min(sprite.columns.end, columns_.end)};
        if (!walledOff(sprite))
            seen.push_back(sprite);
    }
    std::ranges::sort(seen, {}, [](const Sprite& sprite) { return std::pair(sprite.inverseDepth, sprite.thing); });
    for (const Sprite& sprite : seen)
        drawSprite(sprite);
    if (std::ranges::none_of(sides_, [](const WallSide& side) { return side.masked.picture; }))
        return {};
    for (int column = columns_.first; column < columns_.end; ++column)
        for (std::uint32_t at = farthest_[column]; at != scene::kNone; at = clips_[at].nearer)
            drawMiddle(clips_[at], column);
    return std::move(middles_);
}

/// A wall that reaches both before and behind a sprite hides it only if the thing stands behind the wall's line.
bool MaskedLayer::hides(const Clip& clip, const Sprite& sprite) const {
    const WallSide& side = sides_[clip.side];
    return side.projected.nearest >= sprite.inverseDepth &&
           (side.projected.farthest > sprite.inverseDepth || scene::onLeft(side.line, sprite.position) != side.back);
}

bool MaskedLayer::walledOff(const Sprite& sprite) const {
    for (int column = sprite.columns.first; column < sprite.columns.end; ++column) {
        const std::uint32_t at = farthest_[column];
        if (at == scene::kNone || !clips_[at].open.empty() || !hides(clips_[at], sprite))
            return false;
    }
    return true;
}

void MaskedLayer::drawSprite(const Sprite& sprite) {
    const std::uint32_t index = scene::sectorAt(source_, sprite.position);
    if (index == scene::kNone)
        return;
    const DrawnSector& sector = source_.drawnSector(index);
    const float foot =
        sprite.foot ? *sprite.foot : restingFoot(source_.level().things()[sprite.thing], sprite.type, sector.real);
    const auto rowOf = [&](float z) { return view_.horizon - (z - view_.z) * view_.focal * sprite.inverseDepth; };
    const float topRow = rowOf(foot + sprite.rise);
    // False planes hide what is beyond them. Real ones do not, since many a sprite reaches below its thing's foot.
    render::Range between = view_.rows;
    if (sector.drawn.ceiling != sector.real.ceiling)
        between.first = render::pixelAfter(rowOf(sector.drawn.ceiling), view_.rows);
    if (sector.drawn.floor != sector.real.floor)
        between.end = render::pixelAfter(rowOf(sector.drawn.floor), view_.rows);
    const int level = (source_.surface(sector.floor).light + source_.surface(sector.ceiling).light) / 2;
    const Light light = sector.shades.at(TexturedSource::wallShade(sprite.bright ? 255 : level, sprite.inverseDepth));
    const Picture& picture = *sprite.picture;
    for (int column = sprite.columns.first; column < sprite.columns.end; ++column) {
        std::uint32_t at = farthest_[column];
        for (; at != scene::kNone && !hides(clips_[at], sprite); at = clips_[at].nearer)
            drawMiddle(clips_[at], column);
        const auto across = static_cast<int>((static_cast<float>(column) + 0.5F - sprite.left) / sprite.scaleX);
        const int texel = std::clamp(across, 0, picture.width - 1);
        const render::Range open = at == scene::kNone ? view_.rows : clips_[at].open;
        drawColumn(column, {std::max(open.first, between.first), std::min(open.end, between.end)}, picture,
                   sprite.mirrored ? picture.width - 1 - texel : texel, topRow, sprite.scaleY, light);
    }
}

void MaskedLayer::drawMiddle(Clip& clip, int column) {
    if (clip.opening.empty())
        return;
    const WallSide& side = sides_[clip.side];
    const Facing& facing = side.masked;
    const float inverseDepth = side.projected.inverseDepth(view_.slope(column));
    const float pixelsToUnit = view_.focal * inverseDepth;
    const float topRow = view_.horizon - facing.top * pixelsToUnit;
    const float scale = pixelsToUnit / std::abs(facing.scaleY);
    const int texelColumn = side.texelColumn(view_, column, 1 / inverseDepth, facing);
    const Light light = side.light(facing, inverseDepth);
    const render::Range open = std::exchange(clip.opening, {});
    const bool asInDoom = side.maskedLook.blend == Blend{} && !side.maskedLook.wrapsMiddle && facing.scaleY > 0;
    const render::Range rows = asInDoom ? drawColumn(column, open, *facing.picture, texelColumn, topRow, scale, light)
                                        : drawPortMiddle(column, open, side, texelColumn, topRow, scale, light);
    if (!rows.empty())
        middles_.push_back(
            {{scene::Part::Middle, scene::sectorOn(side.line, side.back), side.lineIndex, side.back}, column, rows});
}

render::Range MaskedLayer::drawPortMiddle(int column, render::Range open, const WallSide& side, int texelColumn,
                                          float topRow, float scale, const Light& light) {
    const Picture& picture = *side.masked.picture;
    const render::Range rows = side.maskedLook.wrapsMiddle ? open : rowsOf(picture, topRow, scale, open);
    const float step = std::copysign(1 / scale, side.masked.scaleY);
    const float first = (static_cast<float>(rows.first) + 0.5F - topRow) * step;
    drawBlended(frame_.run(column, rows), repeatingRun(picture, texelColumn, first, step, light),
                side.maskedLook.blend);
    return rows;
}

render::Range MaskedLayer::drawColumn(int column, render::Range open, const Picture& picture, int texelColumn,
                                      float topRow, float scale, const Light& light) {
    if (open.empty())
        return {};
    const auto height = static_cast<float>(picture.height);
    const render::Range rows = rowsOf(picture, topRow, scale, open);
    const auto fixed = [&](float pixels) {
        return static_cast<std::uint32_t>(std::clamp(pixels / scale, 0.0F, height) * (1 << kTexelBits));
    };
    TexelRun run = TexelRun::of(picture, texelColumn, light);
    run.start = fixed(static_cast<float>(rows.first) + 0.5F - topRow);
    run.step = fixed(1);
    kernels_.masked(frame_.run(column, rows), run);
    return rows;
}

} // namespace sw::raster
