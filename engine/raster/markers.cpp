#include "raster/markers.h"

#include "common/scene_walk.h"
#include "level/art/built_in_pictures.h"
#include "raster/shown_things.h"

#include <algorithm>

namespace sw::raster {
namespace {

/// In map units.
constexpr float kNearestMarker = 4;

const Resources& builtInPictures() {
    return *art::builtInAssets()->resources();
}

bool isMarked(const profile::ThingType& type) {
    return type.key != 0 || type.isPickup || type.isMonster || type.isStart || type.solid;
}

float brightnessOf(const Marker& marker, const MomentScene& scene) {
    if (marker.glows)
        return render::brightness(255, marker.seen.y / 8);
    const std::uint32_t sector = scene::sectorAt(scene, marker.position);
    return render::brightness(sector == scene::kNone ? 255 : scene.sector(sector).light, marker.seen.y / 2);
}

void drawMarkerColumn(const Marker& marker, float brightness, const render::View& view, int column, render::Range open,
                      Frame& frame) {
    const Picture& picture = *marker.picture;
    const Palette& palette = builtInPictures().palette();
    const float depth = marker.seen.y;
    const float across = (view.slope(column) * depth - marker.seen.x) / marker.scale + static_cast<float>(picture.left);
    const int x = std::clamp(static_cast<int>(across), 0, picture.width - 1);
    const float topRow = view.horizon - marker.top * view.focal / depth;
    const float rowsToTexel = marker.scale * view.focal / depth;
    const int end = render::pixelAfter(topRow + static_cast<float>(picture.height) * rowsToTexel, open);
    Pixel* pixels = frame.column(column);
    for (int row = render::pixelAfter(topRow, open); row < end; ++row) {
        const float down = (static_cast<float>(row) + 0.5F - topRow) / rowsToTexel;
        const int y = std::clamp(static_cast<int>(down), 0, picture.height - 1);
        if (picture.opaqueAt(x, y))
            pixels[row] = toPixel(render::shaded(picture.colourAt(x, y, palette), brightness));
    }
}

} // namespace

std::vector<Marker> markersOf(const playtest::Moment& moment, const render::View& view) {
    const SectorLevel& level = moment.scene().level();
    std::vector<Marker> markers;
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        if (!type || !isSeen(*type, &moment) || !isMarked(*type))
            continue;
        const std::optional<playtest::ThingLook> look = moment.thing(id);
        const Vec2 seen = look ? view.transform(look->position) : Vec2{};
        if (!look || seen.y < kNearestMarker)
            continue;
        const SpriteChoice choice = spriteChoiceOf(*type, level.profile(), builtInPictures());
        const profile::SpriteFrame frame = frameOf(id, choice, &moment);
        const Picture* picture = builtInPictures().sprite(choice.sprite, frame.frame).picture;
        if (!picture)
            continue;
        const auto columnOf = [&](int texel) {
            const float across = seen.x + static_cast<float>(texel - picture->left) * choice.scaleX;
            return render::pixelAfter(view.middle + across * view.focal / seen.y, view.columns);
        };
        const render::Range columns{columnOf(0), columnOf(picture->width)};
        if (columns.empty())
            continue;
        markers.push_back({.picture = picture,
                           .scale = choice.scaleX,
                           .glows = frame.bright || type->bright || type->isPickup, // So that it is found in the dark.
                           .position = look->position,
                           .seen = seen,
                           .top = look->z + static_cast<float>(picture->top) * choice.scaleX - view.z,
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
        std::optional<float> brightness; // Most markers are hidden, and need no sector to be found.
        const int end = std::min(marker.columns.end, columns.end);
        for (int column = std::max(marker.columns.first, columns.first); column < end; ++column) {
            const render::Range open = openAt(column, marker.seen.y);
            if (open.empty())
                continue;
            if (!brightness)
                brightness = brightnessOf(marker, scene);
            drawMarkerColumn(marker, *brightness, view, column, open, frame_);
        }
    }
}

} // namespace sw::raster
