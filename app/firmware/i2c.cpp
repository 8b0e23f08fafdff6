// The controller receives ahead of the program, so the order of ACK, ADDR and STOP below is what ends a read on the
// right byte. See "Master receiver" in RM0090.
#include "i2c.h"

#include "clocks.h"
#include "pins.h"

namespace sw::firmware {
namespace {

constexpr Pin kScl{'A', 8};
constexpr Pin kSda{'C', 9};
constexpr std::uint32_t kI2cKilohertz = 400;
constexpr std::uint32_t kI2cLimit = 2;

bool i2cEvent(std::uint32_t flag) {
    constexpr std::uint32_t errors = i2c3::SR1_AF | i2c3::SR1_ARLO;
    std::uint32_t status = 0;
    const auto happened = [&] {
        status = i2c3::SR1.read();
        // An erratum: a master may flag a bus error that did not happen, and its transfer goes on unharmed.
        if ((status & i2c3::SR1_BERR) != 0)
            i2c3::SR1.write(0xFFFF & ~i2c3::SR1_BERR); // A zero clears a flag, and a one leaves it.
        return (status & (flag | errors)) != 0;
    };
    return waitUntil(kI2cLimit, happened) && (status & errors) == 0;
}

/// Leaves the clock held low, until `releaseClock`.
bool callChip(std::uint8_t address, bool reading) {
    i2c3::CR1.set(i2c3::CR1_START);
    if (!i2cEvent(i2c3::SR1_SB))
        return false;
    i2c3::DR.write(address << 1 | reading);
    return i2cEvent(i2c3::SR1_ADDR);
}

/// Clears ADDR.
void releaseClock() {
    i2c3::SR1.read();
    i2c3::SR2.read();
}

bool sendByte(std::uint8_t byte) {
    if (!i2cEvent(i2c3::SR1_TXE))
        return false;
    i2c3::DR.write(byte);
    return i2cEvent(i2c3::SR1_BTF);
}

bool pointAt(std::uint8_t address, std::uint8_t at) {
    if (!waitUntil(kI2cLimit, [] { return !i2c3::SR2.has(i2c3::SR2_BUSY); }) || !callChip(address, false))
        return false;
    releaseClock();
    return sendByte(at);
}

/// CR1 must not be written until then.
bool stopSent() {
    return waitUntil(kI2cLimit, [] { return !i2c3::CR1.has(i2c3::CR1_STOP); });
}

/// A chip that was cut off while sending holds SDA low until it has been clocked to the end of its byte.
void freeBus() {
    const auto drive = [](Pin pin, bool high) {
        pin.write(high);
        pause(1);
    };
    kScl.makeOutput(true, Drive::OpenDrain);
    kSda.makeOutput(true, Drive::OpenDrain);
    pause(1);
    for (int pulse = 0; pulse < 9 && !kSda.read(); ++pulse) {
        drive(kScl, false);
        drive(kScl, true);
    }
    drive(kSda, false); // A start and a stop.
    drive(kSda, true);
}

} // namespace

void startI2c() {
    enableClock(rcc::APB1ENR, rcc::APB1ENR_I2C3EN);
    freeBus();
    kScl.makeAlternate(4, Drive::OpenDrain);
    kSda.makeAlternate(4, Drive::OpenDrain);
    i2c3::CR1.write(i2c3::CR1_SWRST);
    i2c3::CR1.write(0);
    i2c3::CR2.write(kApb1Megahertz);
    i2c3::CCR.write(i2c3::CCR_FS | kApb1Megahertz * 1000 / (3 * kI2cKilohertz)); // High for a third of each clock.
    i2c3::TRISE.write(kApb1Megahertz * 300 / 1000 + 1);                          // 300 ns.
    i2c3::CR1.write(i2c3::CR1_PE);
}

bool I2cChip::write(std::uint8_t at, std::uint8_t value) const {
    if (!pointAt(address, at) || !sendByte(value))
        return false;
    i2c3::CR1.set(i2c3::CR1_STOP);
    return stopSent();
}

std::optional<std::uint8_t> I2cChip::read(std::uint8_t at) const {
    if (!pointAt(address, at) || !callChip(address, true))
        return {};
    i2c3::CR1.clear(i2c3::CR1_ACK);
    releaseClock();
    i2c3::CR1.set(i2c3::CR1_STOP);
    if (!i2cEvent(i2c3::SR1_RXNE))
        return {};
    const std::uint8_t value = i2c3::DR.read();
    return stopSent() ? std::optional(value) : std::nullopt;
}

std::optional<std::uint32_t> I2cChip::readWord(std::uint8_t at) const {
    if (!pointAt(address, at) || !callChip(address, true))
        return {};
    std::uint32_t word = 0;
    const auto take = [&word] { word = word << 8 | (i2c3::DR.read() & 0xFF); };
    i2c3::CR1.set(i2c3::CR1_ACK);
    releaseClock();
    if (!i2cEvent(i2c3::SR1_RXNE))
        return {};
    take();
    if (!i2cEvent(i2c3::SR1_BTF)) // The second and third bytes are in, and the clock is held.
        return {};
    i2c3::CR1.clear(i2c3::CR1_ACK);
    take();
    if (!i2cEvent(i2c3::SR1_BTF)) // So are the third and fourth.
        return {};
    i2c3::CR1.set(i2c3::CR1_STOP);
    take();
    take();
    return stopSent() ? std::optional(word) : std::nullopt;
}

} // namespace sw::firmware
