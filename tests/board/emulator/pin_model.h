// Ports A to G. A pin is named as on the board: "C9".
#pragma once

#include "emulator/model.h"

namespace sw::emulator {

class PinModel {
public:
    PinModel() {
        ports_[0][kMode] = 0xA800'0000; // The debugger's pins.
        ports_[1][kMode] = 0x280;
    }

    /// `offset` is from the first register of port A.
    std::uint32_t read(std::uint32_t offset) const { return ports_.at(offset / 0x400).at(offset % 0x400 / 4); }

    void write(std::uint32_t offset, std::uint32_t value) {
        Port& port = ports_.at(offset / 0x400);
        if (const std::uint32_t index = offset % 0x400 / 4; index == kSetReset)
            port[kOutput] = (port[kOutput] & ~(value >> 16)) | (value & 0xFFFF);
        else
            port.at(index) = value;
        requireFunction("A13", 0);
        requireFunction("A14", 0);
        require(field("A0", kMode, 2) == 0, "PA0 drives against the button");
    }

    void setInput(std::string_view pin, bool high) {
        std::uint32_t& inputs = ports_.at(pin[0] - 'A')[kInput];
        inputs = (inputs & ~(1U << numberOf(pin))) | (high ? 1U : 0U) << numberOf(pin);
    }

    /// Whether it is a plain output at that level.
    bool drives(std::string_view pin, bool high) const {
        return field(pin, kMode, 2) == 1 && (field(pin, kOutput, 1) != 0) == high;
    }

    void requireFunction(std::string_view pin, std::uint32_t function, bool openDrain = false) const {
        if (field(pin, kMode, 2) != 2 || field(pin, kFunction, 4) != function)
            throw Violation(fmt::format("P{} is not on alternate function {}", pin, function));
        if ((field(pin, kOpenDrain, 1) != 0) != openDrain)
            throw Violation(fmt::format("P{} must be {}", pin, openDrain ? "open-drain" : "push-pull"));
    }

private:
    using Port = std::array<std::uint32_t, 10>;
    static constexpr std::uint32_t kMode = 0, kOpenDrain = 1, kInput = 4, kOutput = 5, kSetReset = 6, kFunction = 8;

    static int numberOf(std::string_view pin) { return pin.size() == 2 ? pin[1] - '0' : 10 + pin[2] - '0'; }
    std::uint32_t field(std::string_view pin, std::uint32_t index, int width) const {
        const int lowest = numberOf(pin) * width;
        return bits(ports_.at(pin[0] - 'A').at(index + lowest / 32), lowest % 32, width);
    }

    std::array<Port, 7> ports_{};
};

} // namespace sw::emulator
