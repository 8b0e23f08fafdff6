#include "pacman/bot_map.h"

#include <algorithm>
#include <limits>

namespace sw::pacman {
namespace {

/// A ghost seldom turns back, so the bot takes that to cost it this many cells.
constexpr int kTurningBackCells = 6;
constexpr int kLatestThreat = (kBotHorizon + 3) * kBeatsPerStep;
/// In cells across plus cells down. The bot pays no heed to ghosts that are further off.
constexpr int kHeededDistance = 14;

int beatsToLeave(const Actor& ghost, int beatsPerCell) {
    return beatsPerCell * (kCellParts / 2 - ghost.offset) / kCellParts;
}

} // namespace

BotMap::BotMap(const MazeGrid& maze, std::span<Spot> spots)
    : width_(maze.width()), height_(maze.height()), spots_(spots) {
    maze.forEach([&](CellPos place, Cell cell) { (*this)[place] = Spot{kNoThreat, cell, false}; });
}

bool BotMap::isNear(CellPos one, CellPos other) const {
    const auto apart = [](int a, int b, int size) {
        const int straight = __builtin_abs(a - b);
        return std::min(straight, size - straight);
    };
    return apart(one.column, other.column, width_) + apart(one.row, other.row, height_) <= kHeededDistance;
}

void BotMap::foresee(const BotSight& sight, const MazeRules& rules, Fear fear) {
    for (const SmallPos cell : std::span(threatened_).first(threatenedCount_))
        (*this)[{cell.column, cell.row}].threat = kNoThreat;
    threatenedCount_ = 0;

    const auto isDangerous = [&](const SeenGhost& ghost) {
        const bool harms = ghost.look == SeenGhost::Look::Hunting || ghost.look == SeenGhost::Look::Flashing;
        return harms && isNear(ghost.cell, sight.player.cell);
    };
    const auto ghosts = std::span(sight.ghosts).first(sight.ghostCount);
    const auto dangerous = static_cast<int>(std::ranges::count_if(ghosts, isDangerous));
    for (int index = 0; index < sight.ghostCount; ++index) {
        if (!isDangerous(ghosts[index]))
            continue;
        const GhostRules ghost = rules.ghosts[index];
        const int speed = rules.lockstep ? rules.playerSpeed : ghost.speed;
        const int beatsPerCell = std::max((kBeatsPerStep * rules.playerSpeed + speed / 2) / speed, 1);
        room_ = threatenedCount_ + std::min(kCellsPerGhost, kMostThreatened / dangerous);
        if (fear == Fear::EveryWay)
            followEveryWay(ghosts[index], beatsPerCell, ghost.behaviour == Behaviour::Wave || !ghosts[index].moving);
        else
            followTowards(ghosts[index], beatsPerCell, sight.player.cell);
    }
}

void BotMap::followEveryWay(const SeenGhost& ghost, int beatsPerCell, bool turnsFreely) {
    threaten(ghost.cell, 0);
    int head = threatenedCount_;
    const int leaves = beatsToLeave(ghost, beatsPerCell);
    for (const Direction way : kDirections) {
        const bool hasPassedTurn = ghost.offset > 0 && way != ghost.facing;
        const bool isUnlikely = !turnsFreely && (hasPassedTurn || way == opposite(ghost.facing));
        threaten(next(ghost.cell, way), leaves + (isUnlikely ? kTurningBackCells * beatsPerCell : 0));
    }
    for (; head < threatenedCount_ && threatenedCount_ < room_; ++head) {
        const CellPos from{threatened_[head].column, threatened_[head].row};
        const int beats = (*this)[from].threat + beatsPerCell;
        for (const Direction way : kDirections)
            threaten(next(from, way), beats);
    }
}

void BotMap::followTowards(const SeenGhost& ghost, int beatsPerCell, CellPos player) {
    threaten(ghost.cell, 0);
    CellPos cell = ghost.cell;
    Direction way = ghost.offset > 0 ? ghost.facing : wayTowards(cell, ghost.facing, player);
    for (int step = 0; step < kBotHorizon && cell != player; ++step) {
        cell = next(cell, way);
        threaten(cell, beatsToLeave(ghost, beatsPerCell) + step * beatsPerCell);
        way = wayTowards(cell, way, player);
    }
}

Direction BotMap::wayTowards(CellPos from, Direction facing, CellPos goal) const {
    Direction best = opposite(facing);
    int least = std::numeric_limits<int>::max();
    for (const Direction way : kDirections) {
        const CellPos to = next(from, way);
        const bool isOpen = way != opposite(facing) && admits(at(to.column, to.row), Mover::Ghost);
        if (isOpen && squaredDistance(to, goal) < least) {
            least = squaredDistance(to, goal);
            best = way;
        }
    }
    return best;
}

void BotMap::threaten(CellPos cell, int beats) {
    Spot& spot = (*this)[cell];
    if (!admits(spot.cell, Mover::Ghost) || beats >= spot.threat || beats > kLatestThreat || threatenedCount_ == room_)
        return;
    spot.threat = static_cast<std::uint8_t>(beats);
    threatened_[threatenedCount_++] = {static_cast<std::uint8_t>(cell.column), static_cast<std::uint8_t>(cell.row)};
}

} // namespace sw::pacman
