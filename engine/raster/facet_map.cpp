#include "raster/facet_map.h"

#include "raster/textured_source.h"

namespace sw::raster {
namespace {

/// The tint is light, so that the material under it can still be judged.
constexpr Blend kTint{44};
constexpr Blend kOutline{230};

} // namespace

FacetMap::FacetMap(Renderer& renderer, const TexturedScene& scene, const render::Camera& camera, int width, int height)
    : FacetMap(renderer, TexturedSource(scene, renderer.looksOf(scene), camera), camera, width, height) {}

std::optional<scene::Facet> FacetMap::at(int column, int row) const {
    for (const FacetRun& run : runs_)
        if (run.column == column && row >= run.rows.first && row < run.rows.end)
            return run.facet;
    return std::nullopt;
}

void FacetMap::highlight(Frame& frame, Rgb colour, const std::function<bool(const scene::Facet&)>& chosen) const {
    // The mask has a border that counts as chosen, so the frame's own edge is not outlined.
    const std::ptrdiff_t stride = frame.height() + 2;
    std::vector<std::uint8_t> mask(stride * (frame.width() + 2), 1);
    const auto maskColumn = [&](int column) { return mask.data() + (column + 1) * stride + 1; };
    for (int column = 0; column < frame.width(); ++column)
        std::fill_n(maskColumn(column), frame.height(), 0);

    std::vector<FacetRun> lit;
    for (const FacetRun& run : runs_) {
        if (chosen(run.facet)) {
            lit.push_back(run);
            std::fill(maskColumn(run.column) + run.rows.first, maskColumn(run.column) + run.rows.end, 1);
        }
    }
    for (const FacetRun& run : lit) {
        Pixel* pixels = frame.column(run.column);
        const std::uint8_t* inside = maskColumn(run.column);
        for (int row = run.rows.first; row < run.rows.end; ++row) {
            const bool interior = inside[row - 1] & inside[row + 1] & inside[row - stride] & inside[row + stride];
            pixels[row] = (interior ? kTint : kOutline).mix(pixels[row], toPixel(colour));
        }
    }
}

} // namespace sw::raster
