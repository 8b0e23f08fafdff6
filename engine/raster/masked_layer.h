// What has holes, and so is drawn from far to near over the finished walls and planes: sprites, and the middle
// textures of portals.
#pragma once

#include "raster/kernels.h"
#include "raster/statistics.h"
#include "raster/textured_wall.h"

#include <mutex>
#include <optional>

namespace sw::raster {

/// A thing on the screen.
struct Sprite {
    ThingId thing;
    const profile::ThingType* type = nullptr; ///< Null if it is unknown.
    const Picture* picture = nullptr;
    bool mirrored = false;
    Vec2 position;
    float inverseDepth = 0;
    float rise = 0;   ///< From its foot to its first row, in map units.
    float left = 0;   ///< On the screen.
    float scaleX = 0; ///< Pixels to the texel.
    float scaleY = 0;
    render::Range columns;
    bool bright = false;
    std::optional<float> foot; ///< Its height in play. Otherwise that follows from its sector.
};

/// The sprites of one frame. The first strip that asks finds them for all.
class FrameSprites {
public:
    /// Whether or not walls hide them.
    std::span<const Sprite> get(const TexturedSource& source, const render::View& view);

private:
    std::once_flag found_;
    std::vector<Sprite> sprites_;
};

class MaskedLayer {
public:
    /// Touches only `columns` of the frame.
    MaskedLayer(const TexturedSource& source, const render::View& view, Frame& frame, const Kernels& kernels,
                render::Range columns)
        : source_(source), view_(view), frame_(frame), kernels_(kernels), columns_(columns),
          farthest_(frame.width(), scene::kNone) {}

    /// The walk reports from near to far: a side, then what it leaves open in each column that it is seen in.
    void add(const WallSide& side) { sides_.push_back(side); }
    void clip(int column, render::Range open, render::Range opening) {
        clips_.push_back({static_cast<std::uint32_t>(sides_.size() - 1), farthest_[column], open, opening});
        farthest_[column] = static_cast<std::uint32_t>(clips_.size() - 1);
    }

    /// Returns where the middle textures are, holes and all.
    std::vector<FacetRun> draw(std::span<const Sprite> sprites);

private:
    struct Clip {
        std::uint32_t side = 0;
        std::uint32_t nearer = scene::kNone; ///< The clip before it in its column.
        render::Range open;
        render::Range opening; ///< Where the side's masked texture has yet to be drawn.
    };

    bool hides(const Clip& clip, const Sprite& sprite) const;
    bool walledOff(const Sprite& sprite) const;
    void drawSprite(const Sprite& sprite);
    void drawMiddle(Clip& clip, int column);
    /// For one that is translucent, repeated or upside down. Returns the rows that it spans.
    render::Range drawPortMiddle(int column, render::Range open, const WallSide& side, int texelColumn, float topRow,
                                 float scale, const Light& light);
    /// Returns the rows that it spans.
    render::Range drawColumn(int column, render::Range open, const Picture& picture, int texelColumn, float topRow,
                             float scale, const Light& light);

    const TexturedSource& source_;
    const render::View& view_;
    Frame& frame_;
    const Kernels& kernels_;
    render::Range columns_;
    std::vector<WallSide> sides_;
    std::vector<Clip> clips_;
    std::vector<std::uint32_t> farthest_; ///< The last clip of each column.
    std::vector<FacetRun> middles_;
};

} // namespace sw::raster
