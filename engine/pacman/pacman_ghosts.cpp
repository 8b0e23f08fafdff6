// How each ghost finds its way.
#include "pacman/dice.h"
#include "pacman/pacman.h"

#include <algorithm>

namespace sw::pacman {
namespace {

constexpr int kShyDistance = 8;
/// An eaten ghost does not come to life this near a player who can reach it.
constexpr int kRevivalDistance = 2;

} // namespace

bool Pacman::scattering() const {
    int end = 0;
    for (int period = 0; period < kPeriods; ++period) {
        end += rules_.periodSeconds[period] * kTicksPerSecond;
        if (state_.huntTicks < end)
            return period % 2 == 0;
    }
    return false;
}

int Pacman::speedUps(int ghost) const {
    if (!rules_.chaserSpeedsUp || rules_.ghosts[ghost].behaviour != Behaviour::Chaser)
        return 0;
    // Each life begins calmly, for as long as the ghosts take to set out.
    if (state_.huntTicks < (state_.ghostCount - 1) * kReleaseTicks)
        return 0;
    const int few = pelletsLeftAtSpeedUp(pellets_, rules_, state_.round);
    if (state_.pelletsLeft > few)
        return 0;
    return state_.pelletsLeft > few / 2 ? 1 : 2;
}

CellPos Pacman::target(int ghost) const {
    const Actor& player = state_.player;
    const auto aim = [&](CellPos corner, CellPos chase) { return scattering() ? corner : chase; };
    switch (rules_.ghosts[ghost].behaviour) {
    case Behaviour::Chaser: return speedUps(ghost) > 0 ? player.cell : aim({width_ - 1, -1}, player.cell);
    case Behaviour::Ambusher: return aim({0, -1}, ahead(player.cell, player.facing, 4));
    case Behaviour::Flanker: {
        const CellPos pivot = ahead(player.cell, player.facing, 2);
        const CellPos first = state_.ghosts[0].cell;
        return aim({width_ - 1, height_}, {2 * pivot.column - first.column, 2 * pivot.row - first.row});
    }
    case Behaviour::Shy: {
        const CellPos corner{0, height_};
        const bool near = squaredDistance(state_.ghosts[ghost].cell, player.cell) < kShyDistance * kShyDistance;
        return aim(corner, near ? corner : player.cell);
    }
    default: return player.cell;
    }
}

bool Pacman::canRevive(CellPos cell) const {
    const Square here = square(cell);
    return here.cell == Cell::Ghost &&
           (here.house || squaredDistance(cell, state_.player.cell) > kRevivalDistance * kRevivalDistance);
}

std::optional<Direction> Pacman::wayToPlayer(CellPos from) {
    if (wave_.distance(state_.player.cell) != 0) {
        wave_.clear();
        wave_.addSource(state_.player.cell);
    }
    wave_.spreadWhere([squares = squares_](int index) { return admits(cellIn(squares[index]), Mover::Ghost); }, from);
    return wave_.wayBack(*this, from);
}

std::optional<Direction> Pacman::choose(int index) {
    const Ghost& ghost = state_.ghosts[index];
    const Behaviour behaviour = rules_.ghosts[index].behaviour;
    const Square here = square(ghost.cell);
    if (ghost.mode == GhostMode::Eaten)
        return here.cell == Cell::Ghost ? std::nullopt : std::optional(here.homeward);
    if (ghost.mode == GhostMode::Hunting && behaviour == Behaviour::Wave)
        return wayToPlayer(ghost.cell);
    if (here.house)
        return here.outward;

    const MazeGrid grid(*this);
    const auto isOpen = [&](Direction way) {
        const Square there = square(grid.next(ghost.cell, way));
        return admits(there.cell, Mover::Ghost) && !there.house;
    };
    const Direction back = opposite(ghost.facing);
    std::array<Direction, kDirections.size()> ways{};
    std::size_t count = 0;
    for (const Direction way : kDirections)
        if (way != back && isOpen(way))
            ways[count++] = way;
    if ((count == 0 || ghost.turnsBack) && isOpen(back))
        return back;
    if (count == 0)
        return {};
    if (ghost.mode == GhostMode::Frightened || behaviour == Behaviour::Random)
        return ways[roll(state_.random, count)];
    const CellPos goal = target(index);
    return std::ranges::min(std::span(ways).first(count), {},
                            [&](Direction way) { return squaredDistance(grid.next(ghost.cell, way), goal); });
}

std::span<CellPos> Pacman::route(int ghost, std::span<CellPos> room) {
    const PacmanState kept = state_;
    const MazeGrid grid(*this);
    Ghost& walker = state_.ghosts[ghost];
    // A shortest path never comes round again, and may be too long to search at each step.
    const bool shortest = walker.mode == GhostMode::Eaten ||
                          (walker.mode == GhostMode::Hunting && rules_.ghosts[ghost].behaviour == Behaviour::Wave);
    std::size_t length = 0;
    while (length < room.size()) {
        const std::span<CellPos> passed = room.first(length);
        const bool again = !shortest && std::ranges::count(passed, walker.cell) > 0;
        room[length++] = walker.cell;
        if (again || (walker.mode != GhostMode::Eaten && walker.cell == state_.player.cell))
            break;
        // Past the middle of its cell, it has already chosen.
        const std::optional<Direction> way = walker.offset > 0 ? walker.facing : choose(ghost);
        if (!way)
            break;
        walker.turnsBack = walker.turnsBack && walker.offset > 0;
        walker.offset = 0;
        walker.facing = *way;
        walker.cell = grid.next(walker.cell, *way);
    }
    state_ = kept;
    return room.first(length);
}

} // namespace sw::pacman
