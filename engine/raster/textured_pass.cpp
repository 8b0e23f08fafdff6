// The textured look: what the walk's segs and visplanes put on the screen, by Doom's rules.
#include "raster/masked_layer.h"
#include "raster/renderer.h"
#include "raster/sky.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

using render::Range;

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

class TexturedPainter : public FrameSink {
public:
    TexturedPainter(const TexturedSource& source, const render::Camera& camera, Frame& frame, const Kernels& kernels,
                    Tally& tally)
        : FrameSink(frame, kernels), source_(source), frame_(frame), kernels_(kernels),
          view_(camera, frame.width(), frame.height()), tally_(tally),
          masked_(source, view_, frame, kernels, tally.columns), depths_(frame.height()), lights_(frame.height()) {}

    void begin(bool outside) { outside_ = outside; }

    /// Left to itself, the compiler keeps calls in here that slow a frame by a few percent.
    [[gnu::flatten]] void paintSeg(const render::SegSweep& sweep) {
        const TexturedWall wall = TexturedWall::of(sweep, source_, view_, outside_);
        const render::Boundary& boundary = wall.boundary;
        if (!boundary.hasWall() && !boundary.endsFloor && !boundary.endsCeiling && !wall.endsSky &&
            !wall.side.masked.picture)
            return;
        masked_.add(wall.side);

        const auto share = [&](int x, float inverseDepth, Range rows) {
            const auto row = [&](float height, Range limits) {
                return render::pixelAfter(view_.horizon - height * (view_.focal * inverseDepth), limits);
            };
            if (wall.endsSky) {
                const std::int16_t edge = row(boundary.ceiling, rows);
                drawSky(x, {std::exchange(rows.first, edge), edge}, wall.front->ceiling);
            }
            const render::Slices slices = slice(view_, boundary, inverseDepth, rows);
            masked_.clip(x, slices.open,
                         wall.side.masked.picture && !slices.open.empty()
                             ? Range{wall.underSky ? slices.open.first : row(boundary.openingTop, slices.open),
                                     row(boundary.openingBottom, slices.open)}
                             : Range{});
            return slices;
        };
        sweep.run(view_, boundary, wall.front->floor, wall.front->ceiling, tally_, share,
                  [&](int x, float inverseDepth, const render::Slices& slices) {
                      if (wall.upper.picture)
                          drawWall(wall.side, wall.upper, x, slices.upper, inverseDepth);
                      else
                          drawSky(x, slices.upper, wall.back->ceiling);
                      if (wall.lower.picture)
                          drawWall(wall.side, wall.lower, x, slices.lower, inverseDepth);
                      else if (wall.back)
                          drawSky(x, slices.lower, wall.back->floor);
                  });
    }

    void paintPlanes(render::VisplanePool& pool) {
        for (const render::Visplane& visplane : pool.take()) {
            if (!source_.isSky(visplane.surface))
                drawFlat(visplane);
            else
                for (int x = visplane.columns.first; x < visplane.columns.end; ++x)
                    drawSky(x, visplane.rows[x], visplane.surface);
        }
    }

    void paintMasked(FrameSprites& sprites) { tally_.statistics.middles = masked_.draw(sprites.get(source_, view_)); }

private:
    /// `onHorizon` is the row of the picture that is level with the eye, and `step` is in rows to the pixel.
    void drawTiled(int column, Range rows, const Picture& picture, int texelColumn, float onHorizon, float step,
                   const Light& light) {
        const float first = onHorizon + (static_cast<float>(rows.first) + 0.5F - view_.horizon) * step;
        kernels_.tiled(frame_.run(column, rows), repeatingRun(picture, texelColumn, first, step, light));
    }

    void drawWall(const WallSide& side, const Facing& facing, int column, Range rows, float inverseDepth) {
        if (rows.empty())
            return;
        const float depth = 1 / inverseDepth;
        drawTiled(column, rows, *facing.picture, side.texelColumn(view_, column, depth, facing),
                  facing.top * facing.scaleY, depth * view_.inverseFocal * facing.scaleY,
                  side.light(facing, inverseDepth));
    }

    void drawSky(int column, Range rows, render::SurfaceId surface) {
        if (!rows.empty())
            drawSky(column, rows, source_.surface(surface).sky);
    }

    [[gnu::noinline]] void drawSky(int column, Range rows, SkyTransfer transfer) {
        auto sky = std::ranges::find(skies_, transfer, &Sky::transfer);
        if (sky == skies_.end())
            sky = skies_.insert(sky, Sky::of(source_, transfer));
        const std::int16_t top = render::pixelAfter(view_.horizon - sky->rise * view_.focal / Sky::kDepth, rows);
        render::fill(*this, column, {rows.first, top}, sky->zenith);
        drawTiled(column, {top, rows.end}, *sky->picture, sky->texelColumn(view_.ray(column)),
                  sky->onHorizon * sky->scaleY, Sky::kDepth * view_.inverseFocal * sky->scaleY,
                  source_.plainShades().at(0));
    }

    void drawFlat(const render::Visplane& visplane) {
        const PlaneSurface& surface = source_.surface(visplane.surface);
        const Range marked = render::VisplanePool::markedRows(visplane);
        const int light = surface.light;
        for (int row = marked.first; row < marked.end; ++row) {
            const float depth = view_.planeDepth(row, visplane.height);
            depths_[row] = static_cast<std::uint32_t>(depth * (1 << kDepthBits));
            lights_[row] = TexturedSource::planeShade(light, depth);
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

    const TexturedSource& source_;
    Frame& frame_;
    const Kernels& kernels_;
    render::View view_;
    Tally& tally_;
    MaskedLayer masked_;
    std::vector<std::uint32_t> depths_; ///< By row, of the visplane that is being drawn.
    std::vector<std::uint32_t> lights_;
    std::vector<Sky> skies_; ///< Those that have been seen.
    bool outside_ = false;
};

static_assert(render::Painter<TexturedPainter>);

} // namespace

Statistics Renderer::drawTextured(const TexturedScene& scene, const render::Camera& camera, Frame& frame,
                                  std::size_t columnLimit) {
    const Looks& looks = looksOf(scene);
    FrameSprites sprites;
    const auto drawStrip = [&](const render::Scratch& scratch, Tally& tally) {
        const TexturedSource source(scene, looks, camera);
        TexturedPainter painter(source, camera, frame, kernels_, tally);
        render::drawScene(source, camera, scratch, painter, tally);
        if (!tally.done())
            painter.paintMasked(sprites);
        tally.statistics.messages = source.messages();
    };
    return drawStrips(frame.width(), scene.live.depth(), columnLimit, drawStrip);
}

} // namespace sw::raster
