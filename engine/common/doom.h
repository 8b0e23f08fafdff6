// The numbers of Doom's that give a level's records their meaning.
#pragma once

#include <cstdint>

namespace sw::doom {

// Linedef flags.
inline constexpr std::uint16_t kBlocking = 0x01;
inline constexpr std::uint16_t kTwoSided = 0x04;
inline constexpr std::uint16_t kUpperUnpegged = 0x08;
inline constexpr std::uint16_t kLowerUnpegged = 0x10;
inline constexpr std::uint16_t kSecret = 0x20; ///< The automap shows it as a wall.
inline constexpr std::uint16_t kBlocksSound = 0x40;
inline constexpr std::uint16_t kNotOnMap = 0x80;

// Thing types and flags.
inline constexpr std::uint16_t kPlayerStart = 1;
inline constexpr std::uint16_t kSpectre = 58;
inline constexpr std::uint16_t kSoulSphere = 2013;
inline constexpr std::uint16_t kHealthBonus = 2014;
inline constexpr std::uint16_t kAllSkills = 0x07;

// The player, in map units.
inline constexpr int kPlayerRadius = 16;
inline constexpr int kPlayerHeight = 56;
inline constexpr int kEyeHeight = 41;
inline constexpr int kMaxStep = 24;

} // namespace sw::doom
