#include "raster/textured_canvas.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

using render::Range;

/// In fixed point, from 0 up to the picture's height.
std::uint32_t withinPicture(float texels, int height) {
    const std::int64_t period = std::int64_t{height} << kTexelBits;
    auto place = static_cast<std::int64_t>(texels * (1 << kTexelBits));
    if (place < 0 || place >= period)
        place %= period;
    return static_cast<std::uint32_t>(place < 0 ? place + period : place);
}

std::uint32_t wrappedFixed(double value, int bits) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value * static_cast<double>(1 << bits)));
}

/// From the map to a plane's picture. It measures in 64ths of the picture, so that one of any size repeats as a flat
/// does.
struct FlatMapping {
    explicit FlatMapping(const PlaneSurface& surface) {
        const Placement& placement = surface.placement;
        const Picture& picture = *surface.picture;
        const double angle = placement.rotation * std::numbers::pi / 180;
        const double cosine = angle == 0 ? 1 : std::cos(angle);
        const double sine = angle == 0 ? 0 : std::sin(angle);
        const double scaleX = double{placement.scaleX} * picture.scaleX * Resources::kFlatSize / picture.width;
        const double scaleY = double{placement.scaleY} * picture.scaleY * Resources::kFlatSize / picture.height;
        across = {cosine * scaleX, -sine * scaleX, placement.offsetX * scaleX};
        // Unless it is turned, a flat's rows run from north to south.
        down = {-sine * scaleY, -cosine * scaleY, placement.offsetY * scaleY};
    }

    struct Axis {
        double along(Vec2 way) const { return perEast * way.x + perNorth * way.y; }
        std::uint32_t ray(Vec2 way) const { return wrappedFixed(along(way), kRayBits); }
        std::uint32_t origin(Vec2 eye) const {
            return wrappedFixed(std::fmod(along(eye) + offset, Resources::kFlatSize), kDepthBits + kRayBits);
        }

        double perEast = 0;
        double perNorth = 0;
        double offset = 0;
    };
    Axis across;
    Axis down;
};

} // namespace

TexelRun TexturedCanvas::repeatingRun(const Texture& texture, const render::TiledColumn& tiled) {
    TexelRun run = TexelRun::of(*texture.picture, tiled.texelColumn, texture.lightIn(tiled.shade));
    run.start = withinPicture(tiled.first, texture.height());
    run.step = withinPicture(tiled.step, texture.height());
    return run;
}

void TexturedCanvas::drawFlat(const render::Visplane& visplane) {
    const PlaneSurface& surface = source_.surface(visplane.surface);
    const Range marked = render::VisplanePool::markedRows(visplane);
    const int light = surface.light;
    for (int row = marked.first; row < marked.end; ++row) {
        const float depth = view_.planeDepth(row, visplane.height);
        depths_[row] = static_cast<std::uint32_t>(depth * (1 << kDepthBits));
        lights_[row] = static_cast<std::uint32_t>(render::planeShade(light, depth)) << Shades::kStartBits;
    }
    const Picture& picture = *surface.picture;
    const FlatMapping mapping(surface);
    FlatRun run{.texels = picture.isTrueColour() ? nullptr : picture.texels.data(),
                .colours = picture.isTrueColour() ? picture.colours.data() : nullptr,
                .width = static_cast<std::uint32_t>(picture.width),
                .height = static_cast<std::uint32_t>(picture.height),
                .shades = surface.shades,
                .originX = mapping.across.origin(view_.eye - surface.shift),
                .originY = mapping.down.origin(view_.eye - surface.shift)};
    for (int column = visplane.columns.first; column < visplane.columns.end; ++column) {
        const Range rows = visplane.rows[column];
        if (rows.empty())
            continue;
        const Vec2 ray = view_.ray(column);
        run.depths = &depths_[rows.first];
        run.lights = &lights_[rows.first];
        run.rayX = mapping.across.ray(ray);
        run.rayY = mapping.down.ray(ray);
        kernels_.flat(frame_.run(column, rows), run);
    }
}

void TexturedCanvas::note(int column, Range rows, const Texture& texture, const render::MaskedColumn& masked) {
    if (!rows.empty())
        masked_.push_back({{texture.facet, column, rows},
                           texture.thing,
                           texture.picture,
                           masked.texelColumn,
                           masked.topRow,
                           std::copysign(masked.scale, texture.scaleY)});
}

void TexturedCanvas::drawSprite(int column, Range open, const Texture& texture, const render::MaskedColumn& masked) {
    const Range rows = drawMasked(column, open, texture, masked);
    if (source_.aids().notesSprites)
        note(column, rows, texture, masked);
}

Range TexturedCanvas::drawMasked(int column, Range open, const Texture& texture, const render::MaskedColumn& masked) {
    const auto height = static_cast<float>(texture.height());
    const Range rows = masked.rows(texture.height(), open);
    const auto fixed = [&](float pixels) {
        return static_cast<std::uint32_t>(std::clamp(pixels / masked.scale, 0.0F, height) * (1 << kTexelBits));
    };
    TexelRun run = TexelRun::of(*texture.picture, masked.texelColumn, texture.lightIn(masked.shade));
    run.start = fixed(masked.pixelsDownTo(rows.first));
    run.step = fixed(1);
    kernels_.masked(frame_.run(column, rows), run);
    return rows;
}

void TexturedCanvas::drawMiddle(int column, Range open, const Texture& texture, const render::MaskedColumn& masked) {
    const bool asInDoom = texture.look.blend == Blend{} && !texture.look.wrapsMiddle && texture.scaleY > 0;
    const Range rows =
        asInDoom ? drawMasked(column, open, texture, masked) : drawPortMiddle(column, open, texture, masked);
    note(column, rows, texture, masked);
}

Range TexturedCanvas::drawPortMiddle(int column, Range open, const Texture& texture,
                                     const render::MaskedColumn& masked) {
    const Range rows = texture.look.wrapsMiddle ? open : masked.rows(texture.height(), open);
    const float step = std::copysign(1 / masked.scale, texture.scaleY);
    const render::TiledColumn tiled{masked.texelColumn, masked.pixelsDownTo(rows.first) * step, step, masked.shade};
    drawBlended(frame_.run(column, rows), repeatingRun(texture, tiled), texture.look.blend);
    return rows;
}

} // namespace sw::raster
