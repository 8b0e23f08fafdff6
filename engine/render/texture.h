// What the textured look asks of those who have the pictures and the pixels: the desktop, and the board.
#pragma once

#include "render/lighting.h"
#include "render/visplanes.h"

namespace sw::render {

/// A picture with all that says how it lies on a wall and is lit. It is false without a picture. The offsets are in
/// texels, and their type is the precision of sums with them. The scales are in texels to the map unit.
template <class T>
concept Texture = requires(const T& texture) {
    static_cast<bool>(texture);
    { texture.width() } -> std::same_as<int>;
    { texture.height() } -> std::same_as<int>;
    requires std::floating_point<decltype(T::offsetX)> && std::floating_point<decltype(T::offsetY)>;
    { texture.scaleX } -> std::convertible_to<float>;
    { texture.scaleY } -> std::convertible_to<float>;
    { texture.light } -> std::convertible_to<int>;
};

/// `Middle` is all of a one-sided wall, and `Masked` the middle texture of a portal.
enum class WallPart : std::uint8_t { Upper, Middle, Lower, Masked };

struct Heights {
    float floor = 0;
    float ceiling = 0;

    bool operator==(const Heights&) const = default;
};

/// A sector as this frame's eye sees it.
struct DrawnSector {
    Heights real;
    Heights drawn; ///< Boom's false planes make them differ.
    SurfaceId floor{};
    SurfaceId ceiling{};
    int light = 0; ///< Of its walls.
};

/// A side has `upper`, `middle` and `lower`, each false where it names no picture. `texture` gives a picture even then.
/// `run` is from a line's start to its end, and `bearing` is in radians anticlockwise from east.
template <class T>
concept TexturedSource =
    scene::Source<T> && Texture<typename T::Texture> &&
    requires(const T& source, std::uint32_t index, scene::Seg seg, WallPart part, Vec2 run, SurfaceId surface) {
        { source.drawnSector(index) } -> std::convertible_to<DrawnSector>;
        {
            source.texture(source.drawnSide(seg), part, source.drawnSector(index), run)
        } -> std::same_as<typename T::Texture>;
        { source.isSky(surface) } -> std::same_as<bool>;
        source.sky(surface).texture;
        { source.bearing(run) } -> std::same_as<float>;
    };

/// A column of a picture that repeats.
struct TiledColumn {
    int texelColumn = 0;
    float first = 0; ///< The row of the picture at the first pixel.
    float step = 0;  ///< In rows to the pixel.
    int shade = 0;
};

/// A column of a picture that ends, and may have holes.
struct MaskedColumn {
    /// Those of `open` that it covers, where the picture is `height` texels high.
    Range rows(int height, Range open) const {
        return {pixelAfter(topRow, open), pixelAfter(topRow + static_cast<float>(height) * scale, open)};
    }
    /// How many pixels the middle of a row is below the picture's upper edge.
    float pixelsDownTo(int row) const { return static_cast<float>(row) + 0.5F - topRow; }

    int texelColumn = 0;
    float topRow = 0;
    float scale = 0; ///< In pixels to the texel.
    int shade = 0;
};

/// Owns the pixels. `drawSprite` and `drawMiddle` get the rows that nothing hides.
template <class T, class Texture>
concept TexturedCanvas = FillSink<T> && requires(T& canvas, int column, Range rows, const Texture& texture,
                                                 TiledColumn tiled, MaskedColumn masked, const Visplane& visplane) {
    canvas.drawTiled(column, rows, texture, tiled);
    canvas.drawFlat(visplane);
    canvas.drawSprite(column, rows, texture, masked);
    canvas.drawMiddle(column, rows, texture, masked);
};

/// Rounds down. The board has no maths library.
template <std::floating_point Real>
constexpr int wholeBelow(Real value) {
    const int whole = static_cast<int>(value);
    return whole - int{value < static_cast<Real>(whole)};
}

/// From 0 to below `period`.
constexpr int wrapped(int value, int period) {
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

} // namespace sw::render
