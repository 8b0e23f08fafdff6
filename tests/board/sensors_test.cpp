// The touch panel and the gyroscope, through the firmware's drivers, when all is not ideal.
#include "support/catch.h"
#include "twins.h"

#include <numbers>

using namespace sw;
using namespace sw::console;
using namespace sw::test;
using emulator::Parts;

namespace {

std::int16_t gyroCounts(double degreesASecond) {
    return static_cast<std::int16_t>(std::lround(degreesASecond * 1e6 / kGyroMicrodegrees));
}

/// The screen with a ball that shows the tilt, so that the board's picture follows its own sum.
void openGyroScreen(Twins& twins) {
    twins.tap({rowAt(5), rowAt(2)});
    REQUIRE(twins.shown() == Screen::Gyro);
}

/// Turns about the gyroscope's X axis, with a frame only every `frameMilliseconds`.
void swing(Twins& twins, double degrees, int milliseconds, std::uint32_t frameMilliseconds) {
    Inputs& inputs = twins.finger.inputs;
    for (int passed = 0; passed < milliseconds; ++passed) {
        const double peak = degrees * std::numbers::pi / 2 * 1000 / milliseconds;
        inputs.gyro = RawGyro{gyroCounts(peak * std::sin(std::numbers::pi * (passed + 0.5) / milliseconds))};
        ++inputs.milliseconds;
        twins.board->turn(inputs);
        if (inputs.milliseconds % frameMilliseconds == 0) {
            inputs.milliseconds -= Finger::kFrameMilliseconds;
            twins.finger.wait();
        }
    }
    inputs.gyro = RawGyro{};
}

} // namespace

TEST_CASE("40 flicks at a low frame rate leave the tilt where it was") {
    const auto [gyroId, frameMilliseconds] = GENERATE(table<int, int>({{0xD4, 46}, {0xD3, 92}, {0xD4, 250}}));
    Twins twins(samplePack(), calibratedSaves(), {.gyroId = static_cast<std::uint8_t>(gyroId)});
    openGyroScreen(twins);
    twins.idle(5);
    twins.finger.tip(10, 0); // Near level, an error would fade.
    twins.idle(1);
    const float before = twins.state().tilt.degrees().x;
    CHECK(std::abs(before - 10) < 1);
    for (int flick = 0; flick < 40; ++flick) {
        swing(twins, 20, 90, frameMilliseconds);
        swing(twins, -20, 170 + flick % 7, frameMilliseconds);
    }
    twins.idle(1);
    CHECK(std::abs(twins.state().tilt.degrees().x - before) < 0.2);
}

TEST_CASE("a bias that was learnt while the board turned is corrected once it rests") {
    const double turning = GENERATE(2.0, -25.0);
    Twins twins(samplePack());
    twins.finger.inputs.gyro = RawGyro{300, static_cast<std::int16_t>(gyroCounts(turning) - 500)};
    openGyroScreen(twins);
    twins.idle(5);
    REQUIRE(twins.state().tilt.calibrated());
    twins.finger.inputs.gyro = RawGyro{300, -500};
    twins.idle(45);
    CHECK(length(twins.state().lean()) < 1.5);
    twins.finger.tip(0, 12);
    twins.idle(50);
    CHECK(std::abs(twins.state().lean().x - 12) < 2);
}

TEST_CASE("a bias that moves by 0.7 degrees a second never steers") {
    Twins twins(samplePack());
    openGyroScreen(twins);
    twins.idle(5);
    twins.finger.inputs.gyro = RawGyro{gyroCounts(0.7)};
    for (int second = 0; second < 15; ++second) {
        twins.idle(10);
        REQUIRE(length(twins.state().lean()) < kDeadTilt / 2);
    }
    CHECK(length(twins.state().lean()) < 0.2);
}

TEST_CASE("touch is the right way up on each revision of the board when calibration is skipped") {
    const auto [mirrored, gyroId] = GENERATE(table<bool, int>({{false, 0xD4}, {false, 0xD5}, {true, 0xD3}}));
    Twins twins(samplePack(), emulator::erasedSaves(), {.gyroId = static_cast<std::uint8_t>(gyroId)}, mirrored);
    twins.finger.press();
    twins.tap({rowAt(5), rowAt(1)});
    CHECK(twins.shown() == Screen::Zones);
}

TEST_CASE("a few failed frames of I2C neither skip the calibration nor lift the finger") {
    const Parts::I2c fault = GENERATE(Parts::I2c::NoAnswer, Parts::I2c::ClockStuck);
    const int frames = GENERATE(1, 8);
    Twins twins(samplePack(), emulator::erasedSaves());
    for (const Pixel target : kCalibrationTargets) {
        twins.finger.hold(target, 6);
        twins.board->parts().i2c = fault;
        twins.finger.hold(target, frames);
        twins.board->parts().i2c = Parts::I2c::Sound;
        twins.finger.hold(target, 6);
        REQUIRE(twins.shown() == Screen::Calibration);
        twins.finger.lift();
    }
    twins.reboot();
    CHECK(twins.shown() == Screen::Menu);
}

TEST_CASE("spurious bus errors cost no touch at all") {
    Twins twins(samplePack(), emulator::erasedSaves(), {.i2c = Parts::I2c::SpuriousErrors});
    twins.finger.calibrate();
    CHECK(twins.shown() == Screen::Menu);
    CHECK(twins.savedAlike());
}

TEST_CASE("sensors that forget their settings are set up again") {
    Twins twins(samplePack());
    twins.board->resetSensors();
    twins.idle(10);
    openGyroScreen(twins);
    twins.finger.tip(0, 10);
    CHECK(twins.state().lean().x > 8);
}

TEST_CASE("a frame waits a tenth of a millisecond for the buses, and half of one with a finger down") {
    Twins twins(samplePack());
    double untouched = 0;
    constexpr int kFrames = 50;
    for (int frame = 0; frame < kFrames; ++frame) {
        twins.finger.wait();
        untouched += twins.board->busTime().i2c + twins.board->busTime().spi;
    }
    CHECK(untouched / kFrames < 130);

    twins.finger.hold(kRightOfScreen, 2);
    // Two reads of a byte, one of four, and two writes, at 2.5 microseconds a bit.
    CHECK(twins.board->busTime().i2c == (2 * 39 + 66 + 2 * 29) * 2.5);
    CHECK(twins.board->busTime().spi > 10);
    CHECK(twins.board->busTime().spi < 30);
}
