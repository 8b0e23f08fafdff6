// Everything that the core reaches by address, other than plain memory.
#pragma once

#include "emulator/flash_model.h"
#include "emulator/i2c_model.h"
#include "emulator/ltdc_model.h"
#include "emulator/spi_model.h"

namespace sw::emulator {

struct Peripherals {
    Peripherals(const Parts& parts, Saves& saves, std::span<const std::uint8_t> sram)
        : clocks(parts), flash(saves), spi(clocks, pins, parts), i2c(clocks, pins, parts), ltdc(clocks, pins, sram) {}

    std::uint32_t read(std::uint32_t address) {
        if (address - pack::kSaveAddress < 0x4'0000)
            return flash.load(address - pack::kSaveAddress);
        const std::uint32_t offset = address % 0x400;
        switch (blockOf(address)) {
        case kRcc: return clocks.read(offset);
        case kPwr: return clocks.readPower(offset);
        case kFlash: return flash.read(offset);
        case kGpio: return pins.read(address - kGpio);
        case kSpi: return spi.read(offset);
        case kI2c: return i2c.read(offset);
        case kLtdc: return ltdc.read(offset);
        case kSysTick: return clocks.readSysTick(offset - 0x10);
        default: return systemRegister(address);
        }
    }

    void write(std::uint32_t address, std::uint32_t value) {
        if (address - pack::kSaveAddress < 0x4'0000)
            return flash.store(address - pack::kSaveAddress, value);
        const std::uint32_t offset = address % 0x400;
        switch (blockOf(address)) {
        case kRcc: clocks.write(offset, value); break;
        case kPwr: clocks.writePower(offset, value); break;
        case kFlash: flash.write(offset, value); break;
        case kGpio:
            pins.write(address - kGpio, value);
            spi.pinsChanged();
            i2c.pinsChanged();
            break;
        case kSpi: spi.write(offset, value); break;
        case kI2c: i2c.write(offset, value); break;
        case kLtdc: ltdc.write(offset, value); break;
        case kSysTick: clocks.writeSysTick(offset - 0x10, value); break;
        default: systemRegister(address) = value;
        }
        flash.requireWaitStates(clocks.core());
    }

    bool fpuIsOn() const { return bits(coprocessors_, 20, 4) == 0xF; }

    ClockModel clocks;
    PinModel pins;
    FlashModel flash;
    SpiModel spi;
    I2cModel i2c;
    LtdcModel ltdc;

private:
    static constexpr std::uint32_t kI2c = 0x4000'5C00, kPwr = 0x4000'7000, kSpi = 0x4001'5000, kLtdc = 0x4001'6800,
                                   kGpio = 0x4002'0000, kRcc = 0x4002'3800, kFlash = 0x4002'3C00,
                                   kSysTick = 0xE000'E000;

    /// The first address of the peripheral, whose clock must be running.
    std::uint32_t blockOf(std::uint32_t address) {
        if (const std::uint32_t port = (address - kGpio) / 0x400; port < 7) {
            clocks.requireClock(ClockModel::kAhb1, static_cast<int>(port), "a port");
            return kGpio;
        }
        const std::uint32_t block = address & ~0x3FFU;
        switch (block) {
        case kI2c: clocks.requireClock(ClockModel::kApb1, 23, "I2C3"); break;
        case kPwr: clocks.requireClock(ClockModel::kApb1, 28, "PWR"); break;
        case kSpi: clocks.requireClock(ClockModel::kApb2, 20, "SPI5"); break;
        case kLtdc: clocks.requireClock(ClockModel::kApb2, 26, "the LTDC"); break;
        default: break;
        }
        return block;
    }

    std::uint32_t& systemRegister(std::uint32_t address) {
        if (address != 0xE000'ED88 && address != 0xE000'ED08)
            noSuchRegister("the chip", address);
        return address == 0xE000'ED88 ? coprocessors_ : vectorTable_;
    }

    std::uint32_t coprocessors_ = 0;
    std::uint32_t vectorTable_ = 0;
};

} // namespace sw::emulator
