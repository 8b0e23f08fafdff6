// What the models of the peripherals share. None of them takes a register's address or bits from the firmware.
#pragma once

#include "emulator/board.h"

#include <fmt/core.h>

namespace sw::emulator {

inline void require(bool condition, const char* fault) {
    if (!condition)
        throw Violation(fault);
}

[[noreturn]] inline void noSuchRegister(const char* peripheral, std::uint32_t offset) {
    throw Violation(fmt::format("{} has no modelled register at offset {:#x}", peripheral, offset));
}

constexpr std::uint32_t bits(std::uint32_t value, int lowest, int count = 1) {
    return value >> lowest & ((1U << count) - 1);
}

} // namespace sw::emulator
