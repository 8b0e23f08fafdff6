#include "touch.h"

#include "clocks.h"
#include "i2c.h"

namespace sw::firmware {
namespace {

constexpr I2cChip kStmpe811{0x41};
constexpr std::uint8_t kTouchControl = 0x40, kFifoStatus = 0x4B, kFifoSize = 0x4C, kTouchData = 0xD7;
constexpr std::uint8_t kTouching = 0x80, kTouchEnabled = 0x01;
/// In milliseconds.
constexpr std::uint32_t kEagerRetries = 500, kRetryInterval = 2000, kControlInterval = 250;

struct TouchSetting {
    std::uint8_t at;
    std::uint8_t value;
    std::uint8_t thenPause = 0;
};

constexpr TouchSetting kTouchSettings[] = {
    {0x03, 0x02, 10},               // Reset
    {0x03, 0x00, 2},                //
    {0x04, 0x08},                   // Every clock but the thermometer's
    {0x17, 0x00},                   // The pins belong to the panel
    {0x20, 0x49, 2},                // 12 bits, in 80 clocks
    {0x21, 0x01},                   // of 3.25 MHz
    {0x41, 0x9A},                   // The mean of 4 samples, after 0.5 ms to settle
    {0x4A, 0x01},                   // The FIFO's threshold
    {kFifoStatus, 0x01},            // Empty it
    {kFifoStatus, 0x00},            //
    {0x56, 0x01},                   // The format of Z
    {0x58, 0x01},                   // 50 mA
    {kTouchControl, kTouchEnabled}, // Measure X, Y and Z
    {0x0B, 0xFF, 2},                // Clear the interrupt flags
};

bool startTouchController() {
    startI2c();
    if (kStmpe811.read(0x00) != 0x08 || kStmpe811.read(0x01) != 0x11)
        return false;
    for (const TouchSetting setting : kTouchSettings) {
        if (!kStmpe811.write(setting.at, setting.value))
            return false;
        pause(setting.thenPause);
    }
    return true;
}

bool emptyFifo() {
    return kStmpe811.write(kFifoStatus, 0x01) && kStmpe811.write(kFifoStatus, 0x00);
}

} // namespace

TouchPanel::TouchPanel()
    : setUp_(startTouchController()), works_(setUp_), lastWorked_(milliseconds()), lastTry_(lastWorked_) {}

void TouchPanel::read(console::Inputs& inputs) {
    const std::uint32_t now = inputs.milliseconds;
    if (!works_ && (now - lastWorked_ < kEagerRetries || now - lastTry_ >= kRetryInterval)) {
        lastTry_ = now;
        works_ = recover();
    }
    works_ = works_ && sample(now);
    if (works_)
        lastWorked_ = now;
    inputs.touchWorks = works_;
    inputs.touch = works_ ? touch_ : std::nullopt;
}

/// The controller is reset only if it must be, because that would lift a finger that is down.
bool TouchPanel::recover() {
    if (!setUp_) {
        setUp_ = startTouchController();
        return setUp_;
    }
    startI2c();
    return emptyFifo(); // It may have been left in the middle of a sample.
}

/// A finger that is down but has given no new sample stays where it was.
bool TouchPanel::sample(std::uint32_t now) {
    const std::optional<std::uint8_t> waiting = kStmpe811.read(kFifoSize);
    if (!waiting)
        return false;
    const bool untouched = *waiting == 0 && !touch_;
    if (untouched && now - lastControlRead_ < kControlInterval)
        return true;
    lastControlRead_ = now;
    const std::optional<std::uint8_t> control = kStmpe811.read(kTouchControl);
    if (!control)
        return false;
    setUp_ = (*control & kTouchEnabled) != 0;
    if (!setUp_)
        return false;
    if ((*control & kTouching) == 0) {
        touch_.reset();
    } else if (*waiting > 0) {
        const std::optional<std::uint32_t> xyz = kStmpe811.readWord(kTouchData);
        if (!xyz)
            return false;
        touch_ = {static_cast<std::uint16_t>(*xyz >> 20), static_cast<std::uint16_t>(*xyz >> 8 & 0xFFF)};
    }
    return *waiting == 0 || emptyFifo();
}

} // namespace sw::firmware
