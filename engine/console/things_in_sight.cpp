#include "console/things_in_sight.h"

#include "console/marker_pictures.h"
#include "world/things.h"

namespace sw::console {
namespace {

/// In map units: a sprite that reaches farther from its thing may come onto the screen a little late.
constexpr float kSpriteReach = 128;
/// Each thing's animation is up to this many tics ahead.
constexpr int kSpritePhases = 840;

} // namespace

void ThingsInSight::visited(std::uint32_t subsector) {
    const scene::Seg seg = scene_.seg(scene_.subsector(subsector).firstSeg);
    sectors_.add(scene::sectorOn(scene_.line(seg.line), seg.back));
}

ThingsInSight::Placing ThingsInSight::placingOf(const world::Body& body) {
    return {body.thing, world::toFloat(body.place), body.sector, &body};
}

ThingsInSight::Placing ThingsInSight::placingOf(world::Index thing, const pack::PlacedThing& placed) {
    return {thing, {static_cast<float>(placed.x), static_cast<float>(placed.y)}, placed.sector};
}

world::BlockRange ThingsInSight::blocksInSight() const {
    const Vec2 eye = view_.eye;
    const Vec2 left = eye + view_.ray(view_.columns.first) * lists_.depthSeen();
    const Vec2 right = eye + view_.ray(view_.columns.end) * lists_.depthSeen();
    const world::Grid& grid = scene_.map().facts().grid;
    const auto block = [](float place, int origin) {
        return static_cast<std::int16_t>((static_cast<int>(place) - origin) >> world::kBlockBits);
    };
    return {block(std::min({eye.x, left.x, right.x}) - kSpriteReach, grid.left),
            block(std::max({eye.x, left.x, right.x}) + kSpriteReach, grid.left),
            block(std::min({eye.y, left.y, right.y}) - kSpriteReach, grid.bottom),
            block(std::max({eye.y, left.y, right.y}) + kSpriteReach, grid.bottom)};
}

std::optional<ThingsInSight::Shown> ThingsInSight::shown(const Placing& placing) const {
    const Vec2 seen = view_.transform(placing.position);
    const float halfWidth = seen.y * view_.middle * view_.inverseFocal;
    if (seen.y < render::kNearestThing || __builtin_fabsf(seen.x) > halfWidth + kSpriteReach)
        return std::nullopt;
    const pack::PackMap& map = scene_.map();
    const pack::ThingLook look = map.art().look(map.placed(placing.thing).type);
    const int tic = scene_.state().summary.tic + render::phaseOf(placing.thing, kSpritePhases);
    if (map.art().hasFlatLook()) {
        if (look.marker == pack::Marker::None)
            return std::nullopt;
        return Shown{render::ThingSprite::of(view_, placing.position, seen, markerShape(look.marker, tic)), look};
    }
    int rotation = 0;
    if (look.rotations > 1) {
        const world::Angle angle = placing.body ? placing.body->angle : map.thing(placing.thing).angle;
        const int degrees = render::wholeBelow(world::toDegrees(angle) + 0.5F);
        rotation = render::rotationOf(degrees, PicturedScene::bearing(view_.eye - placing.position));
    }
    const pack::Sprite frame = map.art().sprite(look, rotation, tic);
    if (!frame.picture)
        return std::nullopt;
    const render::SpriteShape shape{frame.picture.width, frame.picture.left, frame.picture.top, frame.mirrored};
    return Shown{render::ThingSprite::of(view_, placing.position, seen, shape), look, frame};
}

void ThingsInSight::consider(const Placing& placing) {
    const std::optional<Shown> thing = placing.sector < scene_.sectorCount() ? shown(placing) : std::nullopt;
    if (!thing || layer_.isWalledOff(thing->sprite))
        return;
    const Found found{thing->sprite.inverseDepth, placing.thing};
    std::size_t at = count_;
    count_ = std::min(count_ + 1, kMost);
    for (; at > 0 && found_[at - 1].inverseDepth < found.inverseDepth; --at)
        if (at < kMost)
            found_[at] = found_[at - 1];
    if (at < kMost)
        found_[at] = found;
}

void ThingsInSight::drawThing(const Placing& placing) {
    const std::optional<Shown> thing = shown(placing);
    if (!thing)
        return;
    const SectorInPlay sector = scene_.inPlay(placing.sector);
    const world::Heights room = scene_.state().heights(placing.sector);
    const float foot =
        world::toFloat(placing.body ? placing.body->z : world::restingHeight(scene_.map().thing(placing.thing), room));
    if (!thing->frame.picture) {
        const MarkerInks inks = markerInks(thing->look, sector.light, 1 / thing->sprite.inverseDepth);
        return layer_.drawSprite(thing->sprite, markerTexture(thing->look.marker, inks), foot, view_.rows);
    }
    PackTexture texture{.picture = thing->frame.picture, .light = sector.light};
    if (thing->look.fuzzy != 0)
        texture.light = 0;
    else if (thing->frame.bright)
        texture.light = render::kFullLight;
    layer_.drawSprite(thing->sprite, texture, foot, view_.rows);
}

void ThingsInSight::draw() {
    const world::State& state = scene_.state();
    scene_.map().forEachPlacedIn(blocksInSight(), [&](world::Index thing, const pack::PlacedThing& placed) {
        const world::Fate fate = state.fates[thing];
        if (sectors_.mayHave(placed.sector) && (fate == world::Fate::Placed || fate == world::Fate::Settled))
            consider(placingOf(thing, placed));
    });
    for (const world::Body& body : state.bodies)
        if (!body.gone && body.thing != world::kNone && &body != state.playerBody() && sectors_.mayHave(body.sector))
            consider(placingOf(body));

    while (count_ > 0) {
        const world::Index thing = found_[--count_].thing;
        const world::Body* body = world::findBody(state, thing);
        drawThing(body ? placingOf(*body) : placingOf(thing, scene_.map().placed(thing)));
    }
    layer_.drawMiddles(view_.columns);
}

} // namespace sw::console
