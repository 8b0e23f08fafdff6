#include "gyro.h"

#include "console/tilt.h"
#include "spi.h"

namespace sw::firmware {
namespace {

constexpr std::uint8_t kWhoAmI = 0x0F, kControl1 = 0x20, kControl4 = 0x23, kControl5 = 0x24, kRates = 0x28,
                       kFifoControl = 0x2E, kFifoSource = 0x2F;
constexpr std::uint8_t kReading = 0x80, kIncrementing = 0x40;
constexpr std::uint8_t kL3gd20 = 0xD4, kLaterL3gd20 = 0xD5, kI3g4250d = 0xD3;
constexpr std::uint8_t kAwake = 0x3F;      ///< All axes, at about 100 Hz.
constexpr std::uint8_t kRange500 = 0x10;   ///< Degrees a second.
constexpr std::uint8_t kFifoOnly = 0x40;   ///< And no high-pass filter, which ST's driver leaves on.
constexpr std::uint8_t kFifoBypass = 0x00; ///< Empties it.
constexpr std::uint8_t kFifoStream = 0x40; ///< When it is full, after a third of a second, the oldest sample goes.
constexpr std::uint8_t kFifoEmpty = 0x20, kFifoLevel = 0x1F;

/// Zero if the bus fails.
std::uint8_t gyroRegister(std::uint8_t address) {
    std::array<std::uint8_t, 2> bytes{static_cast<std::uint8_t>(address | kReading)};
    return exchange(kGyroSelect, bytes) ? bytes[1] : 0;
}

void setGyroRegister(std::uint8_t address, std::uint8_t value) {
    std::array bytes{address, value};
    exchange(kGyroSelect, bytes);
}

/// None for a missing sensor, which reads as all zeros or all ones.
std::size_t samplesWaiting() {
    const std::uint8_t source = gyroRegister(kFifoSource);
    return (source & kFifoEmpty) != 0 ? 0 : source & kFifoLevel;
}

/// Takes the oldest out of the FIFO.
bool readSample(console::RawGyro& sample) {
    std::array<std::uint8_t, 7> bytes{kRates | kReading | kIncrementing};
    if (!exchange(kGyroSelect, bytes))
        return false;
    const auto rate = [&](int at) { return static_cast<std::int16_t>(bytes[at] | bytes[at + 1] << 8); };
    sample = {rate(1), rate(3), rate(5)};
    return true;
}

} // namespace

void Gyro::read(console::Inputs& inputs) {
    const std::size_t waiting = works_ ? samplesWaiting() : 0;
    // A frame is longer than a sample, so an empty FIFO is the sign of a sensor that has stopped.
    if (waiting == 0)
        works_ = findAndStart();
    std::array<console::RawGyro, kFifoLevel> samples;
    std::size_t count = 0;
    while (count < waiting && readSample(samples[count]))
        ++count;
    console::setGyroSamples(inputs, std::span(samples).first(count));
    inputs.gyroWorks = works_;
    inputs.touchMirrored = lateBoard_;
}

bool Gyro::findAndStart() {
    const std::uint8_t id = gyroRegister(kWhoAmI);
    if (id != kL3gd20 && id != kLaterL3gd20 && id != kI3g4250d)
        return false;
    lateBoard_ = id == kI3g4250d; // It came with revision D, as did the mirrored panel.
    if (works_ && gyroRegister(kControl1) == kAwake)
        return true;
    // The sensor keeps its settings and its samples through a reset of the processor.
    setGyroRegister(kFifoControl, kFifoBypass);
    setGyroRegister(kControl4, kRange500);
    setGyroRegister(kControl5, kFifoOnly);
    setGyroRegister(kFifoControl, kFifoStream);
    setGyroRegister(kControl1, kAwake);
    return true;
}

} // namespace sw::firmware
