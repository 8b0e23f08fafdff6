#include "raster/markers.h"

#include "common/scene_walk.h"
#include "raster/marker_art.h"
#include "raster/shown_things.h"
#include "render/thing_sprite.h"

#include <cmath>

namespace sw::raster {
namespace {

using Shape = Marker::Shape;

/// In map units.
constexpr float kNearestMarker = 2;
constexpr float kTokenHover = 20;
constexpr float kTokenBob = 2;
constexpr float kShadowRadius = 7;
constexpr float kLowestPillar = 40; ///< Doom calls its obstacles 16 high, which would look like a step.
/// In degrees for each tic.
constexpr float kTokenSpin = 3;
/// Of a type that has no colour.
constexpr Rgb kPlainMarker = Rgb::of(0xB8BCC4);

std::optional<Shape> shapeOf(const profile::ThingType& type) {
    if (type.key != 0)
        return Shape::Key;
    if (type.isPickup)
        return Shape::Gem;
    if (type.isMonster || type.isStart)
        return Shape::Figure;
    return type.solid ? std::optional(Shape::Pillar) : std::nullopt;
}

bool isToken(Shape shape) {
    return shape == Shape::Key || shape == Shape::Gem;
}

/// At least those that a circle covers. Its far edge is before the eye.
render::Range columnsOf(Vec2 seen, float radius, const render::View& view) {
    const float nearest = std::max(seen.y - radius, kNearestMarker);
    const float farthest = seen.y + radius;
    const float left = seen.x - radius;
    const float right = seen.x + radius;
    return view.columnsBetween({left, left < 0 ? nearest : farthest}, {right, right > 0 ? nearest : farthest});
}

/// The depths between which a column's ray is within an upright cylinder.
struct Chord {
    static std::optional<Chord> of(float slope, Vec2 middle, float radius) {
        const Vec2 ray{slope, 1};
        const float square = dot(ray, ray);
        const float miss = cross(ray, middle);
        const float room = radius * radius * square - miss * miss;
        if (room <= 0)
            return std::nullopt;
        const float reach = std::sqrt(room);
        const Chord chord{(dot(ray, middle) - reach) / square, (dot(ray, middle) + reach) / square};
        return chord.front >= kNearestMarker ? std::optional(chord) : std::nullopt;
    }

    float front = 0;
    float back = 0;
};

/// Draws one marker, a column at a time.
class MarkerPainter {
public:
    MarkerPainter(const Marker& marker, const MomentScene& scene, const render::View& view, Frame& frame)
        : marker_(marker), view_(view), frame_(frame) {
        const std::uint32_t sector = scene::sectorAt(scene, marker.position);
        const std::uint8_t light = sector == scene::kNone ? 255 : scene.sector(sector).light;
        // Tokens glow, so that they can be found in the dark.
        brightness_ = isToken(marker.shape) ? render::brightness(255, marker.seen.y / 8)
                                            : render::brightness(light, marker.seen.y / 2);
        const auto age = static_cast<float>((scene.moment().tic() + render::phaseOf(marker.thing.value, 120)) % 120);
        turn_ = age * kTokenSpin;
        middle_ = marker.foot + kTokenHover + kTokenBob * heading(2 * turn_).y;
    }

    void drawToken(int column, render::Range open) const {
        const float depth = marker_.seen.y;
        if (const std::optional<Chord> shadow = Chord::of(view_.slope(column), marker_.seen, kShadowRadius))
            mix(column, rowsOnTop(marker_.foot, *shadow, open), {}, Blend{80});
        const float unitsToPixel = depth * view_.inverseFocal;
        const float across = view_.slope(column) * depth - marker_.seen.x;
        if (std::abs(across) > kTokenRadius)
            return;
        Pixel* pixels = frame_.column(column);
        const int end = rowOf(middle_ - kTokenRadius, depth, open);
        for (int row = rowOf(middle_ + kTokenRadius, depth, open); row < end; ++row) {
            const Vec2 place{across, (view_.horizon - static_cast<float>(row) - 0.5F) * unitsToPixel - middle_};
            const TokenPoint point = marker_.shape == Shape::Key ? keyAt(place, turn_) : gemAt(place, turn_);
            const float cover = 0.5F - point.outside / unitsToPixel;
            if (cover > 0)
                pixels[row] = Blend::of(cover, false).mix(pixels[row], toPixel(colourOf(point.shade)));
        }
    }

