// Things in the flat look: the built-in sprites of those that one can meet or take.
#pragma once

#include "level/resources.h"
#include "raster/frame_sink.h"
#include "raster/moment_scene.h"

namespace sw::raster {

struct Marker {
    const Picture* picture = nullptr;
    float scale = 1; ///< Map units to a texel.
    bool glows = false;
    Vec2 position;
    Vec2 seen;     ///< See `render::View::transform`.
    float top = 0; ///< Of the picture, above the eye.
    render::Range columns;
};

/// Those that are before the eye, whether or not walls hide them, from far to near.
std::vector<Marker> markersOf(const playtest::Moment& moment, const render::View& view);

/// A sink that also keeps what each wall leaves open, and so can hide markers behind the walls.
class MarkerSink : public FrameSink {
public:
    /// `frame` outlives the sink, and keeps its size.
    MarkerSink(Frame& frame, const Kernels& kernels)
        : FrameSink(frame, kernels), frame_(frame), farthest_(frame.width(), scene::kNone) {}

    void clip(int column, float inverseDepth, render::Range open) {
        clips_.push_back({farthest_[column], inverseDepth, open});
        farthest_[column] = static_cast<std::uint32_t>(clips_.size() - 1);
    }

    /// Over the finished `columns` of the frame.
    void drawMarkers(std::span<const Marker> markers, const MomentScene& scene, const render::View& view,
                     render::Range columns);

private:
    struct Clip {
        std::uint32_t nearer = scene::kNone; ///< The clip before it in its column.
        float inverseDepth = 0;
        render::Range open;
    };

    /// The rows in which nothing is nearer than `depth`.
    render::Range openAt(int column, float depth) const;

    Frame& frame_;
    std::vector<Clip> clips_;
    std::vector<std::uint32_t> farthest_; ///< The last clip of each column.
};

static_assert(render::ClipSink<MarkerSink>);

} // namespace sw::raster
