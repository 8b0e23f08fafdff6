#include "raster/renderer.h"

#include "raster/looks.h"
#include "raster/markers.h"
#include "raster/textured_scene.h"
#include "raster/thread_pool.h"

namespace sw::raster {

int Renderer::defaultThreads() {
    // Each strip walks the tree for itself, so more threads gain little.
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 4);
}

Renderer::Renderer(int threads, const Kernels& kernels)
    : kernels_(kernels), memories_(std::max(threads, 1)), pool_(std::make_unique<ThreadPool>(threads)) {}

Renderer::~Renderer() = default;

Statistics Renderer::draw(const MomentScene& scene, const render::Camera& camera, Frame& frame,
                          std::size_t columnLimit) {
    const render::View view(camera, frame.width(), frame.height());
    const std::vector<Marker> markers = markersOf(scene.moment(), view);
    return drawStrips(frame.width(), scene.depth(), columnLimit, [&](const render::Scratch& scratch, Tally& tally) {
        MarkerSink sink(frame, kernels_);
        render::drawScene(scene, camera, scratch, sink, tally);
        if (!tally.done())
            sink.drawMarkers(markers, scene, view, tally.columns);
    });
}

const Looks& Renderer::looksOf(const TexturedScene& scene) {
    if (!looks_)
        looks_ = std::make_unique<Looks>();
    looks_->follow(scene.live.level(), scene.live.resources()->palette());
    if (scene.moment)
        looks_->followResources(scene.live);
    return *looks_;
}

render::Scratch Renderer::Memory::scratchFor(int width, std::uint32_t depth) {
    constexpr std::size_t kVisplanes = 32;
    stack.resize(depth);
    openRows.resize(width);
    openWords.resize(render::OpenColumns::wordsFor(width));
    visplanes.resize(kVisplanes);
    visplaneRows.resize(kVisplanes * width);
    return {stack, openRows, openWords, visplanes, visplaneRows};
}

Statistics Renderer::drawStrips(int width, std::uint32_t depth, std::size_t columnLimit,
                                const std::function<void(const render::Scratch&, Tally&)>& drawStrip) {
    constexpr int kStripsPerThread = 2;
    // A limit counts columns in the order of one walk.
    const int threads = columnLimit == kAllColumns ? static_cast<int>(memories_.size()) : 1;
    const int count = threads == 1 ? 1 : std::clamp(width, 1, threads * kStripsPerThread);
    const auto edge = [&](int strip) { return static_cast<std::int16_t>(width * strip / count); };
    std::vector<Tally> strips(count);
    pool_->run(count, [&](int strip, int thread) {
        Tally tally{columnLimit, {edge(strip), edge(strip + 1)}}; // On this thread's own cache lines.
        drawStrip(memories_[thread].scratchFor(width, depth), tally);
        strips[strip] = std::move(tally);
    });
    return joined(std::move(strips));
}

} // namespace sw::raster
