// The kinds of fruit and how each looks, for the plan, the board and first person alike.
#pragma once

#include "common/rgb.h"

#include <array>
#include <cstdint>
#include <span>

namespace sw {

/// In the order in which the rounds bring them.
enum class Fruit : std::uint8_t { Cherries, Strawberry, Orange, Apple, Melon, Grapes, Banana, Pear };
inline constexpr int kFruitKinds = 8;

/// A fruit is drawn in a square of this side, with x to the right and y down.
inline constexpr int kFruitSide = 32;

/// A straight line with round ends, which is a disc if they coincide.
struct FruitStroke {
    /// `x` and `y` are in halves of a unit, so that they can name the middle of one.
    constexpr bool covers(int x, int y) const {
        const int alongX = 2 * (toX - fromX);
        const int alongY = 2 * (toY - fromY);
        const int offX = x - 2 * fromX;
        const int offY = y - 2 * fromY;
        const int along = offX * alongX + offY * alongY;
        const int squaredLength = alongX * alongX + alongY * alongY;
        const int squaredReach = 4 * radius * radius;
        if (along <= 0)
            return offX * offX + offY * offY <= squaredReach;
        if (along >= squaredLength)
            return (offX - alongX) * (offX - alongX) + (offY - alongY) * (offY - alongY) <= squaredReach;
        const int across = offX * alongY - offY * alongX;
        return across * across <= squaredReach * squaredLength;
    }

    std::uint8_t fromX = 0;
    std::uint8_t fromY = 0;
    std::uint8_t toX = 0;
    std::uint8_t toY = 0;
    std::uint8_t radius = 0;
    Rgb colour;
};

namespace fruit_art {

inline constexpr Rgb kRed = Rgb::of(0xF0323C);
inline constexpr Rgb kLeaf = Rgb::of(0x3FB950);
inline constexpr Rgb kStem = Rgb::of(0xB07A45);
inline constexpr Rgb kShine = Rgb::of(0xFFF0D8);
inline constexpr Rgb kOrange = Rgb::of(0xFF9A1F);
inline constexpr Rgb kLime = Rgb::of(0xA8DC46);
inline constexpr Rgb kPurple = Rgb::of(0xA35CF0);
inline constexpr Rgb kYellow = Rgb::of(0xFFE14A);

constexpr FruitStroke disc(std::uint8_t x, std::uint8_t y, std::uint8_t radius, Rgb colour) {
    return {x, y, x, y, radius, colour};
}

inline constexpr auto kCherries = std::to_array<FruitStroke>({{9, 18, 21, 3, 1, kStem},
                                                              {23, 20, 21, 3, 1, kStem},
                                                              {22, 3, 28, 5, 2, kLeaf},
                                                              disc(8, 22, 7, kRed),
                                                              disc(24, 24, 7, kRed),
                                                              disc(6, 20, 2, kShine),
                                                              disc(22, 22, 2, kShine)});
inline constexpr auto kStrawberry = std::to_array<FruitStroke>({{12, 14, 20, 14, 8, kRed},
                                                                {10, 17, 16, 26, 5, kRed},
                                                                {22, 17, 16, 26, 5, kRed},
                                                                {10, 6, 22, 6, 2, kLeaf},
                                                                {16, 2, 16, 9, 2, kLeaf},
                                                                {10, 14, 10, 15, 1, kShine},
                                                                {21, 14, 21, 15, 1, kShine},
                                                                {16, 21, 16, 22, 1, kShine}});
inline constexpr auto kOrangeFruit =
    std::to_array<FruitStroke>({disc(16, 19, 12, kOrange), {17, 6, 24, 3, 2, kLeaf}, disc(11, 14, 2, kShine)});
inline constexpr auto kApple = std::to_array<FruitStroke>({{16, 10, 15, 2, 1, kStem},
                                                           {11, 17, 12, 22, 9, kRed},
                                                           {21, 17, 20, 22, 9, kRed},
                                                           {19, 5, 24, 3, 2, kLeaf},
                                                           {8, 14, 7, 18, 1, kShine}});
inline constexpr auto kMelon = std::to_array<FruitStroke>(
    {{13, 17, 19, 17, 12, kLeaf}, {8, 11, 24, 11, 1, kLime}, {4, 17, 28, 17, 1, kLime}, {8, 23, 24, 23, 1, kLime}});
inline constexpr auto kGrapes = std::to_array<FruitStroke>({{16, 8, 16, 2, 1, kStem},
                                                            {18, 4, 24, 3, 2, kLeaf},
                                                            disc(8, 12, 4, kPurple),
                                                            disc(16, 11, 4, kPurple),
                                                            disc(24, 12, 4, kPurple),
                                                            disc(12, 19, 4, kPurple),
                                                            disc(20, 19, 4, kPurple),
                                                            disc(16, 26, 4, kPurple)});
inline constexpr auto kBanana = std::to_array<FruitStroke>(
    {{25, 8, 24, 2, 2, kStem}, {25, 9, 24, 17, 4, kYellow}, {23, 17, 16, 24, 5, kYellow}, {15, 25, 6, 25, 4, kYellow}});
inline constexpr auto kPear = std::to_array<FruitStroke>(
    {{16, 8, 18, 2, 1, kStem}, {16, 11, 16, 18, 5, kLime}, disc(16, 22, 9, kLime), disc(12, 20, 2, kShine)});

inline constexpr std::array<std::span<const FruitStroke>, kFruitKinds> kAll{
    kCherries, kStrawberry, kOrangeFruit, kApple, kMelon, kGrapes, kBanana, kPear};

} // namespace fruit_art

/// From the back to the front.
constexpr std::span<const FruitStroke> strokesOf(Fruit fruit) {
    return fruit_art::kAll[static_cast<std::size_t>(fruit)];
}

} // namespace sw
