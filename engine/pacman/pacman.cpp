#include "pacman/pacman.h"

#include <algorithm>

namespace sw::pacman {
namespace {

constexpr int kPelletScore = 10;
constexpr int kPowerPelletScore = 50;
constexpr int kGhostScore = 200;
constexpr int kMostDoublings = 3;
constexpr int kRevivalTicks = kTicksPerSecond;
constexpr int kEyesSpeed = 130;
/// An early turn may begin this far before the middle of a cell, or after it.
constexpr int kCornerParts = 3 * kCellParts / 8;

static_assert(kMaxSpeed < kCellParts / 2, "a tick takes nobody past both the middle and the edge of a cell");
static_assert(kCornerParts < kCellParts / 2, "a corner is cut within its cell");
static_assert(std::is_trivially_copyable_v<PacmanState>);

/// FNV-1a, a word at a time.
constexpr std::uint32_t mixed(std::uint32_t hash, auto... values) {
    ((hash = (hash ^ static_cast<std::uint32_t>(values)) * 16777619U), ...);
    return hash;
}

/// Moves on by `parts`. At the middle of a cell, `choose` gives the way to go, or none to stop there.
void advance(Actor& actor, int parts, const MazeGrid& grid, auto choose) {
    const int toMiddle = std::clamp(-actor.offset, 0, parts);
    actor.offset += toMiddle;
    actor.moving = toMiddle > 0;
    if (parts == toMiddle)
        return;
    if (actor.offset == 0) {
        const std::optional<Direction> way = choose();
        if (!way)
            return;
        actor.facing = *way;
    }
    actor.moving = true;
    actor.offset += parts - toMiddle;
    if (actor.offset > kCellParts / 2) {
        actor.offset -= kCellParts;
        actor.cell = grid.next(actor.cell, actor.facing);
    }
}

} // namespace

std::uint32_t PacmanState::digest() const {
    std::uint32_t hash = mixed(2166136261U, phase, phaseTicks, ticks, score, lives, pelletsLeft, wanted.has_value(),
                               wanted.value_or(Direction::East), ghostCount, frightTicks, ghostsEaten, huntTicks,
                               stride, random, eatenHash);
    const auto add = [&](const Actor& actor) {
        hash = mixed(hash, actor.cell.column, actor.cell.row, actor.offset, actor.facing, actor.moving);
    };
    add(player);
    for (const Ghost& ghost : ghosts) {
        add(ghost);
        hash = mixed(hash, ghost.mode, ghost.wait, ghost.turnsBack);
    }
    // What a maze's rules leave out adds nothing.
    if (player.aside != 0)
        hash = mixed(hash, player.aside);
    if (fruit.appeared > 0)
        hash = mixed(hash, fruit.kind, fruit.cell.column, fruit.cell.row, fruit.ticksLeft, fruit.appeared, fruit.eaten);
    return hash;
}

void Pacman::tick(std::optional<Direction> input) {
    if (state_.over())
        return;
    ++state_.ticks;
    ++state_.phaseTicks;
    agePopUps();
    if (input)
        state_.wanted = input;
    if (state_.phase == Phase::Playing) {
        play();
    } else if (state_.phase == Phase::Ready && state_.phaseTicks >= kReadyTicks) {
        enter(Phase::Playing);
    } else if (state_.phase == Phase::Dying && state_.phaseTicks >= kDyingTicks) {
        enter(--state_.lives > 0 ? Phase::Ready : Phase::Lost);
        if (!state_.over())
            takePlaces();
    }
}

void Pacman::enter(Phase phase) {
    state_.phase = phase;
    state_.phaseTicks = 0;
    state_.player.moving = false;
    for (Ghost& ghost : state_.ghosts)
        ghost.moving = false;
    // Time stops with the game, so these would stay for good.
    if (state_.over()) {
        state_.popUps = {};
        state_.extraLifeTicks = 0;
    }
}

void Pacman::takePlaces() {
    const auto standing = [&](CellPos cell, Mover mover) {
        for (const Direction way : {Direction::West, Direction::East, Direction::North})
            if (MazeGrid(*this).isOpen(cell, way, mover))
                return Actor{.cell = cell, .facing = way};
        return Actor{.cell = cell, .facing = Direction::South};
    };
    state_.player = standing(playerStart_, Mover::Player);
    for (int index = 0; index < state_.ghostCount; ++index) {
        const CellPos start = ghostStarts_[index];
        const bool queues = square(start).house || std::ranges::count(std::span(ghostStarts_).first(index), start) > 0;
        state_.ghosts[index] = {standing(start, Mover::Ghost), GhostMode::Hunting, queues ? index * kReleaseTicks : 0};
    }
    state_.wanted.reset();
    state_.fruit.ticksLeft = 0;
    state_.frightTicks = 0;
    state_.huntTicks = 0;
    state_.stride = 0;
}

void Pacman::play() {
    runClocks();
    const PacmanState before = state_;
    const int step = std::min<int>(rules_.playerSpeed, kCellParts - state_.stride % kCellParts);
    movePlayer(rules_.lockstep ? step : rules_.playerSpeed);
    for (int index = 0; index < state_.ghostCount; ++index)
        moveGhost(index, rules_.lockstep ? step : speedOf(index));
    if (rules_.lockstep)
        state_.stride = (state_.stride + step) % (2 * kCellParts);
    collide(before);
    if (state_.phase == Phase::Playing)
        eat();
    if (state_.phase == Phase::Playing && rules_.fruit)
        tendFruit();
}

void Pacman::runClocks() {
    const bool scattered = scattering();
    if (state_.frightTicks > 0)
        --state_.frightTicks;
    else
        ++state_.huntTicks;
    const bool changeOver = scattering() != scattered;
    for (int index = 0; index < state_.ghostCount; ++index) {
        Ghost& ghost = state_.ghosts[index];
        if (ghost.mode == GhostMode::Frightened && state_.frightTicks == 0)
            ghost.mode = GhostMode::Hunting;
        if (changeOver && rules_.ghosts[index].behaviour >= Behaviour::Chaser)
            ghost.turnsBack = true;
    }
}

void Pacman::movePlayer(int parts) {
    const MazeGrid grid(*this);
    Actor& player = state_.player;
    if (rules_.earlyTurns && !rules_.lockstep)
        cutCorner();
    if (!rules_.lockstep && player.offset != 0 && player.aside == 0 && state_.wanted == opposite(player.facing)) {
        player.facing = opposite(player.facing);
        player.offset = -player.offset;
    }
    advance(player, parts, grid, [&]() -> std::optional<Direction> {
        if (state_.stride % kCellParts != 0)
            return {};
        for (const Direction way : {state_.wanted.value_or(player.facing), player.facing})
            if (grid.isOpen(player.cell, way, Mover::Player))
                return way;
        return {};
    });
    player.aside -= std::clamp(player.aside, -parts, parts);
}

/// The player takes the new way at once, and makes up what was left of the old one meanwhile. Both happen within one
/// cell, so collisions, which go by cells, miss nothing.
void Pacman::cutCorner() {
    Actor& player = state_.player;
    const Direction way = state_.wanted.value_or(player.facing);
    const bool isTurn = way != player.facing && way != opposite(player.facing);
    const bool isAtCorner = player.aside == 0 && player.offset >= -kCornerParts && player.offset <= kCornerParts;
    if (!isTurn || !isAtCorner || !MazeGrid(*this).isOpen(player.cell, way, Mover::Player))
        return;
    player.aside = leftOf(way) == player.facing ? player.offset : -player.offset;
    player.offset = 0;
    player.facing = way;
}

void Pacman::moveGhost(int index, int parts) {
    Ghost& ghost = state_.ghosts[index];
    if (ghost.mode == GhostMode::Eaten && ghost.offset == 0 && canRevive(ghost.cell)) {
        ghost.mode = GhostMode::Hunting;
        ghost.wait = kRevivalTicks;
    }
    if (ghost.wait > 0) {
        --ghost.wait;
        ghost.moving = false;
        return;
    }
    advance(ghost, parts, *this, [&]() -> std::optional<Direction> {
        // In lockstep, a frightened ghost sits out every other step.
        if (state_.stride % (ghost.mode == GhostMode::Frightened ? 2 * kCellParts : kCellParts) != 0)
            return {};
        const std::optional<Direction> way = choose(index);
        ghost.turnsBack = false;
        return way;
    });
}

int Pacman::speedOf(int index) const {
    const Ghost& ghost = state_.ghosts[index];
    const int speed = rules_.ghosts[index].speed;
    if (ghost.mode == GhostMode::Eaten)
        return std::max(speed, kEyesSpeed);
    const auto leadsOut = [&](Direction way) {
        return MazeGrid(*this).next(ghost.cell, way) != ahead(ghost.cell, way);
    };
    const bool inTunnel = leadsOut(ghost.facing) || leadsOut(opposite(ghost.facing));
    if (ghost.mode == GhostMode::Frightened || inTunnel)
        return speed * 3 / 5;
    // A fifteenth more each time, rounded up.
    return std::min(speed + (speed * speedUps(index) + 14) / 15, kMaxSpeed);
}

void Pacman::collide(const PacmanState& before) {
    const CellPos reached = state_.player.cell;
    for (int index = 0; index < state_.ghostCount; ++index) {
        Ghost& ghost = state_.ghosts[index];
        const Actor& was = before.ghosts[index];
        const bool swapping = ghost.cell == before.player.cell && was.cell == reached;
        if (ghost.mode == GhostMode::Eaten || (ghost.cell != reached && !swapping))
            continue;
        if (ghost.mode == GhostMode::Frightened) {
            ghost.mode = GhostMode::Eaten;
            ghost.wait = 0;
            addPopUp(reached, kGhostScore << std::min(state_.ghostsEaten++, kMostDoublings));
            continue;
        }
        if (swapping) {
            state_.player = before.player;
            static_cast<Actor&>(ghost) = was;
        }
        enter(Phase::Dying);
    }
}

void Pacman::eat() {
    const CellPos place = state_.player.cell;
    Square here = square(place);
    if (!isPellet(here.cell))
        return;
    const bool power = here.cell == Cell::PowerPellet;
    here.cell = Cell::Empty;
    setSquare(place, here);
    state_.eatenHash = mixed(state_.eatenHash + 1, place.column, place.row);
    addScore(power ? kPowerPelletScore : kPelletScore);
    if (--state_.pelletsLeft == 0)
        enter(Phase::Won);
    if (!power)
        return;
    state_.frightTicks = rules_.frightSeconds * kTicksPerSecond;
    state_.ghostsEaten = 0;
    for (Ghost& ghost : std::span(state_.ghosts).first(state_.ghostCount)) {
        if (ghost.mode != GhostMode::Eaten) {
            ghost.mode = state_.frightTicks > 0 ? GhostMode::Frightened : GhostMode::Hunting;
            ghost.turnsBack = true;
        }
    }
}

} // namespace sw::pacman
