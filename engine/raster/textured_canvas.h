// The textured look's way into a desktop frame.
#pragma once

#include "raster/kernels.h"
#include "raster/statistics.h"
#include "raster/textured_source.h"

namespace sw::raster {

class TexturedCanvas {
public:
    /// All outlive it.
    TexturedCanvas(const TexturedSource& source, const render::View& view, Frame& frame, const Kernels& kernels)
        : source_(source), view_(view), frame_(frame), kernels_(kernels), depths_(frame.height()),
          lights_(frame.height()) {}

    int width() const { return frame_.width(); }
    int height() const { return frame_.height(); }
    void fill(int column, render::Range rows, Rgb colour) { kernels_.fill(frame_.run(column, rows), toPixel(colour)); }

    void drawTiled(int column, render::Range rows, const Texture& texture, const render::TiledColumn& tiled) {
        kernels_.tiled(frame_.run(column, rows), repeatingRun(texture, tiled));
    }
    void drawFlat(const render::Visplane& visplane);
    void drawSprite(int column, render::Range open, const Texture& texture, const render::MaskedColumn& masked);
    void drawMiddle(int column, render::Range open, const Texture& texture, const render::MaskedColumn& masked);

    /// Where the middle textures are, and the sprites if the scene asks for them.
    std::vector<MaskedRun> takeMasked() { return std::move(masked_); }

private:
    static TexelRun repeatingRun(const Texture& texture, const render::TiledColumn& tiled);
    /// Returns the rows that it spans.
    render::Range drawMasked(int column, render::Range open, const Texture& texture,
                             const render::MaskedColumn& masked);
    void note(int column, render::Range rows, const Texture& texture, const render::MaskedColumn& masked);
    /// For one that is translucent, repeated or upside down. Returns the rows that it spans.
    render::Range drawPortMiddle(int column, render::Range open, const Texture& texture,
                                 const render::MaskedColumn& masked);

    const TexturedSource& source_;
    const render::View& view_;
    Frame& frame_;
    const Kernels& kernels_;
    std::vector<std::uint32_t> depths_; ///< By row, of the visplane that is being drawn.
    std::vector<std::uint32_t> lights_;
    std::vector<MaskedRun> masked_;
};

static_assert(render::TexturedCanvas<TexturedCanvas, Texture>);

} // namespace sw::raster
