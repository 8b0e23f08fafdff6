#include "console/sector_game.h"

#include "console/frame_sink.h"

namespace sw::console {
namespace {

/// Of the desktop's speeds, which suit keys better than a thumb.
constexpr float kWalkPace = 0.75F;
/// A player who gets less than this part of a step ahead has walked into something.
constexpr float kBlockedPace = 0.8F;

/// A level with its doors, and with each colour moved onto a ramp of the palette. One that lay between two ramps
/// would fall now on one and now on the other as it darkened.
class InkedScene : public world::WithDoors<pack::PackScene> {
public:
    using WithDoors::WithDoors;

    scene::WallColours wallColours(std::uint32_t index, bool back) const {
        const scene::WallColours colours = WithDoors::wallColours(index, back);
        return {onRamp(colours.upper), onRamp(colours.middle), onRamp(colours.lower)};
    }

    scene::Sector sector(std::uint32_t index) const {
        scene::Sector sector = WithDoors::sector(index);
        sector.floorColour = onRamp(sector.floorColour);
        sector.ceilingColour = onRamp(sector.ceilingColour);
        return sector;
    }

private:
    Rgb onRamp(Rgb colour) const { return palette_[nearestInk(colour)]; }

    const std::array<Rgb, 256>& palette_ = palette();
};

} // namespace

SectorGame::SectorGame(pack::LevelView level, const std::optional<world::Walker>& from) noexcept : scene_(level) {
    const pack::Start start = scene_.start().value_or(pack::Start{});
    if (from && scene::sectorAt(scene_, from->position) != scene::kNone)
        walker_ = world::standAt(scene_, from->position, from->angle, stack_);
    else
        walker_ =
            world::standAt(scene_, {static_cast<float>(start.x), static_cast<float>(start.y)}, start.angle, stack_);
}

void SectorGame::advance(Stick stick, bool use, int milliseconds) {
    world::Play play(scene_, progress_, stack_);
    const float seconds = static_cast<float>(milliseconds) / 1000;
    const Vec2 before = walker_.position;
    walker_ = play.advance(walker_, {.forward = stick.y * kWalkPace, .turn = -stick.x * kWalkPace}, seconds);
    milliseconds_ += milliseconds;

    const bool blocked =
        length(walker_.position - before) < stick.y * kWalkPace * world::kWalkSpeed * seconds * kBlockedPace;
    if (use || (blocked && !blocked_))
        play.use(walker_);
    blocked_ = blocked;
}

void SectorGame::draw(Frame& frame) {
    FrameSink sink(frame);
    render::drawScene(InkedScene(scene_, progress_.doors), {walker_.position, walker_.eyeZ(), walker_.angle},
                      {stack_, openRows_, openWords_, visplanes_, visplaneRows_}, sink);
}

} // namespace sw::console
