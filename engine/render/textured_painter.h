// The textured look: what the walk's segs and visplanes put on the screen, by Doom's rules.
#pragma once

#include "render/masked_layer.h"
#include "render/sky.h"

namespace sw::render {

/// A `Painter` for `drawScene`. Afterwards, `lists` has what a `MaskedLayer` needs.
template <TexturedSource Source, ClipLists<typename Source::Texture> Lists,
          TexturedCanvas<typename Source::Texture> Canvas, Observer Watcher>
class TexturedPainter {
public:
    TexturedPainter(const Source& source, const View& view, Lists& lists, Canvas& canvas, Watcher& observer)
        : source_(source), view_(view), lists_(lists), canvas_(canvas), observer_(observer) {}

    int width() const { return canvas_.width(); }
    int height() const { return canvas_.height(); }
    void fill(int column, Range rows, Rgb colour) { canvas_.fill(column, rows, colour); }

    void begin(bool outside) { outside_ = outside; }

    /// Left to itself, the compiler keeps calls in here that slow a frame by a few percent.
    [[gnu::flatten]] void paintSeg(const SegSweep& sweep) {
        const TexturedWall<Source> wall(sweep.seg, sweep.line, source_, view_, outside_);
        if (!wall.showsAnything())
            return;
        const Boundary& boundary = wall.boundary;
        const WallRuler ruler = WallRuler::of(sweep.line, sweep.seg.back, view_);
        if (wall.masked.texture) {
            const Middle<Picture> middle{wall.masked,         sweep.projected, ruler, boundary.openingBottom,
                                         boundary.openingTop, wall.underSky};
            lists_.add(sweep, boundary, &middle);
        } else {
            lists_.add(sweep, boundary, nullptr);
        }

        const auto share = [&](int x, float inverseDepth, Range rows) {
            if (wall.endsSky) {
                const float edge = view_.horizon - boundary.ceiling * (view_.focal * inverseDepth);
                const Range sky{rows.first, pixelAfter(edge, rows)};
                drawSky(x, sky, wall.ceiling);
                rows.first = sky.end;
            }
            const Slices slices = slice(view_, boundary, inverseDepth, rows);
            lists_.clip(x, inverseDepth, slices.open);
            return slices;
        };
        const auto drawWalls = [&](int x, float inverseDepth, const Slices& slices) {
            drawWall(ruler, wall.upper, wall.ceilingBehind, x, slices.upper, inverseDepth);
            drawWall(ruler, wall.lower, wall.floorBehind, x, slices.lower, inverseDepth);
        };
        sweep.run(view_, boundary, wall.floor, wall.ceiling, observer_, share, drawWalls);
    }

    void paintPlanes(VisplanePool& pool) {
        for (const Visplane& visplane : pool.take()) {
            if (!source_.isSky(visplane.surface))
                canvas_.drawFlat(visplane);
            else
                for (int x = visplane.columns.first; x < visplane.columns.end; ++x)
                    drawSky(x, visplane.rows[x], visplane.surface);
        }
    }

private:
    using Picture = typename Source::Texture;

    /// `onHorizon` is the row of the picture that is level with the eye, and `step` is in rows to the pixel.
    float rowAt(int pixel, float onHorizon, float step) const {
        return onHorizon + (static_cast<float>(pixel) + 0.5F - view_.horizon) * step;
    }

    void drawWall(const WallRuler& ruler, const Facing<Picture>& facing, SurfaceId skyBehind, int column, Range rows,
                  float inverseDepth) {
        if (rows.empty())
            return;
        const Picture& texture = facing.texture;
        if (!texture)
            return drawSkyRows(column, rows, skyBehind);
        const float depth = 1 / inverseDepth;
        const float step = depth * view_.inverseFocal * texture.scaleY;
        canvas_.drawTiled(column, rows, texture,
                          {ruler.texelColumn(view_.slope(column), depth, texture),
                           rowAt(rows.first, facing.top * texture.scaleY, step), step,
                           wallShade(texture.light, inverseDepth)});
    }

    void drawSky(int column, Range rows, SurfaceId surface) {
        if (!rows.empty())
            drawSkyRows(column, rows, surface);
    }

    [[gnu::noinline]] void drawSkyRows(int column, Range rows, SurfaceId surface) {
        const Sky<Picture>& sky = source_.sky(surface);
        const std::int16_t top = pixelAfter(view_.horizon - sky.rise() * view_.focal / sky.depth, rows);
        render::fill(canvas_, column, {rows.first, top}, sky.zenith);
        const float step = sky.depth * view_.inverseFocal * sky.scaleY;
        canvas_.drawTiled(
            column, {top, rows.end}, sky.texture,
            {sky.texelColumn(source_.bearing(view_.ray(column))), rowAt(top, sky.onHorizon * sky.scaleY, step), step});
    }

    const Source& source_;
    const View view_;
    Lists& lists_;
    Canvas& canvas_;
    Watcher& observer_;
    bool outside_ = false;
};

} // namespace sw::render