    /// As wide as the thing is in the player's way. A figure has a visor, which shows where it faces.
    void drawPillar(int column, const Chord& chord, render::Range open) const {
        const Vec2 normal = (Vec2{view_.slope(column), 1} * chord.front - marker_.seen) * (1 / marker_.radius);
        const float shade = 0.65F + 0.35F * dot(normal, {-0.6F, -0.8F});
        const auto band = [&](float from, float to, float bandShade) {
            const render::Range rows{rowOf(marker_.foot + to * marker_.height, chord.front, open),
                                     rowOf(marker_.foot + from * marker_.height, chord.front, open)};
            mix(column, rows, colourOf(bandShade), {});
        };
        band(0, 1, shade);
        band(0, 0.06F, shade * 0.6F);
        if (marker_.shape == Shape::Figure && dot(normal, marker_.facing) > 0.7F)
            band(0.72F, 0.85F, 0.15F);
        mix(column, rowsOnTop(marker_.foot + marker_.height, chord, open), colourOf(1.1F), {});
        const render::Range underside{rowOf(marker_.foot, chord.front, open), rowOf(marker_.foot, chord.back, open)};
        mix(column, underside, colourOf(0.35F), {});
    }

private:
    std::int16_t rowOf(float height, float depth, render::Range open) const {
        return render::pixelAfter(view_.horizon - height * view_.focal / depth, open);
    }

    /// Of a level disc. Empty where it is above the eye.
    render::Range rowsOnTop(float height, const Chord& chord, render::Range open) const {
        return {rowOf(height, chord.back, open), rowOf(height, chord.front, open)};
    }

    Rgb colourOf(float shade) const {
        const Rgb own = render::shaded(marker_.colour, std::clamp(shade, 0.0F, 1.0F));
        const Pixel paler = Blend::of(shade - 1, false).mix(toPixel(own), toPixel(Rgb::of(0xFFFFFF)));
        return render::shaded(Rgb::of(paler), brightness_);
    }

    void mix(int column, render::Range rows, Rgb colour, Blend blend) const {
        if (rows.empty())
            return;
        for (Pixel& pixel : frame_.run(column, rows))
            pixel = blend == Blend{} ? toPixel(colour) : blend.mix(pixel, toPixel(colour));
    }

    const Marker& marker_;
    const render::View& view_;
    Frame& frame_;
    float brightness_ = 1;
    float turn_ = 0;
    float middle_ = 0; ///< Of a token, above the eye.
};

} // namespace

std::vector<Marker> markersOf(const playtest::Moment& moment, const render::View& view) {
    const SectorLevel& level = moment.scene().level();
    std::vector<Marker> markers;
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        const std::optional<Shape> shape = type && isSeen(*type, &moment) ? shapeOf(*type) : std::nullopt;
        const std::optional<playtest::ThingLook> look = shape ? moment.thing(id) : std::nullopt;
        if (!shape || !look)
            continue;
        const Vec2 seen = view.transform(look->position);
        const float radius = isToken(*shape) ? kTokenRadius : static_cast<float>(type->radius);
        const float farthest = isToken(*shape) ? seen.y : seen.y + radius;
        const render::Range columns = farthest > kNearestMarker ? columnsOf(seen, radius, view) : render::Range{};
        if (columns.empty())
            continue;
        const Vec2 facing = heading(look->angle);
        markers.push_back({.thing = id,
                           .shape = *shape,
                           .colour = type->colour != 0 ? Rgb::of(type->colour) : kPlainMarker,
                           .position = look->position,
                           .seen = seen,
                           .facing = {dot(facing, view.right), dot(facing, view.forward)},
                           .foot = look->z - view.z,
                           .radius = radius,
                           .height = std::max(static_cast<float>(type->height), kLowestPillar),
                           .columns = columns});
    }
    std::ranges::stable_sort(markers, std::greater(), [](const Marker& marker) { return marker.seen.y; });
    return markers;
}

render::Range MarkerSink::openAt(int column, float depth) const {
    for (std::uint32_t at = farthest_[column]; at != scene::kNone; at = clips_[at].nearer)
        if (clips_[at].inverseDepth * depth > 1)
            return clips_[at].open;
    return {0, static_cast<std::int16_t>(height())};
}

void MarkerSink::drawMarkers(std::span<const Marker> markers, const MomentScene& scene, const render::View& view,
                             render::Range columns) {
    for (const Marker& marker : markers) {
        std::optional<MarkerPainter> painter; // Most markers are hidden, and need no sector to be found.
        const int end = std::min(marker.columns.end, columns.end);
        for (int column = std::max(marker.columns.first, columns.first); column < end; ++column) {
            const std::optional<Chord> chord = isToken(marker.shape)
                                                   ? Chord{marker.seen.y, marker.seen.y}
                                                   : Chord::of(view.slope(column), marker.seen, marker.radius);
            const render::Range open = chord ? openAt(column, chord->front) : render::Range{};
            if (!chord || open.empty())
                continue;
            if (!painter)
                painter.emplace(marker, scene, view, frame_);
            if (isToken(marker.shape))
                painter->drawToken(column, open);
            else
                painter->drawPillar(column, *chord, open);
        }
    }
}

} // namespace sw::raster
