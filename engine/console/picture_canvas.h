// The board's pixel loops: from pictures of four bits a texel, through a table of shades, to inks in the play area.
#pragma once

#include "console/pictured_scene.h"
#include "console/play_area.h"

namespace sw::console {

/// Draws walls, skies, middle textures and sprites.
class ColumnCanvas {
public:
    /// `shades` is as in `pack::Pictures`.
    ColumnCanvas(Frame& frame, const std::uint8_t* shades)
        : pixels_(frame.pixels.data() + std::ptrdiff_t{kPlayArea.y} * kScreenWidth), shades_(shades) {}

    int width() const { return kPlayArea.width; }
    int height() const { return kPlayArea.height; }

    /// A pack's palette has few colours that can be asked for, so whatever has no picture is black.
    void fill(int column, render::Range rows, Rgb /*colour*/) const;
    void drawTiled(int column, render::Range rows, const PackTexture& texture, const render::TiledColumn& tiled) const;
    void drawSprite(int column, render::Range open, const PackTexture& texture,
                    const render::MaskedColumn& masked) const;
    void drawMiddle(int column, render::Range open, const PackTexture& texture,
                    const render::MaskedColumn& masked) const {
        drawSprite(column, open, texture, masked);
    }

protected:
    Ink* pixelAt(int column, int row) const { return pixels_ + std::ptrdiff_t{row} * kScreenWidth + column; }
    const Ink* inksOf(int shade) const { return shades_ + std::ptrdiff_t{shade} * pack::kInks; }

private:
    Ink* pixels_;
    const std::uint8_t* shades_;
};

/// Also draws floors and ceilings. Those go by rows, along which their depth and their shade stay the same.
class PictureCanvas : public ColumnCanvas {
public:
    /// All outlive it.
    PictureCanvas(Frame& frame, const PicturedScene& scene, const render::View& view)
        : ColumnCanvas(frame, scene.map().art().pictures().shades()), scene_(scene), view_(view) {}

    void drawFlat(const render::Visplane& visplane) const;

private:
    void drawSpan(const Flat& flat, int row, render::Range columns, float depth) const;

    const PicturedScene& scene_;
    const render::View& view_;
};

static_assert(render::TexturedCanvas<PictureCanvas, PackTexture>);
static_assert(render::kShadeCount == pack::kShadeRows);

} // namespace sw::console
