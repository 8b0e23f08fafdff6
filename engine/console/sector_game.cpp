#include "console/sector_game.h"

#include "console/looking_ahead.h"

namespace sw::console {
namespace {

/// A player who gets less than this part of a step ahead has walked into something.
constexpr world::Fixed kBlockedPace = world::kOne * 4 / 5;
constexpr int kThousand = 1000;

constexpr int kPointsForPickup = 10;
constexpr int kPointsForSecret = 500;
/// An exit gives the most, less so much for each second, down to the least.
constexpr int kMostPointsForExit = 2000;
constexpr int kPointsForSecond = 5;
constexpr int kLeastPointsForExit = 500;

} // namespace

SectorGame::SectorGame(pack::LevelView level, int lives, const std::optional<world::Place>& from) noexcept
    : map_(level), lives_(lives) {
    const bool isInside = from && scene::sectorAt(map_.scene(), world::toFloat(from->place)) != scene::kNone;
    startLife(isInside ? from : std::nullopt);
}

void SectorGame::startLife(const std::optional<world::Place>& from) {
    world::State game = state();
    world::start(game, {.from = from});
    between_.remember(game);
    hasBosses_ = world::hasBosses(game);
    deadTics_ = bossesBeatenAt_ = 0;
    wantsUse_ = wantsFire_ = hasUsedObstacle_ = false;
}

world::State SectorGame::state() const {
    return {map_, memory_};
}

std::span<const std::byte> SectorGame::memory() const {
    return std::span(memory_).first(world::State::sizeFor(map_.facts().capacity));
}

world::Place SectorGame::place() const {
    const world::Body& player = *state().playerBody();
    return {player.place, player.angle};
}

float SectorGame::partOfTic() const {
    return static_cast<float>(owed_) / kThousand;
}

render::Camera SectorGame::camera() const {
    return between_.camera(state(), partOfTic());
}

Tally SectorGame::tally() const {
    const world::Player& player = state().player;
    const int forExit = std::max(kMostPointsForExit - kPointsForSecond * seconds(), kLeastPointsForExit);
    return {exited() ? forExit : 0, player.secrets * kPointsForSecret, player.pickups * kPointsForPickup};
}

void SectorGame::playTic(world::Command command) {
    world::State game = state();
    const world::Body& player = *game.playerBody();
    command.use = wantsUse_ && !game.player.holdsUse;
    if (command.use) {
        wantsUse_ = false;
        wantsFire_ = wantsFire_ || facesTarget(game);
    }
    command.fire = wantsFire_;
    command.killsBosses = hasBosses_ && map_.isAtBoss(player.place);
    if (command.killsBosses) {
        hasBosses_ = false;
        bossesBeatenAt_ = game.now();
    }

    const world::Vector from = player.place;
    const world::Vector step = player.momentum + world::towards(player.angle, command.forward * world::kUsualGrip);
    between_.remember(game);
    world::advance(game, command);
    lastCommand_ = command;

    if (game.player.gunPhase == world::GunPhase::Aiming)
        wantsFire_ = false;
    const bool isBlocked = command.forward > 0 && world::roughLength(player.place - from) <
                                                      world::times(world::roughLength(step), kBlockedPace);
    if (!isBlocked)
        hasUsedObstacle_ = false;
    else if (!hasUsedObstacle_ && !facesMovingDoor(game))
        wantsUse_ = hasUsedObstacle_ = true;
}

void SectorGame::advance(const world::Command& wanted, int milliseconds) {
    // A finger that is still on Fire from the last shot asks for no other.
    const world::GunPhase gun = state().player.gunPhase;
    const bool isShooting = gun == world::GunPhase::Aiming || gun == world::GunPhase::Recoiling;
    wantsFire_ = wantsFire_ || (wanted.fire && !isShooting);
    wantsUse_ = wantsUse_ || wanted.use;

    for (owed_ += milliseconds * world::kTicsPerSecond; owed_ >= kThousand; owed_ -= kThousand) {
        if (over())
            continue;
        playTic(wanted);
        deadTics_ += state().summary.playerIsDead ? 1 : 0;
        if (deadTics_ < kDyingTics || exited())
            continue;
        --lives_;
        if (lives_ > 0)
            startLife(std::nullopt);
    }
}

void SectorGame::draw(Frame& frame) {
    world::State game = state();
    const render::Camera eye = camera();
    between_.withHeights(game, partOfTic(), [&] { picture_.draw(map_, game, eye, frame); });
}

} // namespace sw::console
