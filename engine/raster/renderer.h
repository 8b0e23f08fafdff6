// The renderer as the desktop uses it: it owns the working memory, and draws a sector level into a frame.
#pragma once

#include "raster/frame_sink.h"
#include "raster/statistics.h"
#include "render/renderer.h"

#include <functional>
#include <memory>

namespace sw::raster {

class Looks;
class MomentScene;
class ThreadPool;
struct TexturedScene;

/// For one caller at a time. Keep one from frame to frame, so that its memory and its threads are used again.
class Renderer {
public:
    /// As many as pay on this machine.
    static int defaultThreads();

    /// `threads` counts the caller's. They draw upright strips, and read the scene at the same time. Neither argument
    /// changes a frame.
    explicit Renderer(int threads = 1, const Kernels& kernels = supportedKernels().front());
    ~Renderer();

    /// Stops after `columnLimit` wall columns, and leaves the background where the rest would be.
    template <scene::Source Source>
    Statistics draw(const Source& source, const render::Camera& camera, Frame& frame,
                    std::size_t columnLimit = kAllColumns) {
        return drawStrips(frame.width(), source.depth(), columnLimit,
                          [&](const render::Scratch& scratch, Tally& tally) {
                              FrameSink sink(frame, kernels_);
                              render::drawScene(source, camera, scratch, sink, tally);
                          });
    }

    /// The same for a level in play, with markers for its things unless the frame is cut short.
    Statistics draw(const MomentScene& scene, const render::Camera& camera, Frame& frame,
                    std::size_t columnLimit = kAllColumns);

    /// The same with textures, sky and things.
    Statistics drawTextured(const TexturedScene& scene, const render::Camera& camera, Frame& frame,
                            std::size_t columnLimit = kAllColumns);

    /// What ports add to the scene's look. It lasts until this renderer is next used.
    const Looks& looksOf(const TexturedScene& scene);

    /// For drawing into another sink. It lasts until this renderer is next used.
    render::Scratch scratchFor(int width, std::uint32_t depth) { return memories_.front().scratchFor(width, depth); }

private:
    struct Memory {
        render::Scratch scratchFor(int width, std::uint32_t depth);

        std::vector<scene::Child> stack;
        std::vector<render::Range> openRows;
        std::vector<std::uint32_t> openWords;
        std::vector<render::Visplane> visplanes;
        std::vector<render::Range> visplaneRows;
    };

    Statistics drawStrips(int width, std::uint32_t depth, std::size_t columnLimit,
                          const std::function<void(const render::Scratch&, Tally&)>& drawStrip);

    Kernels kernels_;
    std::vector<Memory> memories_; ///< By thread.
    std::unique_ptr<ThreadPool> pool_;
    std::unique_ptr<Looks> looks_; ///< Of the last textured scene, if there was one.
};

} // namespace sw::raster
