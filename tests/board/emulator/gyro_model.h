// The gyroscope, which measures at its own pace and keeps 32 samples.
#pragma once

#include "emulator/model.h"

#include <cmath>
#include <deque>

namespace sw::emulator {

class GyroModel {
public:
    explicit GyroModel(const Parts& parts) : parts_(parts) { reset(); }

    /// As when its supply dips.
    void reset() {
        registers_ = {};
        registers_[kControl1] = 0x07;
        fifo_.clear();
    }

    /// The board turns at those rates for so long. A sample is the mean over its time, in place of the low-pass filter.
    void sense(std::optional<console::RawGyro> rates, std::uint64_t microseconds) {
        if (!rates || missing() || bits(registers_[kControl1], 0, 4) != 0xF)
            return;
        require(bits(registers_[kControl1], 6, 2) == 0, "only the gyroscope's lowest data rate is modelled");
        const std::uint64_t period = 1'000'000 / (parts_.gyroId == 0xD3 ? 105 : 95);
        const std::array axes{rates->x, rates->y, rates->z};
        while (microseconds > 0) {
            const std::uint64_t part = std::min(microseconds, period - std::min(period, measuredFor_));
            for (std::size_t axis = 0; axis < axes.size(); ++axis)
                sums_[axis] += static_cast<double>(part) * axes[axis];
            microseconds -= part;
            measuredFor_ += part;
            if (measuredFor_ >= period)
                finishSample();
        }
    }

    void deselect() { command_.reset(); }

    std::uint8_t exchange(std::uint8_t byte) {
        if (missing())
            return parts_.gyroId;
        if (!command_) {
            command_ = byte;
            return 0xFF;
        }
        const std::uint32_t address = bits(*command_, 0, 6);
        const bool reading = bits(*command_, 7) != 0;
        *command_ += bits(*command_, 6);
        if (reading)
            return read(address);
        require((address >= kControl1 && address <= kControl5) || address == kFifoControl,
                "a reserved register of the gyroscope is written");
        registers_[address] = byte;
        if (!streaming())
            fifo_.clear();
        return 0xFF;
    }

    std::vector<console::RawGyro> samplesRead; ///< By the firmware, since this was cleared.

private:
    static constexpr std::uint32_t kControl1 = 0x20, kControl4 = 0x23, kControl5 = 0x24, kFirstRate = 0x28,
                                   kLastRate = 0x2D, kFifoControl = 0x2E, kFifoSource = 0x2F;
    static constexpr std::size_t kFifoDepth = 32;

    bool missing() const { return parts_.gyroId == 0x00 || parts_.gyroId == 0xFF; }
    bool streaming() const { return bits(registers_[kControl5], 6) && bits(registers_[kFifoControl], 5, 3) == 2; }

    void finishSample() {
        const auto mean = [&](int axis) {
            return static_cast<std::int16_t>(std::lround(sums_[axis] / static_cast<double>(measuredFor_)));
        };
        if (streaming())
            fifo_.push_back({mean(0), mean(1), mean(2)});
        if (fifo_.size() > kFifoDepth)
            fifo_.pop_front();
        sums_ = {};
        measuredFor_ = 0;
    }

    std::uint8_t read(std::uint32_t address) {
        constexpr std::uint8_t empty = 0x20, overrun = 0x5F;
        if (address == 0x0F)
            return parts_.gyroId;
        if (address == kFifoSource && fifo_.size() == kFifoDepth)
            return overrun;
        if (address == kFifoSource)
            return fifo_.empty() ? empty : fifo_.size();
        if (address < kFirstRate || address > kLastRate)
            return registers_[address];
        require(!fifo_.empty(), "the gyroscope's FIFO is read while empty");
        require(registers_[kControl4] == 0x10, "the gyroscope is not at 500 degrees a second, low byte first");
        require(bits(registers_[kControl5], 0, 5) == 0, "the gyroscope's high-pass filter is on");
        const console::RawGyro sample = fifo_.front();
        if (address == kLastRate) {
            samplesRead.push_back(sample);
            fifo_.pop_front();
        }
        const std::array axes{sample.x, sample.y, sample.z};
        return axes[(address - kFirstRate) / 2] >> (address % 2 * 8);
    }

    const Parts& parts_;
    std::array<std::uint8_t, 64> registers_{};
    std::optional<std::uint8_t> command_;
    std::deque<console::RawGyro> fifo_;
    std::array<double, 3> sums_{}; ///< Of the sample that is being measured.
    std::uint64_t measuredFor_ = 0;
};

} // namespace sw::emulator
