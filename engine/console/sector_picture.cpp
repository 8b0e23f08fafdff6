#include "console/sector_picture.h"

#include "console/frame_sink.h"

namespace sw::console {
namespace {

/// A level as it stands, with each colour moved onto a ramp of the palette. One that lay between two ramps
/// would fall now on one and now on the other as it darkened.
class InkedScene : public pack::PackScene {
public:
    InkedScene(const PackScene& level, const world::State& state) : PackScene(level), state_(state) {}

    scene::WallColours wallColours(std::uint32_t index, bool back) const {
        const scene::WallColours colours = PackScene::wallColours(index, back);
        return {onRamp(colours.upper), onRamp(colours.middle), onRamp(colours.lower)};
    }

    scene::Sector sector(std::uint32_t index) const {
        scene::Sector sector = PackScene::sector(index);
        if (const world::ChangedSector* changed = state_.findChanged(index)) {
            sector.floor = world::toFloat(changed->heights.floor);
            sector.ceiling = world::toFloat(changed->heights.ceiling);
        }
        sector.floorColour = onRamp(sector.floorColour);
        sector.ceilingColour = onRamp(sector.ceilingColour);
        return sector;
    }

private:
    Rgb onRamp(Rgb colour) const { return palette_[nearestInk(colour)]; }

    const world::State& state_;
    const std::array<Rgb, 256>& palette_ = palette();
};

} // namespace

void SectorPicture::draw(const pack::PackMap& map, const world::State& state, const render::Camera& camera,
                         Frame& frame) {
    FrameSink sink(frame);
    render::drawScene(InkedScene(map.scene(), state), camera,
                      {stack_, openRows_, openWords_, visplanes_, visplaneRows_}, sink);
}

} // namespace sw::console
