// The sectors of the board's flash that hold the save log.
#pragma once

#include <cstdint>

namespace sw::pack {

inline constexpr int kSaveSectors = 2;
inline constexpr std::uint32_t kSaveSectorSize = 128 * 1024;
inline constexpr std::uint32_t kSaveSectorWords = kSaveSectorSize / 4;
inline constexpr std::uint32_t kSaveAddress = 0x080C'0000;
inline constexpr std::uint32_t kErasedWord = 0xFFFF'FFFF;

/// The save sectors. `word` counts 32-bit words from the sector's start. The log reads back what it writes, so
/// a failure needs no report.
class SaveFlash {
public:
    virtual std::uint32_t read(int sector, std::uint32_t word) const = 0;
    /// Is asked only for a word that reads as erased.
    virtual void program(int sector, std::uint32_t word, std::uint32_t value) = 0;
    virtual void erase(int sector) = 0;

protected:
    ~SaveFlash() = default;
};

} // namespace sw::pack
