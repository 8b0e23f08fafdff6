#include "console/sector_picture.h"

#include "console/frame_sink.h"
#include "console/marker_pictures.h"
#include "console/things_in_sight.h"
#include "render/textured_painter.h"

namespace sw::console {
namespace {

/// For the flat look. Each colour is moved onto a ramp of the palette: one that lay between two ramps would fall now
/// on one and now on the other as it darkened.
class InkedScene : public SceneInPlay {
public:
    using SceneInPlay::SceneInPlay;

    scene::WallColours wallColours(std::uint32_t index, bool back) const {
        const scene::WallColours colours = PackScene::wallColours(index, back);
        return {onRamp(colours.upper), onRamp(colours.middle), onRamp(colours.lower)};
    }

    scene::MovingSector sector(std::uint32_t index) const {
        const SectorInPlay now = inPlay(index);
        return {now.heights.floor, now.heights.ceiling, now.light,
                onRamp(PackScene::sector(now.floorFlatOf).floorColour),
                onRamp(PackScene::sector(now.ceilingFlatOf).ceilingColour)};
    }

private:
    Rgb onRamp(Rgb colour) const { return palette_[nearestInk(colour)]; }

    const Colours& palette_ = palette();
};

/// For the flat look. It also keeps what the walls leave open, so that they can hide markers.
class ClippingSink : public FrameSink {
public:
    ClippingSink(Frame& frame, FixedClipLists& lists) : FrameSink(frame), lists_(lists) {}

    void meet(const render::SegSweep& sweep, const render::Boundary& boundary) { lists_.add(sweep, boundary, nullptr); }
    void clip(int column, float inverseDepth, render::Range open) { lists_.clip(column, inverseDepth, open); }

private:
    FixedClipLists& lists_;
};

static_assert(render::ClipSink<ClippingSink> && render::SegSink<ClippingSink>);

} // namespace

void SectorPicture::walk(const auto& scene, const render::Camera& camera, auto& sink, auto& observer) {
    // These are on the stack, which has more to spare than the console's memory.
    constexpr std::size_t kVisplanes = 6;
    std::array<render::Visplane, kVisplanes> visplanes;
    std::array<render::Range, kVisplanes * kScreenWidth> visplaneRows;
    render::drawScene(scene, camera, {stack_, openRows_, openWords_, visplanes, visplaneRows}, sink, observer);
}

void SectorPicture::draw(const pack::PackMap& map, const world::State& state, const render::Camera& camera,
                         Frame& frame) {
    lists_.clear();
    if (map.art().hasFlatLook())
        drawFlat(map, state, camera, frame);
    else
        drawTextured(map, state, camera, frame);
}

void SectorPicture::drawFlat(const pack::PackMap& map, const world::State& state, const render::Camera& camera,
                             Frame& frame) {
    const render::View view(camera, kPlayArea.width, kPlayArea.height);
    const InkedScene scene(map, state);
    ClippingSink sink(frame, lists_);
    ColumnCanvas canvas(frame, markerShades());
    ThingsInSight things(scene, view, lists_, canvas);
    walk(scene, camera, sink, things);
    things.draw();
}

void SectorPicture::drawTextured(const pack::PackMap& map, const world::State& state, const render::Camera& camera,
                                 Frame& frame) {
    std::copy_n(map.art().pictures().palette(), frame.colours.size(), frame.colours.begin());
    const render::View view(camera, kPlayArea.width, kPlayArea.height);
    const PicturedScene scene(map, state, view);
    PictureCanvas canvas(frame, scene, view);
    ThingsInSight things(scene, view, lists_, canvas);
    render::TexturedPainter painter(scene, view, lists_, canvas, things);
    walk(scene, camera, painter, things);
    things.draw();
}

} // namespace sw::console
