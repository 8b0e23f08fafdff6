// The flash controller, and the two sectors that the firmware may change.
#pragma once

#include "emulator/model.h"

#include <algorithm>
#include <utility>

namespace sw::emulator {

class FlashModel {
public:
    explicit FlashModel(Saves& saves) : saves_(saves) {}

    std::uint32_t read(std::uint32_t offset) {
        switch (offset) {
        case 0x00: return access_;
        case 0x0C: return std::exchange(busy_, false) ? 1U << 16 : 0;
        case 0x10: return control_;
        default: noSuchRegister("FLASH", offset);
        }
    }

    void write(std::uint32_t offset, std::uint32_t value) {
        switch (offset) {
        case 0x00:
            stale_ = stale_ && !(bits(value, 12) && !bits(access_, 10));
            access_ = value;
            break;
        case 0x04: takeKey(value); break;
        case 0x0C: break;
        case 0x10: setControl(value); break;
        default: noSuchRegister("FLASH", offset);
        }
    }

    /// `offset` is in bytes from the start of sector 10.
    std::uint32_t load(std::uint32_t offset) const {
        require(!stale_, "erased flash is read through a stale data cache");
        return saves_[offset / 4];
    }

    void store(std::uint32_t offset, std::uint32_t value) {
        require(!locked() && bits(control_, 0, 3) == 1, "the flash is written without being set to program");
        require(bits(control_, 8, 2) == 2, "a flash write is not as wide as PSIZE");
        std::uint32_t& word = saves_[offset / 4];
        require(word == pack::kErasedWord, "a flash word is programmed twice");
        word = value | (begin() ? 0 : 0x5A5A'A5A5);
        finish();
    }

    void requireWaitStates(double coreMegahertz) const {
        require(coreMegahertz <= 30.0 * (bits(access_, 0, 4) + 1), "the flash has too few wait states");
    }
    bool locked() const { return bits(control_, 31) != 0; }
    int operations() const { return operations_; }
    void cutPowerAfter(int more) { lastOperation_ = operations_ + more + 1; }

private:
    void takeKey(std::uint32_t key) {
        require(locked() && key == (halfUnlocked_ ? 0xCDEF'89AB : 0x4567'0123), "the flash is given a wrong key");
        if (halfUnlocked_)
            control_ &= ~(1U << 31);
        halfUnlocked_ = !halfUnlocked_;
    }

    void setControl(std::uint32_t value) {
        require(!locked(), "the flash is controlled while locked");
        require(!busy_, "the flash is controlled while busy");
        control_ = value & ~(1U << 16);
        if (!bits(value, 16))
            return;
        const std::uint32_t sector = bits(value, 3, 5);
        require(bits(value, 0, 3) == 2 && !bits(value, 15) && (sector == 10 || sector == 11),
                "flash outside the save sectors is erased");
        const auto first = saves_.begin() + (sector - 10) * pack::kSaveSectorWords;
        const std::uint32_t raised = begin() ? pack::kErasedWord : 0x0F0F'3C3C;
        std::for_each(first, first + pack::kSaveSectorWords, [=](std::uint32_t& word) { word |= raised; });
        stale_ = bits(access_, 10) != 0;
        finish();
    }

    /// False if the power fails during this operation.
    bool begin() {
        require(!busy_, "the flash is written while busy");
        busy_ = true;
        return ++operations_ != lastOperation_;
    }
    void finish() const {
        if (operations_ == lastOperation_)
            throw PowerCut();
    }

    Saves& saves_;
    std::uint32_t access_ = 0;
    std::uint32_t control_ = 1U << 31;
    bool halfUnlocked_ = false;
    bool busy_ = false;
    bool stale_ = false;
    int operations_ = 0;
    int lastOperation_ = -1;
};

} // namespace sw::emulator
