// The models are worth something only if they fail. Each case spoils one kind of write of the real firmware.
#include "support/catch.h"
#include "twins.h"

using namespace sw;
using namespace sw::test;

namespace {

struct Sabotage {
    std::uint32_t address;
    std::uint32_t cleared;
    std::uint32_t set;
    const char* complaint;
};

constexpr Sabotage kSabotages[] = {
    // Clocks that are not enabled
    {0x4002'3830, 1U << 5, 0, "the clock of a port is not enabled"},
    {0x4002'3840, 1U << 23, 0, "the clock of I2C3"},
    {0x4002'3844, 1U << 20, 0, "the clock of SPI5"},
    {0x4002'3844, 1U << 26, 0, "the clock of the LTDC"},
    {0xE000'ED88, ~0U, 0, "the FPU is used before"},
    // Pins
    {0x4002'0420, 0xF, 14, "PB0 is not on alternate function 9"},
    {0x4002'1424, 0xF0, 0, "PF9 is not on alternate function 5"},
    {0x4002'0804, 1U << 9, 0, "PC9 must be open-drain"},
    {0x4002'0000, 3U << 26, 0, "PA13"},
    {0x4002'0800, 3U << 2, 0, "not exactly one SPI chip"},
    // The order of start-up
    {0x4002'3C00, 0xF, 0, "lit the red LED"},
    {0x4000'7000, 1U << 14, 0, "not at its highest voltage"},
    {0x4002'3808, 7U << 10, 0, "bus is too fast"},
    {0x4002'3800, 0, 1U << 24, "configured while it runs"},
    {0x4002'3804, 0x3F, 2, "PLL is out of range"},
    {0x4000'5C00, 0, 1, "timing is set while it is enabled"},
    {0x4001'500C, 0x29, 0, "the panel is not switched on"},
    // Buses and video
    {0x4001'5000, 0x38, 0, "faster than 10 MHz"},
    {0x4000'5C1C, 2, 0, "faster than its mode allows"},
    {0x4000'5C1C, 1U << 15, 0, "timing is wrong for its mode"},
    {0x4000'5C00, 0, 1U << 10, "last byte of an I2C read is acknowledged"},
    {0x4000'5C00, 1U << 10, 0, "goes on after its last byte"},
    {0x4001'68AC, 0x3000'0000, 0x1000'0000, "cannot reach its frame"},
    {0x4001'68AC, ~0U, 0x2000'8100, "drawn on while it is on the screen"},
    {0x4001'6824, 0, 1, "outside the vertical blank"},
    // Flash
    {0x4002'3C04, 1, 0, "wrong key"},
    {0x4002'3C10, 1, 0, "without being set to program"},
    {0x4002'3C10, 3U << 8, 0, "not as wide as PSIZE"},
    {0x4002'3C10, 1U << 6, 0, "outside the save sectors"},
    {0x4002'3C10, 1U << 31, 0, "left unlocked"},
    {0x4002'3C00, 1U << 12, 0, "stale data cache"},
};

/// For RCC's CFGR, with the buses' dividers.
constexpr std::uint32_t kSwitchToPll = 0x9402;

/// Boots on sectors that need an erase, and saves a calibration.
void bootAndSave(const emulator::Parts& parts) {
    emulator::Saves saves(emulator::erasedSaves().size(), 0);
    emulator::Board board("", saves, parts);
    Finger([&](const console::Inputs& inputs) { board.step(inputs); }).calibrate();
}

} // namespace

TEST_CASE("the models notice a missing clock, a wrong pin, a wrong order and an illegal use of the flash") {
    CHECK_NOTHROW(bootAndSave({}));
    for (const Sabotage& sabotage : kSabotages) {
        INFO(sabotage.complaint);
        const auto tamper = [&](std::uint32_t address, std::uint32_t& value) {
            if (address == sabotage.address)
                value = (value & ~sabotage.cleared) | sabotage.set;
        };
        CHECK_THROWS_WITH(bootAndSave({.tamper = tamper}), mentions(sabotage.complaint));
    }
}

TEST_CASE("the models notice a colour table that changes under a picture, or a frame before its own") {
    constexpr std::uint32_t kReload = 0x4001'6824, kFrameAddress = 0x4001'68AC, kColourTable = 0x4001'68C4;
    const auto [address, instead, value, complaint] =
        GENERATE_COPY(table<std::uint32_t, std::uint32_t, std::uint32_t, std::string>(
            {{kFrameAddress, kColourTable, 0, "loaded while its layer is being shown"},
             {kReload, kReload, 2, "a frame before the picture"}}));
    emulator::Saves saves = calibratedSaves();
    emulator::Board board("", saves);
    // The first frame of the console's brings its colours.
    board.parts().tamper = [from = address, to = instead, with = value](std::uint32_t& at, std::uint32_t& written) {
        if (at == from) {
            at = to;
            written = with;
        }
    };
    CHECK_THROWS_WITH(board.step({}), mentions(complaint));
}

TEST_CASE("the models notice a word of flash that is programmed twice") {
    std::optional<std::uint32_t> first;
    const auto tamper = [&](std::uint32_t& address, std::uint32_t) {
        if (address - pack::kSaveAddress < 2 * pack::kSaveSectorSize)
            first = address = first.value_or(address);
    };
    CHECK_THROWS_WITH(bootAndSave({.tamper = tamper}), mentions("programmed twice"));
}

TEST_CASE("the models notice a core that speeds up before the flash is slowed") {
    const auto tamper = [](std::uint32_t& address, std::uint32_t& value) {
        if (address == 0x4002'3C00) {
            address = 0x4002'3808;
            value = kSwitchToPll;
        }
    };
    CHECK_THROWS_WITH(bootAndSave({.tamper = tamper}), mentions("too few wait states"));
}

TEST_CASE("the models notice a core that speeds up before its voltage has risen") {
    const auto tamper = [](std::uint32_t& address, std::uint32_t& value) {
        if (address == 0x4002'3800 && (value & 1U << 28) != 0) { // In place of starting the second PLL.
            address = 0x4002'3808;
            value = kSwitchToPll;
        }
    };
    CHECK_THROWS_WITH(bootAndSave({.tamper = tamper}), mentions("before its voltage has risen"));
}
