// A frame in the textured look: the desktop's source, lists and canvas, put together for each strip.
#include "raster/renderer.h"
#include "raster/sprites.h"
#include "render/textured_painter.h"

namespace sw::raster {

Statistics Renderer::drawTextured(const TexturedScene& scene, const render::Camera& camera, Frame& frame,
                                  std::size_t columnLimit) {
    const Looks& looks = looksOf(scene);
    const render::View view(camera, frame.width(), frame.height());
    FrameSprites sprites;
    const auto drawStrip = [&](const render::Scratch& scratch, Tally& tally) {
        const TexturedSource source(scene, looks, camera);
        GrowingClipLists lists(frame.width());
        TexturedCanvas canvas(source, view, frame, kernels_);
        render::TexturedPainter painter(source, view, lists, canvas, tally);
        render::drawScene(source, camera, scratch, painter, tally);
        if (!tally.done()) {
            MaskedLayer layer(source, view, lists, canvas);
            sprites.draw(source, view, layer, tally.columns);
            layer.drawMiddles(tally.columns);
            tally.statistics.masked = canvas.takeMasked();
        }
        tally.statistics.messages = source.messages();
    };
    return drawStrips(frame.width(), scene.live.depth(), columnLimit, drawStrip);
}

} // namespace sw::raster
