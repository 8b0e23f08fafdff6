// Which pictures a seg shows, and where Doom's rules of pegging and of skies put them.
#pragma once

#include "raster/textured_source.h"
#include "render/seg_sweep.h"

namespace sw::raster {

/// A picture on a wall.
struct Facing {
    const Picture* picture = nullptr;
    double offsetX = 0; ///< In texels.
    float top = 0;      ///< The height of its upper edge above the eye.
    float scaleX = 1;   ///< As in a `Placement`, with the picture's own.
    float scaleY = 1;
    int light = 0;
};

/// One side of a line, as the walk met it.
struct WallSide {
    /// The column of a picture that a column of the screen shows.
    int texelColumn(const render::View& view, int column, float depth, const Facing& facing) const;
    Light light(const Facing& facing, float inverseDepth) const {
        return shades.at(TexturedSource::wallShade(facing.light, inverseDepth));
    }

    std::uint32_t lineIndex = 0;
    scene::Line line;
    bool back = false;
    render::ProjectedSeg projected;
    /// How far along the side the eye is, and how that changes with depth straight ahead and to the right.
    float along = 0;
    float alongAhead = 0;
    float alongRight = 0;
    float length = 0;
    Shades shades;
    Facing masked; ///< The middle texture of a portal, if it has one.
    LineLook maskedLook;
};

struct TexturedWall {
    /// From outside the level, a sky is a ceiling like any other.
    static TexturedWall of(const render::SegSweep& sweep, const TexturedSource& source, const render::View& view,
                           bool eyeIsOutside);

    const DrawnSector* front = nullptr;
    const DrawnSector* back = nullptr; ///< Null behind a one-sided wall.
    render::Boundary boundary;
    WallSide side;
    Facing upper; ///< All of a one-sided wall. Without a picture, the sky behind shows.
    Facing lower;
    bool endsSky = false;  ///< In place of the ceiling. A sky shows even where it is lower than the eye.
    bool underSky = false; ///< On both sides.
};

/// The run down a picture that repeats. `first` is the row of the picture at the first pixel.
TexelRun repeatingRun(const Picture& picture, int texelColumn, float first, float step, const Light& light);

} // namespace sw::raster
