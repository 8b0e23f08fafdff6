// The inks of the console's palette that every pack's palette has too, so that text can be drawn over its pictures.
#pragma once

#include "common/rgb.h"

#include <array>

namespace sw::pack {

struct KeptInk {
    std::uint8_t place;
    Rgb colour;
};

inline constexpr std::array<KeptInk, 12> kKeptInks{{
    {15, Rgb::of(0xFFFFFF)},  // White
    {16, {4, 4, 6}},          // Black
    {18, {19, 20, 27}},       // Paper
    {20, {37, 39, 52}},       // Panel
    {23, {68, 72, 97}},       // Pressed
    {28, {134, 142, 190}},    // Dim
    {47, Rgb::of(0x3B5BFF)},  // Blue
    {63, Rgb::of(0x78B8FF)},  // Sky
    {111, Rgb::of(0x70FF7A)}, // Green
    {143, Rgb::of(0xFFD83A)}, // Accent
    {159, Rgb::of(0xFFA845)}, // Orange
    {223, Rgb::of(0xFF4B4B)}, // Alarm
}};

} // namespace sw::pack
