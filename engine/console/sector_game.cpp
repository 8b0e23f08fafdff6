#include "console/sector_game.h"

#include "console/frame_sink.h"

namespace sw::console {
namespace {

/// Of Doom's walking speeds, which suit keys better than a thumb.
constexpr float kWalkPace = 0.75F;
/// A player who gets less than this part of a step ahead has walked into something.
constexpr world::Fixed kBlockedPace = world::kOne * 4 / 5;
constexpr int kThousand = 1000;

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

SectorGame::SectorGame(pack::LevelView level, const std::optional<world::Place>& from) noexcept
    : map_(level, pack::kStateRam) {
    const bool isInside = from && scene::sectorAt(map_.scene(), world::toFloat(from->place)) != scene::kNone;
    world::State game = state();
    world::start(game, {.from = isInside ? from : std::nullopt});
}

world::State SectorGame::state() const {
    return {map_, memory_};
}

world::Place SectorGame::place() const {
    const world::Body& player = *state().playerBody();
    return {player.place, player.angle};
}

void SectorGame::playTic(Stick stick) {
    world::State game = state();
    const world::Body& player = *game.playerBody();
    const world::Command command{.forward = static_cast<std::int8_t>(stick.y * kWalkPace * world::kWalkForward),
                                 .turn = static_cast<std::int16_t>(-stick.x * kWalkPace * world::kWalkTurn),
                                 .use = wantsUse_ && !game.player.holdsUse};
    wantsUse_ = wantsUse_ && !command.use;
    const world::Vector from = player.place;
    const world::Vector wanted = player.momentum + world::towards(player.angle, command.forward * world::kUsualGrip);
    world::advance(game, command);

    const bool blocked = command.forward > 0 && world::roughLength(player.place - from) <
                                                    world::times(world::roughLength(wanted), kBlockedPace);
    wantsUse_ = wantsUse_ || (blocked && !blocked_);
    blocked_ = blocked;
}

void SectorGame::advance(Stick stick, bool use, int milliseconds) {
    wantsUse_ = wantsUse_ || use;
    for (owed_ += milliseconds * world::kTicsPerSecond; owed_ >= kThousand; owed_ -= kThousand)
        playTic(stick);
}

void SectorGame::draw(Frame& frame) {
    const world::State game = state();
    const world::Body& player = *game.playerBody();
    const render::Camera camera{world::toFloat(player.place), world::toFloat(player.z + game.player.eyesAboveFeet),
                                world::toDegrees(player.angle)};
    FrameSink sink(frame);
    render::drawScene(InkedScene(map_.scene(), game), camera,
                      {stack_, openRows_, openWords_, visplanes_, visplaneRows_}, sink);
}

} // namespace sw::console
