#include "pacman/bot_compass.h"

namespace sw::pacman {
namespace {

constexpr int kCellsPerTick = 128;

} // namespace

void BotCompass::begin(Stage stage, CellPos source) {
    stage_ = stage;
    wave_.clear();
    wave_.addSource(source);
}

void BotCompass::seek(const BotMap& map, CellPos player) {
    if (stage_ == Stage::Idle)
        begin(Stage::Finding, player);
    int allowance = kCellsPerTick;
    if (stage_ == Stage::Leading) {
        // It goes on past the player, so that a way round a ghost can be judged too.
        if (wave_.farthest() < wave_.distance(player) + kBotHorizon)
            wave_.spreadWhile([&](int index) { return admits(map.at(index), Mover::Player); },
                              [&] { return allowance-- > 0; });
        return;
    }
    std::optional<int> pellet;
    const auto isOpen = [&](int index) {
        if (isPellet(map.at(index)))
            pellet = index;
        return admits(map.at(index), Mover::Player);
    };
    wave_.spreadWhile(isOpen, [&] { return !pellet && allowance-- > 0; });
    if (pellet)
        begin(Stage::Leading, {*pellet % map.width(), *pellet / map.width()});
}

} // namespace sw::pacman
