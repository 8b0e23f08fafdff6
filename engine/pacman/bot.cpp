#include "pacman/bot.h"

#include "pacman/dice.h"

#include <algorithm>
#include <compare>
#include <utility>

namespace sw::pacman {
namespace {

/// A decision comes late, by a person's time to react, with a chance of the player's speed in this: 1 in 25 at the
/// arcade's speed.
constexpr int kSlipOdds = 1500;
constexpr int kReactionTicks = kTicksPerSecond / 5;
/// A player who stands at a wall thinks again this often.
constexpr int kStandingTicks = kTicksPerSecond / 10;
/// For each such time without a pellet it keeps a beat less clear of the ghosts, so that no stand-off lasts.
constexpr int kPatienceTicks = 2 * kTicksPerSecond;
/// In beats, when it is cornered.
constexpr int kLeastMargin = 6;
/// A search that has passed this many cells has found room enough.
constexpr int kRoomyCells = 48;

/// In steps: how much further it goes for these than for a pellet.
constexpr int kFruitLure = 8;
constexpr int kBlueGhostLure = 5;
constexpr int kPowerPelletLure = 4;

/// Of the ways that it can go, it takes the least.
struct Rank {
    int danger = 0;
    int cost = 0;
    bool turnsBack = false;
    int lot = 0;

    auto operator<=>(const Rank&) const = default;
};

} // namespace

Bot::Bot(const MazeGrid& maze, const MazeRules& rules, std::uint32_t seed, Memory memory)
    : rules_(rules), map_(maze, memory.spots), compass_(maze.width(), maze.height(), memory.wave),
      random_(~seed * 2654435761U) {} // So that it shares no numbers with a game of the same seed.

int Bot::roll(int sides) {
    return static_cast<int>(pacman::roll(random_, sides));
}

std::optional<Direction> Bot::steer(const BotSight& sight) {
    if (!sight.playing) {
        decidedAt_.reset();
        plan_.reset();
        compass_.forget();
        sincePellet_ = 0;
        return {};
    }
    const Actor& player = sight.player;
    ++sinceDecision_;
    ++sincePellet_;
    if (BotMap::Spot& here = map_[player.cell]; here.cell != sight.underPlayer) {
        here.cell = sight.underPlayer;
        sincePellet_ = 0;
        compass_.forget();
    }
    if (!seesFood_)
        compass_.seek(map_, player.cell);

    if (distracted_ > 0) {
        --distracted_;
    } else if (decidedAt_ != player.cell || (!player.moving && sinceDecision_ >= kStandingTicks)) {
        plan_.reset();
        if (roll(kSlipOdds) < rules_.playerSpeed)
            distracted_ = kReactionTicks;
        else
            decide(sight);
    }
    // It turns back no sooner than the middle of a cell, or it could shiver on the edge between two.
    const bool tooSoon = plan_ == opposite(player.facing) && player.offset < 0;
    return tooSoon ? std::nullopt : std::exchange(plan_, std::nullopt);
}

int Bot::caution() {
    return kBeatsPerStep + roll(kBeatsPerStep) - sincePellet_ / kPatienceTicks;
}

void Bot::decide(const BotSight& sight) {
    const Actor& player = sight.player;
    decidedAt_ = player.cell;
    sinceDecision_ = 0;

    // Where no way out is sure, it bets on what the ghosts are likely to do.
    const int margin = caution();
    map_.foresee(sight, rules_, BotMap::Fear::EveryWay);
    if (chooseWay(sight, margin))
        return;
    map_.foresee(sight, rules_, BotMap::Fear::Likeliest);
    chooseWay(sight, std::min(margin, kLeastMargin));
}

bool Bot::chooseWay(const BotSight& sight, int margin) {
    std::optional<Rank> best;
    for (const Direction way : kDirections) {
        if (!admits(map_[map_.next(sight.player.cell, way)].cell, Mover::Player))
            continue;
        const Outlook outlook = lookAlong(way, margin, sight);
        const Rank rank{kBotHorizon - outlook.room, outlook.cost, way == opposite(sight.player.facing), roll(256)};
        if (best && *best <= rank)
            continue;
        best = rank;
        plan_ = way;
        seesFood_ = outlook.seesFood;
    }
    return best && best->danger == 0;
}

Bot::Outlook Bot::lookAlong(Direction first, int margin, const BotSight& sight) {
    struct Visit {
        std::uint8_t column, row, steps;
    };
    std::array<Visit, kRoomyCells + kDirections.size()> visits;
    int count = 0;
    bool metGhost = false;
    const int headStart = kBeatsPerStep * (kCellParts / 2 + sight.player.offset) / kCellParts;
    const auto visit = [&](CellPos cell, int steps) {
        BotMap::Spot& spot = map_[cell];
        if (spot.visited || !admits(spot.cell, Mover::Player))
            return;
        if (spot.threat <= steps * kBeatsPerStep - headStart + margin) {
            metGhost = true;
            return;
        }
        spot.visited = true;
        visits[count++] = {static_cast<std::uint8_t>(cell.column), static_cast<std::uint8_t>(cell.row),
                           static_cast<std::uint8_t>(steps)};
    };

    Outlook outlook;
    bool findsPower = false;
    visit(map_.next(sight.player.cell, first), 1);
    for (int head = 0; head < count; ++head) {
        const CellPos cell{visits[head].column, visits[head].row};
        const int steps = visits[head].steps;
        outlook.room = steps;
        findsPower = findsPower || map_[cell].cell == Cell::PowerPellet;
        weigh(outlook, cell, steps, sight);
        if (steps < kBotHorizon && count < kRoomyCells)
            for (const Direction way : kDirections)
                visit(map_.next(cell, way), steps + 1);
    }
    for (const Visit& passed : std::span(visits).first(count))
        map_[{passed.column, passed.row}].visited = false;
    if (!metGhost || count >= kRoomyCells || (findsPower && rules_.frightSeconds > 0))
        outlook.room = kBotHorizon;
    return outlook;
}

void Bot::weigh(Outlook& outlook, CellPos cell, int steps, const BotSight& sight) {
    const auto offer = [&](int lure) {
        outlook.cost = std::min(outlook.cost, steps - lure);
        outlook.seesFood = true;
    };
    const Cell kind = map_[cell].cell;
    if (kind == Cell::Pellet)
        offer(0);
    // It keeps a power pellet for when it is chased.
    if (kind == Cell::PowerPellet)
        offer(map_.isThreatened() ? 0 : -kPowerPelletLure);
    if (cell == sight.fruit)
        offer(kFruitLure);
    for (const SeenGhost& ghost : std::span(sight.ghosts).first(sight.ghostCount))
        if (ghost.look == SeenGhost::Look::Blue && ghost.cell == cell)
            offer(kBlueGhostLure);
    // Any food in sight comes first. Steps that are left count double, so it pays to get nearer, even by a detour.
    outlook.cost = std::min(outlook.cost, 2 * kBotHorizon + steps + 2 * compass_.stepsFrom(cell));
}

} // namespace sw::pacman
