// The clock tree with the core's regulator, SysTick, and the emulator's time.
#pragma once

#include "emulator/model.h"

#include <map>

namespace sw::emulator {

class ClockModel {
public:
    static constexpr std::uint32_t kAhb1 = 0x30, kApb1 = 0x40, kApb2 = 0x44;

    explicit ClockModel(const Parts& parts) : parts_(parts) {}

    std::uint32_t read(std::uint32_t offset) {
        const std::uint32_t value = at(offset);
        if (offset == kControl)
            return value | (crystalReady() ? 1U << 17 : 0) | (value & (1U << 24 | 1U << 28)) << 1;
        return offset == kConfiguration ? value | bits(value, 0, 2) << 2 : value;
    }

    void write(std::uint32_t offset, std::uint32_t value) {
        require(offset != kPll || !(isOn(24) || isOn(28)), "a PLL is configured while it runs");
        require(offset != kPixelPll || !isOn(28), "PLLSAI is configured while it runs");
        if (offset == kControl && bits(value, 16) && !isOn(16))
            crystalStart_ = microseconds_;
        if (offset == kControl && bits(value, 24) && !isOn(24))
            pllStart_ = microseconds_;
        at(offset) = value & ~(offset == kControl ? 0x2A02'0000U : offset == kConfiguration ? 0xCU : 0);
        if (isOn(24))
            checkPll(kPll);
        if (isOn(28))
            checkPll(kPixelPll);
        require(bits(at(kConfiguration), 0, 2) == 0 || (bits(at(kConfiguration), 0, 2) == 2 && isOn(24)),
                "the core is switched to a clock that is off");
        require(bits(at(kConfiguration), 4, 4) == 0, "the AHB divider is not modelled");
        core_ = bits(at(kConfiguration), 0, 2) == 0 ? 16 : vco(kPll) / (2 + 2 * bits(at(kPll), 16, 2));
        require(core_ <= 120 || voltageReady(), "the core speeds up before its voltage has risen");
        require(core_ <= 168, "the core is too fast without over-drive");
        require(apb1() <= 45 && apb2() <= 90, "a peripheral bus is too fast");
    }

    std::uint32_t readPower(std::uint32_t offset) {
        if (offset > 4)
            noSuchRegister("PWR", offset);
        return offset == 0 ? kHighestVoltage : voltageReady() ? 1U << 14 : 0;
    }

    void writePower(std::uint32_t offset, std::uint32_t value) {
        require(offset == 0 && value == kHighestVoltage, "the regulator is not at its highest voltage");
        require(!isOn(24), "the regulator is set while the PLL runs");
    }

    void requireClock(std::uint32_t enables, int bit, const char* peripheral) {
        if (!bits(at(enables), bit))
            throw Violation(fmt::format("the clock of {} is not enabled", peripheral));
    }

    /// All in MHz.
    double core() const { return core_; }
    double apb1() { return divided(10); }
    double apb2() { return divided(13); }
    double pixelClock() {
        return isOn(28) ? vco(kPixelPll) / bits(at(kPixelPll), 28, 3) / (2 << bits(at(kDividers), 16, 2)) : 0;
    }

    /// Time passes only while the firmware watches SysTick, so that every run is the same.
    std::uint32_t readSysTick(std::uint32_t offset) {
        if (offset != 8)
            noSuchRegister("SysTick", offset);
        pass(20);
        return reload_ - (ticks_ + reload_) % (reload_ + 1);
    }

    void writeSysTick(std::uint32_t offset, std::uint32_t value) {
        if (offset == 0) {
            require(value == 1, "SysTick is modelled only as a counter of HCLK / 8");
            counting_ = true;
        } else if (offset == 4) {
            reload_ = bits(value, 0, 24);
        } else {
            ticks_ = 0;
        }
    }

    std::uint64_t microseconds() const { return microseconds_; }
    void pass(std::uint64_t length) {
        microseconds_ += length;
        if (counting_)
            ticks_ += length * static_cast<std::uint64_t>(core_) / 8;
    }
    /// To where SysTick has counted a whole number of milliseconds, and a little more.
    void passToWholeMillisecond() {
        const auto perMicrosecond = static_cast<std::uint64_t>(core_) / 8;
        pass(1100 - ticks_ / perMicrosecond % 1000);
    }

private:
    static constexpr std::uint32_t kControl = 0, kPll = 4, kConfiguration = 8, kPixelPll = 0x88, kDividers = 0x8C;
    static constexpr std::uint32_t kHighestVoltage = 0xC000;

    std::uint32_t& at(std::uint32_t offset) {
        const auto found = registers_.find(offset);
        if (found == registers_.end())
            noSuchRegister("RCC", offset);
        return found->second;
    }
    bool isOn(int bit) { return bits(at(kControl), bit) != 0; }
    bool crystalReady() { return parts_.crystal && isOn(16) && microseconds_ - crystalStart_ > 2000; }
    /// The delay is longer than the rest of the set-up, so that only firmware that waits for it passes.
    bool voltageReady() { return isOn(24) && microseconds_ - pllStart_ > 30'000; }
    double pllInput() { return (bits(at(kPll), 22) ? 8.0 : 16.0) / bits(at(kPll), 0, 6); }
    double vco(std::uint32_t pll) { return pllInput() * bits(at(pll), 6, 9); }
    double divided(int lowest) {
        const std::uint32_t code = bits(at(kConfiguration), lowest, 3);
        return code < 4 ? core_ : core_ / (2 << (code - 4));
    }
    void checkPll(std::uint32_t pll) {
        require(!bits(at(kPll), 22) || crystalReady(), "a PLL is started before the crystal is ready");
        require(pllInput() >= 1 && pllInput() <= 2 && vco(pll) >= 100 && vco(pll) <= 432, "a PLL is out of range");
    }

    const Parts& parts_;
    std::map<std::uint32_t, std::uint32_t> registers_{
        {kControl, 0x83}, {kPll, 0x2400'3010}, {kConfiguration, 0},      {kAhb1, 1U << 20},
        {kApb1, 0},       {kApb2, 0},          {kPixelPll, 0x2400'3000}, {kDividers, 0}};
    double core_ = 16;
    std::uint64_t microseconds_ = 0;
    std::uint64_t crystalStart_ = 0;
    std::uint64_t pllStart_ = 0;
    std::uint64_t ticks_ = 0;
    std::uint64_t reload_ = 0;
    bool counting_ = false;
};

} // namespace sw::emulator
