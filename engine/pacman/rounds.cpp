#include "pacman/rounds.h"

#include <algorithm>

namespace sw::pacman {
namespace {

/// The arcade's maze has this many, and its counts of pellets are shares of them.
constexpr int kArcadePellets = 244;

/// In the arcade, speeds rise in these two rounds, and the player's falls again in the third.
constexpr int kFasterRound = 2;
constexpr int kFastestRound = 5;
constexpr int kTiredRound = 21;
constexpr int kFearlessRound = 19;

/// Rounded up, so that something never becomes nothing.
int shareOf(int whole, int numerator, int denominator) {
    return (whole * numerator + denominator - 1) / denominator;
}

/// Each step is a tenth of the arcade's top speed, of which `firstPercent` is that of round 1.
std::uint8_t raisedSpeed(int speed, int firstPercent, int steps) {
    return static_cast<std::uint8_t>(std::min(shareOf(speed, firstPercent + 10 * steps, firstPercent), kMaxSpeed));
}

int sixthsOfFright(int round) {
    if (round >= kFearlessRound)
        return 0;
    return round <= 8 ? std::max(7 - round, 2) : 1;
}

} // namespace

MazeRules rulesOfRound(MazeRules rules, int round) {
    if (!rules.risingDifficulty || round < kFasterRound)
        return rules;
    const int steps = round < kFastestRound ? 1 : 2;
    rules.playerSpeed = raisedSpeed(rules.playerSpeed, 80, round < kTiredRound ? steps : 1);
    for (GhostRules& ghost : rules.ghosts)
        ghost.speed = raisedSpeed(ghost.speed, 75, steps);
    rules.frightSeconds = static_cast<std::uint8_t>(shareOf(rules.frightSeconds, sixthsOfFright(round), 6));
    rules.periodSeconds.back() = 0;
    if (round >= kFastestRound)
        for (const int scatter : {0, 2})
            rules.periodSeconds[scatter] = static_cast<std::uint8_t>(shareOf(rules.periodSeconds[scatter], 5, 7));
    return rules;
}

Fruit fruitOfRound(int round) {
    // The first two last a round each, and the others two.
    const int kind = round <= 2 ? round - 1 : (round + 1) / 2;
    return static_cast<Fruit>(std::clamp(kind, 0, kFruitKinds - 1));
}

int pointsFor(Fruit fruit) {
    constexpr std::array<int, kFruitKinds> kPoints{100, 300, 500, 700, 1000, 2000, 3000, 5000};
    return kPoints[static_cast<std::size_t>(fruit)];
}

int pelletsBeforeFruit(int pellets, int fruit) {
    return shareOf(pellets, fruit == 0 ? 70 : 170, kArcadePellets);
}

int pelletsLeftAtSpeedUp(int pellets, const MazeRules& rules, int round) {
    // Ten more in rounds 2 and 3, and then in every third.
    const int rises = rules.risingDifficulty ? std::min(round - 1, 1 + round / 3) : 0;
    return shareOf(pellets, std::min(20 + 10 * rises, 120), kArcadePellets);
}

} // namespace sw::pacman
