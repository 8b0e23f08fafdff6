// SPI5, which the display's controller and the gyroscope share.
#pragma once

#include "pins.h"

#include <span>

namespace sw::firmware {

inline constexpr Pin kPanelSelect{'C', 2};
inline constexpr Pin kGyroSelect{'C', 1};

void startSpi();

/// Selects a chip, sends `bytes` and replaces them with what came back. False after a time-out.
bool exchange(Pin select, std::span<std::uint8_t> bytes);

} // namespace sw::firmware
