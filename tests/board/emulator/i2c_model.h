// I2C3 as a master. The bus moves on by one event each time that SR1 is read. Whether a byte will be acknowledged is
// settled as it starts, which is the earliest that silicon could, so a driver that clears ACK late fails.
#pragma once

#include "emulator/clock_model.h"
#include "emulator/pin_model.h"
#include "emulator/touch_model.h"

#include <utility>

namespace sw::emulator {

class I2cModel {
public:
    I2cModel(ClockModel& clocks, PinModel& pins, const Parts& parts) : clocks_(clocks), pins_(pins), parts_(parts) {}

    std::uint32_t read(std::uint32_t offset) {
        switch (offset) {
        case 0x00: return control();
        case 0x10: return receive();
        case 0x14: return status();
        case 0x18: return secondStatus();
        default: noSuchRegister("I2C3", offset);
        }
    }

    void write(std::uint32_t offset, std::uint32_t value) {
        require(offset < 0x1C || !bits(state_.control, 0), "I2C3's timing is set while it is enabled");
        switch (offset) {
        case 0x00: setControl(value); break;
        case 0x04: state_.megahertz = value; break;
        case 0x10: send(value); break;
        case 0x14: state_.busError = state_.busError && bits(value, 8); break;
        case 0x1C: state_.clock = value; break;
        case 0x20: state_.riseTime = value; break;
        default: noSuchRegister("I2C3", offset);
        }
    }

    void pinsChanged() {
        const bool low = pins_.drives("A8", false);
        pulses_ += std::exchange(clockLow_, low) && !low ? 1 : 0;
        pins_.setInput("C9", !dataHeld());
    }

    TouchModel chip;
    double busyMicroseconds = 0;

private:
    enum class Phase { Idle, Started, Refused, Addressed, Writing, Reading };
    static constexpr std::uint32_t kStart = 1U << 8, kStop = 1U << 9, kAck = 1U << 10;

    /// All that a software reset clears.
    struct State {
        std::uint32_t control = 0, megahertz = 0, clock = 0, riseTime = 0;
        Phase phase = Phase::Idle;
        bool statusRead = false;
        bool busError = false;
        bool reading = false;
        bool sending = false;
        bool sent = false;
        bool acknowledged = false; ///< The byte that is arriving, or else the last one.
        bool arriving = false;
        std::deque<std::uint8_t> waiting; ///< In DR and in the shift register.
    };

    bool dataHeld() const { return parts_.i2c == Parts::I2c::DataHeldUntilClocked && pulses_ < 7; }
    bool stuck() const { return parts_.i2c == Parts::I2c::ClockStuck || dataHeld(); }
    void enter(Phase phase) {
        state_.phase = phase;
        state_.statusRead = state_.sent = false;
    }

    void setControl(std::uint32_t value) {
        if (bits(value, 15)) {
            state_ = {};
            return;
        }
        require((state_.control & (kStart | kStop)) == 0, "I2C3's CR1 is written while a start or stop is pending");
        require((value & (kStart | kStop)) == 0 || !state_.sending, "an I2C transfer ends in the middle of a byte");
        state_.control = value;
        if ((value & kStart) == 0)
            return;
        pins_.requireFunction("A8", 4, true);
        pins_.requireFunction("C9", 4, true);
        require(bits(value, 0) != 0, "I2C3 is not enabled");
        require(!state_.busError, "I2C3's bus error is not cleared");
        const std::uint32_t riseNanoseconds = fastMode() ? 300 : 1000;
        require(state_.megahertz == clocks_.apb1() && state_.riseTime == state_.megahertz * riseNanoseconds / 1000 + 1,
                "I2C3's timing is wrong for its mode");
        require(bitMicroseconds() >= (fastMode() ? 2.5 : 10), "I2C3 is faster than its mode allows");
        busyMicroseconds += bitMicroseconds();
    }

    bool fastMode() const { return bits(state_.clock, 15) != 0; }
    double bitMicroseconds() const {
        const double fastParts = bits(state_.clock, 14) ? 25 : 3;
        return (fastMode() ? fastParts : 2) * bits(state_.clock, 0, 12) / state_.megahertz;
    }
    /// With its acknowledgement.
    void clockByte() {
        busyMicroseconds += 9 * bitMicroseconds();
        state_.busError = state_.busError || parts_.i2c == Parts::I2c::SpuriousErrors;
    }

    std::uint32_t control() {
        const std::uint32_t before = state_.control;
        if ((before & kStop) != 0 && !state_.arriving && !stuck()) {
            require(state_.phase != Phase::Reading || !state_.acknowledged,
                    "the last byte of an I2C read is acknowledged");
            state_.control &= ~kStop;
            busyMicroseconds += bitMicroseconds();
            enter(Phase::Idle);
        }
        return before;
    }

    void advance() {
        if ((state_.control & kStart) != 0) {
            state_.control &= ~kStart;
            enter(Phase::Started);
        } else if (std::exchange(state_.sending, false)) {
            state_.sent = true;
        } else if (std::exchange(state_.arriving, false)) {
            state_.waiting.push_back(chip.give());
            clockNextByte();
        }
    }

    void clockNextByte() {
        if (state_.phase != Phase::Reading || state_.arriving || state_.waiting.size() == 2 || (state_.control & kStop))
            return;
        require(state_.acknowledged, "an I2C read goes on after its last byte");
        clockByte();
        state_.arriving = true;
        state_.acknowledged = (state_.control & kAck) != 0;
    }

    std::uint32_t status() {
        const std::size_t waiting = state_.waiting.size();
        std::uint32_t flags = (waiting > 0 ? 0x40 : 0) | (waiting == 2 || state_.sent ? 0x04 : 0);
        flags |= state_.busError ? 0x100 : 0;
        switch (state_.phase) {
        case Phase::Started: flags |= 0x01; break;
        case Phase::Addressed: flags |= 0x02; break;
        case Phase::Refused: flags |= 0x400; break;
        case Phase::Writing: flags |= 0x80; break;
        default: break;
        }
        state_.statusRead = true;
        if (!stuck())
            advance();
        return flags;
    }

    std::uint32_t secondStatus() {
        if (state_.phase == Phase::Addressed && state_.statusRead) {
            enter(state_.reading ? Phase::Reading : Phase::Writing);
            state_.acknowledged = true;
            clockNextByte();
        }
        return state_.phase != Phase::Idle || stuck() ? 2 : 0;
    }

    void send(std::uint8_t byte) {
        clockByte();
        if (state_.phase == Phase::Started && state_.statusRead) {
            state_.reading = bits(byte, 0) != 0;
            enter(byte >> 1 == 0x41 && parts_.i2c != Parts::I2c::NoAnswer ? Phase::Addressed : Phase::Refused);
            chip.beginWrite();
            return;
        }
        require(state_.phase == Phase::Writing && !state_.sending, "I2C3's DR is written out of turn");
        chip.take(byte);
        state_.sending = true;
        state_.sent = false;
    }

    std::uint8_t receive() {
        require(!state_.waiting.empty(), "I2C3's DR is read while empty");
        const std::uint8_t byte = state_.waiting.front();
        state_.waiting.pop_front();
        clockNextByte();
        return byte;
    }

    ClockModel& clocks_;
    PinModel& pins_;
    const Parts& parts_;
    State state_;
    int pulses_ = 0;
    bool clockLow_ = false;
};

} // namespace sw::emulator
