// Numbered records in the save sectors, of which the latest counts. docs/board-saves.md describes the format.
#pragma once

#include "pack/save_flash.h"

#include <array>
#include <span>

namespace sw::pack {

class SaveLog {
public:
    static constexpr std::uint32_t kMagic = 0x5653'5753; // "SWSV"
    static constexpr std::uint32_t kVersion = 1;
    static constexpr int kIds = 64;
    static constexpr std::uint32_t kMaxWords = 1023;

    /// Only reads. `flash` outlives it, and may hold anything.
    explicit SaveLog(SaveFlash& flash);

    bool exists() const { return sector_ >= 0; }
    /// A later version wrote the sectors. Nothing is read from them, and nothing is written.
    bool tooNew() const { return tooNew_; }

    /// In words, and 0 for a record that was never written.
    std::uint32_t size(int id) const;
    /// As much of a record as `room` holds.
    std::span<const std::uint32_t> read(int id, std::span<std::uint32_t> room) const;
    /// Whether it is now stored. A failure, or a power cut, leaves the record as it was. `words` are at most
    /// `kMaxWords`.
    bool write(int id, std::span<const std::uint32_t> words);

private:
    void scan();
    bool sound(std::uint32_t start, std::uint32_t words) const;
    bool holds(int id, std::span<const std::uint32_t> words) const;
    bool put(int sector, std::uint32_t at, std::uint32_t value);
    bool append(int id, std::span<const std::uint32_t> words);
    bool compact();

    SaveFlash& flash_;
    int sector_ = -1;
    bool tooNew_ = false;
    std::uint32_t generation_ = 0;
    std::uint32_t end_ = 0;
    std::array<std::uint16_t, kIds> starts_{}; ///< 0 where there is no record.
};

} // namespace sw::pack
