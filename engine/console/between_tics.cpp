#include "console/between_tics.h"

namespace sw::console {
namespace {

/// The shorter way round, where numbers wrap.
template <class Number>
Number partWay(Number from, Number to, float part) {
    const auto way = static_cast<world::Fixed>(static_cast<std::uint32_t>(to) - static_cast<std::uint32_t>(from));
    const world::Fixed gone = world::times(way, static_cast<world::Fixed>(part * world::kOne));
    return static_cast<Number>(static_cast<std::uint32_t>(from) + static_cast<std::uint32_t>(gone));
}

world::Fixed eyeZOf(const world::State& state) {
    return static_cast<world::Fixed>(std::int64_t{state.playerBody()->z} + state.player.eyesAboveFeet);
}

} // namespace

void BetweenTics::remember(const world::State& state) {
    place_ = state.playerBody()->place;
    angle_ = state.playerBody()->angle;
    eyeZ_ = eyeZOf(state);
    movingCount_ = std::min(state.movers.size(), kMostMoving);
    for (std::uint32_t index = 0; index < movingCount_; ++index) {
        const world::Index sector = state.movers[state.movers.size() - 1 - index].sector;
        moving_[index] = {sector, state.heights(sector)};
    }
}

render::Camera BetweenTics::camera(const world::State& state, float part) const {
    const world::Body& player = *state.playerBody();
    const float gone = player.teleportedAt == state.summary.tic ? 1 : part;
    const world::Vector place{partWay(place_.x, player.place.x, gone), partWay(place_.y, player.place.y, gone)};
    return {world::toFloat(place), world::toFloat(partWay(eyeZ_, eyeZOf(state), gone)),
            world::toDegrees(partWay(angle_, player.angle, gone))};
}

void BetweenTics::withHeights(world::State& state, float part, FunctionRef<void()> draw) const {
    const auto setHeights = [&](world::Index sector, world::Heights heights) {
        if (state.findChanged(sector))
            state.changing(sector)->heights = heights;
    };
    std::array<world::Heights, kMostMoving> actual;
    for (std::uint32_t index = 0; index < movingCount_; ++index)
        actual[index] = state.heights(moving_[index].sector);
    for (std::uint32_t index = 0; index < movingCount_; ++index) {
        const world::Heights before = moving_[index].heights;
        setHeights(moving_[index].sector, {partWay(before.floor, actual[index].floor, part),
                                           partWay(before.ceiling, actual[index].ceiling, part)});
    }
    draw();
    for (std::uint32_t index = 0; index < movingCount_; ++index)
        setHeights(moving_[index].sector, actual[index]);
}

} // namespace sw::console
