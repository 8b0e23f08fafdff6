// The score and what comes with it: fruit, pop-ups and the extra life.
#include "pacman/pacman.h"

#include <algorithm>
#include <limits>

namespace sw::pacman {
namespace {

constexpr int kShortestFruitTicks = 19 * kTicksPerSecond / 2;

} // namespace

void Pacman::findFruitPlace() {
    const MazeGrid grid(*this);
    wave_.flood(grid, playerStart_, Mover::Player);
    // The southern of two that are as near the middle, which in an arcade maze is under the ghosts' house.
    int nearest = std::numeric_limits<int>::max();
    CellPos chosen = playerStart_;
    grid.forEach([&](CellPos place, Cell cell) {
        if (!wave_.reached(place) || cell == Cell::Player || cell == Cell::Ghost)
            return;
        const int distance = squaredDistance(place, {width_ / 2, height_ / 2});
        if (distance <= nearest) {
            nearest = distance;
            chosen = place;
        }
    });
    state_.fruit.cell = chosen;

    wave_.flood(grid, chosen, Mover::Player);
    const int longestRun = wave_.farthest() * kCellParts / rules_.playerSpeed;
    fruitTicks_ = std::max(kShortestFruitTicks, 2 * longestRun);
}

void Pacman::addScore(int points) {
    const bool wasBelow = state_.totalScore() < rules_.extraLifeScore;
    state_.score += points;
    if (wasBelow && state_.totalScore() >= rules_.extraLifeScore && state_.lives < kMaxLives) {
        ++state_.lives;
        state_.extraLifeTicks = kExtraLifeTicks;
    }
}

void Pacman::addPopUp(CellPos cell, int points) {
    // Ghosts that are eaten in one cell show the last figure, and not all on top of each other.
    auto slot = std::ranges::find(state_.popUps, cell, &PopUp::cell);
    if (slot == state_.popUps.end())
        slot = std::ranges::min_element(state_.popUps, {}, &PopUp::ticksLeft);
    *slot = {cell, points, kPopUpTicks};
    addScore(points);
}

void Pacman::agePopUps() {
    for (PopUp& popUp : state_.popUps)
        popUp.ticksLeft = std::max(popUp.ticksLeft - 1, 0);
    state_.extraLifeTicks = std::max(state_.extraLifeTicks - 1, 0);
}

void Pacman::tendFruit() {
    Bonus& fruit = state_.fruit;
    if (fruit.shown())
        --fruit.ticksLeft;
    const int eaten = pellets_ - state_.pelletsLeft;
    if (fruit.appeared < kFruitsInRound && eaten >= pelletsBeforeFruit(pellets_, fruit.appeared)) {
        ++fruit.appeared;
        fruit.ticksLeft = fruitTicks_;
    }
    if (fruit.shown() && state_.player.cell == fruit.cell) {
        fruit.ticksLeft = 0;
        ++fruit.eaten;
        addPopUp(fruit.cell, pointsFor(fruit.kind));
    }
}

} // namespace sw::pacman
