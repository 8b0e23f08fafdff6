// I2C3 as a master at 400 kHz, for chips with 8-bit register addresses.
#pragma once

#include <cstdint>
#include <optional>

namespace sw::firmware {

/// Also frees a bus that was left in the middle of a transfer. Call it again after any failure.
void startI2c();

/// Each fails within a few milliseconds if the chip does not answer or the bus is stuck.
struct I2cChip {
    std::uint8_t address; ///< 7 bits.

    bool write(std::uint8_t at, std::uint8_t value) const;
    std::optional<std::uint8_t> read(std::uint8_t at) const;
    /// Four bytes, of which the first is the highest.
    std::optional<std::uint32_t> readWord(std::uint8_t at) const;
};

} // namespace sw::firmware
