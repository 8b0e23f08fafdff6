// An emulated STM32F429I-DISCO, which runs the firmware's ELF a frame at a time.
#pragma once

#include "console/hardware.h"

#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sw::emulator {

/// The firmware did what a real board would not forgive, or stopped showing frames.
struct Violation : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Ends the step in which `Board::cutPowerAfter` takes effect.
struct PowerCut : std::runtime_error {
    PowerCut() : runtime_error("the power was cut") {}
};

/// 0xRRGGBB, row by row.
using Picture = std::vector<std::uint32_t>;

/// Both save sectors, which outlive a board.
using Saves = std::vector<std::uint32_t>;
inline Saves erasedSaves() {
    return Saves(pack::kSaveSectors * pack::kSaveSectorWords, pack::kErasedWord);
}

/// The parts that are fitted, and what is wrong with them.
struct Parts {
    enum class I2c { Sound, NoAnswer, ClockStuck, DataHeldUntilClocked, SpuriousErrors };

    std::uint8_t gyroId = 0xD4; ///< A missing sensor reads as 0xFF or 0x00.
    bool crystal = true;
    I2c i2c = I2c::Sound;
    /// Changes what the firmware writes to a register, to show that the models notice.
    std::function<void(std::uint32_t& address, std::uint32_t& value)> tamper;
};

/// In bytes.
struct MemoryUse {
    std::uint32_t flash = 0;
    std::uint32_t sram = 0; ///< With all the room for the stack.
    std::uint32_t ccm = 0;
    std::uint32_t stackRoom = 0;
    std::uint32_t stack = 0; ///< The most so far.
};

/// In microseconds, from the bits on each bus and its clock rate. The firmware waits for all of it.
struct BusTime {
    double i2c = 0;
    double spi = 0;
};

class Board {
public:
    /// Powers up with `pack` in its place in the flash, and runs until the firmware is ready for its first inputs.
    Board(std::string_view pack, Saves& saves, Parts parts = {});
    ~Board();

    /// Sets the clock and the sensors to `inputs`, and runs until the next frame is on the screen. Steps are at most
    /// 700 ms apart. Whether a sensor works is up to `parts`.
    void step(const console::Inputs& inputs);
    /// Between two frames: the board turns at the rates of `inputs` until their time.
    void turn(const console::Inputs& inputs);

    /// As the LTDC scans it out.
    const Picture& screen() const;
    /// Of the last step. They are not cycles.
    std::uint64_t instructions() const;
    /// Of the last step.
    BusTime busTime() const;
    /// What the firmware took out of the gyroscope in the last step.
    const std::vector<console::RawGyro>& gyroSamples() const;
    MemoryUse memoryUse() const;
    /// The memory that holds the console.
    std::span<const std::uint8_t> ccm() const;
    /// Words programmed and sectors erased since the power came on.
    int flashOperations() const;

    /// May be changed between steps.
    Parts& parts();
    /// Both forget their settings, as when their supply dips.
    void resetSensors();
    /// That many more flash operations finish, and the next is left half done.
    void cutPowerAfter(int operations);

private:
    struct Machine;
    std::unique_ptr<Machine> machine_;
};

/// What the ELF puts into the flash, from its first address.
const std::string& firmwareImage();

} // namespace sw::emulator
