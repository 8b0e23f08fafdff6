// The STMPE811, as its registers show it.
#pragma once

#include "emulator/model.h"

#include <deque>

namespace sw::emulator {

class TouchModel {
public:
    TouchModel() { reset(); }

    /// A frame's worth of samples joins the FIFO, behind any that were left in it.
    void sense(std::optional<console::RawTouch> touch) {
        touching_ = touch && bits(registers_[0x40], 0) && bits(registers_[0x04], 0, 2) == 0 &&
                    bits(registers_[0x17], 4, 4) == 0;
        for (int sample = 0; touching_ && !bits(registers_[0x4B], 0) && sample < 4; ++sample)
            for (const int byte : {touch->x >> 4, touch->x << 4 | touch->y >> 8, int{touch->y}, 0x40})
                fifo_.push_back(byte);
    }

    void beginWrite() { pointed_ = false; }

    void take(std::uint8_t byte) {
        if (!pointed_) {
            pointer_ = byte;
            pointed_ = true;
            return;
        }
        require(pointer_ != 0x40 || registers_[0x20] == 0x49, "the touch panel is enabled before its ADC is set");
        if (pointer_ == 0x03 && bits(byte, 1))
            reset();
        if (pointer_ == 0x4B && bits(byte, 0))
            fifo_.clear();
        registers_[pointer_++] = byte;
    }

    std::uint8_t give() {
        if (pointer_ == 0xD7) {
            require(!fifo_.empty(), "the touch FIFO is read while empty");
            const std::uint8_t byte = fifo_.front();
            fifo_.pop_front();
            return byte;
        }
        const std::uint8_t at = pointer_++;
        return at == 0x4C ? fifo_.size() / 4 : registers_[at] | (at == 0x40 && touching_ ? 0x80 : 0);
    }

    void reset() {
        registers_ = {0x08, 0x11, 0x03, 0x00, 0x0F};
        touching_ = false;
        fifo_.clear();
    }

private:
    std::array<std::uint8_t, 256> registers_{};
    std::deque<std::uint8_t> fifo_;
    std::uint8_t pointer_ = 0;
    bool pointed_ = false;
    bool touching_ = false;
};

} // namespace sw::emulator
