// Flash sectors 10 and 11, which hold the saves. The flash is locked between writes.
#pragma once

#include "console/hardware.h"

namespace sw::firmware {

class SaveSectors final : public pack::SaveFlash {
public:
    std::uint32_t read(int sector, std::uint32_t word) const override;
    void program(int sector, std::uint32_t word, std::uint32_t value) override;
    /// Stalls the core for a second or two. The screen keeps its picture, which is in SRAM.
    void erase(int sector) override;
};

} // namespace sw::firmware
