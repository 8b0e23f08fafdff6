#include "console/sector_game.h"

namespace sw::console {
namespace {

/// Of Doom's walking speeds, which suit keys better than a thumb.
constexpr float kWalkPace = 0.75F;
/// A player who gets less than this part of a step ahead has walked into something.
constexpr world::Fixed kBlockedPace = world::kOne * 4 / 5;
constexpr int kThousand = 1000;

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
    picture_.draw(map_, game, camera, frame);
}

} // namespace sw::console
