// SPI5, and the display's ILI9341, which shares it with the gyroscope.
#pragma once

#include "emulator/clock_model.h"
#include "emulator/gyro_model.h"
#include "emulator/pin_model.h"

#include <utility>

namespace sw::emulator {

class PanelModel {
public:
    void take(bool data, std::uint8_t byte, std::uint64_t microseconds) {
        if (data) {
            settings_[command_].push_back(byte);
            return;
        }
        require(!wokeAt_ || microseconds - *wokeAt_ >= 120'000, "the panel gets a command while it wakes");
        command_ = byte;
        settings_[byte].clear();
        if (byte == 0x11)
            wokeAt_ = microseconds;
        require(byte != 0x29 || wokeAt_, "the panel is switched on while asleep");
    }

    void requireShowingVideo() {
        using Bytes = std::vector<std::uint8_t>;
        require(settings_.contains(0x29), "the panel is not switched on");
        require(settings_[0xB0] == Bytes{0xC2} && settings_[0xF6] == Bytes{0x01, 0x00, 0x06},
                "the panel is not set to its RGB interface");
        require(settings_[0x36] == Bytes{0xC8} && settings_[0xB6] == Bytes{0x0A, 0xA7, 0x27, 0x04},
                "the panel scans in the wrong direction");
    }

private:
    std::map<std::uint8_t, std::vector<std::uint8_t>> settings_;
    std::uint8_t command_ = 0;
    std::optional<std::uint64_t> wokeAt_;
};

class SpiModel {
public:
    SpiModel(ClockModel& clocks, const PinModel& pins, const Parts& parts)
        : gyro(parts), clocks_(clocks), pins_(pins) {}

    std::uint32_t read(std::uint32_t offset) {
        switch (offset) {
        case 0x00: return control_;
        case 0x08: return status();
        case 0x0C:
            require(phase_ == Phase::Received, "SPI5 is read before a byte has come");
            phase_ = Phase::Ending;
            return received_;
        default: noSuchRegister("SPI5", offset);
        }
    }

    void write(std::uint32_t offset, std::uint32_t value) {
        if (offset == 0x00)
            control_ = value;
        else if (offset == 0x0C)
            send(value);
        else
            noSuchRegister("SPI5", offset);
    }

    void pinsChanged() {
        require(phase_ == Phase::Idle, "a pin changes while SPI5 is busy");
        if (!pins_.drives("C1", false))
            gyro.deselect();
    }

    PanelModel panel;
    GyroModel gyro;
    double busyMicroseconds = 0;

private:
    /// RXNE rises half a clock before BSY falls.
    enum class Phase { Idle, Shifting, Received, Ending };

    std::uint32_t status() {
        constexpr std::uint32_t received = 1, empty = 2, busy = 0x80;
        switch (phase_) {
        case Phase::Shifting: phase_ = Phase::Received; return empty | busy;
        case Phase::Received: return empty | busy | received;
        default: return empty | (std::exchange(phase_, Phase::Idle) == Phase::Ending ? busy : 0);
        }
    }

    void send(std::uint8_t byte) {
        for (const char* pin : {"F7", "F8", "F9"})
            pins_.requireFunction(pin, 5);
        require((control_ & ~0x38U) == 0x344, "SPI5 is not an enabled 8-bit master in mode 0");
        const double megahertz = clocks_.apb2() / (2 << bits(control_, 3, 3));
        require(megahertz <= 10, "SPI5 is faster than 10 MHz");
        busyMicroseconds += 8 / megahertz;
        require(phase_ == Phase::Idle || phase_ == Phase::Ending, "SPI5 overruns");
        const bool toPanel = pins_.drives("C2", false);
        require(pins_.drives("C2", !toPanel) && pins_.drives("C1", toPanel), "not exactly one SPI chip is selected");
        phase_ = Phase::Shifting;
        if (!toPanel) {
            received_ = gyro.exchange(byte);
            return;
        }
        const bool data = pins_.drives("D13", true);
        require(pins_.drives("D13", data), "the panel's D/C pin floats");
        panel.take(data, byte, clocks_.microseconds());
        received_ = 0;
    }

    ClockModel& clocks_;
    const PinModel& pins_;
    std::uint32_t control_ = 0;
    std::uint8_t received_ = 0;
    Phase phase_ = Phase::Idle;
};

} // namespace sw::emulator
