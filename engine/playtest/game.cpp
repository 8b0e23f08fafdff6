#include "playtest/game.h"

#include "level/sort_unique.h"
#include "playtest/level_map.h"
#include "playtest/places.h"
#include "world/carry_over.h"
#include "world/teleports.h"
#include "world/triggers.h"

namespace sw::playtest {
namespace {

world::Options optionsFor(const Setup& setup) {
    return {.skill = setup.skill - 1,
            .scope = setup.scope,
            .from = setup.from ? std::optional(toPlace(*setup.from)) : std::nullopt,
            .seed = setup.seed};
}

Ending endingOf(const world::Summary& summary) {
    if (summary.exit != world::Exit::None)
        return summary.exit == world::Exit::Secret ? Ending::SecretExit : Ending::Exit;
    return summary.playerIsDead ? Ending::Death : Ending::None;
}

} // namespace

struct Game::Constants {
    Setup setup;
    LevelMap map;
};

Game::Game(const bsp::LiveScene& scene, const Setup& setup)
    : constants_(std::make_shared<Constants>(setup, LevelMap(scene, setup.map, setup.engine))),
      memory_(world::State::sizeFor(constants_->map.facts().capacity)) {}

Result<Game> Game::start(const bsp::LiveScene& scene, const Setup& setup) {
    if (setup.scope == Scope::Everything && scene.level().sectors().empty())
        return refused("the level has no sector to play in; draw one first");
    Game game(scene, setup);
    world::State state = game.writable();
    if (!world::start(state, optionsFor(setup)))
        return refused("the level has no player start; place one, or play from the camera");
    return game;
}

world::State Game::writable() {
    return {constants_->map, memory_};
}

world::State Game::state() const {
    return const_cast<Game*>(this)->writable();
}

void Game::advance(const world::Command& command) {
    world::State state = writable();
    world::advance(state, command);
}

bool Game::setOff(LineId line) {
    world::State state = writable();
    const world::Index trigger = state.map.line(line.value).trigger;
    return trigger != world::kNone && world::setOff(state, trigger, state.playerBody());
}

Game Game::carriedInto(const bsp::LiveScene& edited) const {
    Game carried(edited, setup());
    const bool isSameLevel =
        edited.level() == scene().level() && &edited.level().profile() == &scene().level().profile();
    if (isSameLevel && carried.memory_.size() == memory_.size()) {
        carried.memory_ = memory_;
        return carried;
    }
    const world::State before = state();
    world::State after = carried.writable();
    world::Options options = optionsFor(setup());
    // There is a player even if the start has been deleted.
    if (const world::Body* player = before.playerBody())
        options.from = {player->place, player->angle};
    world::start(after, options);
    world::carryOver(before, after);
    return carried;
}

const bsp::LiveScene& Game::scene() const {
    return constants_->map.scene();
}

const Setup& Game::setup() const {
    return constants_->setup;
}

int Game::tic() const {
    return state().summary.tic;
}

Status Game::status() const {
    const world::Summary& summary = state().summary;
    const world::Player& player = summary.player;
    const world::Body* body = state().playerBody();
    const bool isStillThere = scene().level().things().contains({player.pickedUp});
    return {.health = player.health,
            .armour = player.armour,
            .bullets = player.ammunition[0],
            .suitTics = player.suitTics,
            .keys = player.keys,
            .secrets = player.secrets,
            .allSecrets = summary.allSecrets,
            .ending = endingOf(summary),
            .hurtAt = player.hurtAt,
            .firedAt = player.firedAt,
            .secretAt = player.secretAt,
            .teleportedAt = body ? body->teleportedAt : 0,
            .pickedUpAt = isStillThere ? player.pickedUpAt : 0,
            .pickedUp = isStillThere ? ThingId{player.pickedUp} : ThingId(),
            .lockedOutAt = player.lockedOutAt,
            .lockedOutBy = player.lockedOutBy};
}

bool Game::hasBosses() const {
    return world::hasBosses(state());
}

std::vector<SectorId> Game::changedSectors() const {
    std::vector<SectorId> sectors;
    const world::State now = state();
    for (const world::ChangedSector& sector : now.changedSectors)
        if (sector.touchedBySpecial && scene().level().sectors().contains({sector.index}))
            sectors.push_back({sector.index});
    std::ranges::sort(sectors);
    return sectors;
}

std::vector<SectorId> Game::movingSectors() const {
    std::vector<SectorId> sectors;
    const world::State now = state();
    for (const world::Mover& mover : now.movers)
        if (!mover.stopped && scene().level().sectors().contains({mover.sector}))
            sectors.push_back({mover.sector});
    sortUnique(sectors);
    return sectors;
}

std::optional<bsp::Viewpoint> Game::destinationOf(LineId line) const {
    const world::State now = state();
    const world::Line entry = now.map.line(line.value);
    if (entry.trigger == world::kNone)
        return std::nullopt;
    const rules::Action action = now.map.trigger(entry.trigger).action;
    if (action.effect != rules::Effect::Teleport && action.effect != rules::Effect::LineTeleport)
        return std::nullopt;
    const world::Body crossing{.place = entry.along.from + times(entry.along.way, world::kOne / 2),
                               .angle = world::angleOf(entry.along.way) + world::kQuarterTurn};
    world::Random random = now.summary.random;
    const std::optional<world::Arrival> arrival = world::arrivalOf(now, action, line.value, crossing, random);
    if (!arrival)
        return std::nullopt;
    return bsp::Viewpoint{world::toFloat(arrival->place), world::toDegrees(arrival->angle)};
}

} // namespace sw::playtest
