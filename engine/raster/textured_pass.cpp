// The textured look: what the walk's segs and visplanes put on the screen, by Doom's rules.
#include "raster/masked_layer.h"
#include "raster/renderer.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

using render::Range;

// Doom's sky goes round in 1024 texels, has this row on the horizon, and is drawn as if it stood this far away.
constexpr double kSkyTexelsPerRadian = 512 / std::numbers::pi;
constexpr float kSkyHorizon = 100;
constexpr float kSkyDepth = 160;

std::uint32_t wrappedFixed(double value, int bits) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value * static_cast<double>(1 << bits)));
}

/// In fixed point, from 0 up to the picture's height.
std::uint32_t withinPicture(float texels, int height) {
    const std::int64_t period = std::int64_t{height} << kTexelBits;
    auto place = static_cast<std::int64_t>(texels * (1 << kTexelBits));
    if (place < 0 || place >= period)
        place %= period;
    return static_cast<std::uint32_t>(place < 0 ? place + period : place);
}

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
                drawSky(x, {std::exchange(rows.first, edge), edge});
            }
            const render::Slices slices = slice(view_, boundary, inverseDepth, rows);
            masked_.clip(x, slices.open,
                         wall.side.masked.picture && !slices.open.empty()
                             ? Range{wall.underSky ? slices.open.first : row(boundary.openingTop, slices.open),
                                     row(boundary.openingBottom, slices.open)}
                             : Range{});
            return slices;
        };
        sweep.run(view_, boundary, wall.front, tally_, share,
                  [&](int x, float inverseDepth, const render::Slices& slices) {
                      drawWall(wall.side, wall.upper, x, slices.upper, inverseDepth);
                      drawWall(wall.side, wall.lower, x, slices.lower, inverseDepth);
                  });
    }

    void paintPlanes(render::VisplanePool& pool) {
        for (const render::Visplane& visplane : pool.take()) {
            if (visplane.plane.colour != TexturedSource::kSky)
                drawFlat(visplane);
            else
                for (int x = visplane.columns.first; x < visplane.columns.end; ++x)
                    drawSky(x, visplane.rows[x]);
        }
    }

    void paintMasked(FrameSprites& sprites) { tally_.statistics.middles = masked_.draw(sprites.get(source_, view_)); }

private:
    /// `onHorizon` is the row of the picture that is level with the eye.
    void drawTiled(int column, Range rows, const Picture& picture, int texelColumn, float onHorizon, float depth,
                   const Pixel* shade) {
        const float step = depth * view_.inverseFocal;
        const float start = onHorizon + (static_cast<float>(rows.first) + 0.5F - view_.horizon) * step;
        kernels_.tiled(frame_.run(column, rows),
                       {&picture.texels[picture.offset(texelColumn, 0)], static_cast<std::uint32_t>(picture.height),
                        withinPicture(start, picture.height), withinPicture(step, picture.height), shade});
    }

    void drawWall(const WallSide& side, const Facing& facing, int column, Range rows, float inverseDepth) {
        if (rows.empty())
            return;
        if (!facing.picture)
            return drawSky(column, rows);
        const float depth = 1 / inverseDepth;
        drawTiled(column, rows, *facing.picture, side.texelColumn(view_, column, depth, *facing.picture), facing.top,
                  depth, source_.shade(side.light, side.contrast, inverseDepth));
    }

    /// Doom cannot look up, so its skies end early. Above one, the mean of its top row goes on.
    void loadSky() {
        sky_ = &source_.sky();
        std::array<int, 3> sums{};
        for (int x = 0; x < sky_->width; ++x) {
            const Rgb colour = source_.resources()->palette()[sky_->at(x, 0)];
            sums = {sums[0] + colour.red, sums[1] + colour.green, sums[2] + colour.blue};
        }
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / sky_->width); };
        zenith_ = {mean(0), mean(1), mean(2)};
    }

    [[gnu::noinline]] void drawSky(int column, Range rows) {
        if (rows.empty())
            return;
        if (!sky_)
            loadSky();
        const std::int16_t top = render::pixelAfter(view_.horizon - kSkyHorizon * view_.focal / kSkyDepth, rows);
        render::fill(*this, column, {rows.first, top}, zenith_);
        const Vec2 ray = view_.ray(column);
        const auto turn = static_cast<int>(std::floor(std::atan2(ray.y, ray.x) * kSkyTexelsPerRadian)) & 1023;
        drawTiled(column, {top, rows.end}, *sky_, turn % sky_->width, kSkyHorizon, kSkyDepth,
                  source_.resources()->shades().data());
    }

    void drawFlat(const render::Visplane& visplane) {
        const Range marked = render::VisplanePool::markedRows(visplane);
        for (int row = marked.first; row < marked.end; ++row) {
            const float depth = view_.planeDepth(row, visplane.plane.height);
            depths_[row] = static_cast<std::uint32_t>(depth * (1 << kDepthBits));
            lights_[row] = TexturedSource::planeShade(visplane.plane.light, depth);
        }
        // A flat's rows run from north to south.
        FlatRun run{.texels = source_.flat(visplane.plane.colour).texels.data(),
                    .shades = source_.resources()->shades().data(),
                    .originX = wrappedFixed(view_.eye.x, kDepthBits + kRayBits),
                    .originY = wrappedFixed(-view_.eye.y, kDepthBits + kRayBits)};
        for (int column = visplane.columns.first; column < visplane.columns.end; ++column) {
            const Range rows = visplane.rows[column];
            if (rows.empty())
                continue;
            run.depths = &depths_[rows.first];
            run.lights = &lights_[rows.first];
            run.rayX = wrappedFixed(view_.ray(column).x, kRayBits);
            run.rayY = wrappedFixed(-view_.ray(column).y, kRayBits);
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
    const Picture* sky_ = nullptr;
    Rgb zenith_;
    bool outside_ = false;
};

static_assert(render::Painter<TexturedPainter>);

} // namespace

Statistics Renderer::drawTextured(const TexturedScene& scene, const render::Camera& camera, Frame& frame,
                                  std::size_t columnLimit) {
    FrameSprites sprites;
    const auto drawStrip = [&](const render::Scratch& scratch, Tally& tally) {
        const TexturedSource source(scene);
        TexturedPainter painter(source, camera, frame, kernels_, tally);
        render::drawScene(source, camera, scratch, painter, tally);
        if (!tally.done())
            painter.paintMasked(sprites);
        tally.statistics.messages = source.messages();
    };
    return drawStrips(frame.width(), scene.live.depth(), columnLimit, drawStrip);
}

} // namespace sw::raster
