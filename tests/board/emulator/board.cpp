#include "emulator/board.h"

#include "emulator/peripherals.h"

#include <elf.h>
#include <unicorn/unicorn.h>

#include <cstring>
#include <fstream>

namespace sw::emulator {
namespace {

constexpr std::uint32_t kFlashStart = 0x0800'0000, kPackStart = 0x0804'0000;
constexpr std::uint32_t kSramStart = 0x2000'0000, kSramSize = 192 * 1024;
constexpr std::uint32_t kCcmStart = 0x1000'0000, kCcmSize = 64 * 1024;
/// RAM holds anything at power-up. What still holds this has not been used.
constexpr std::uint8_t kUntouched = 0xA5;
constexpr std::uint64_t kHung = 200'000'000;
/// Instructions that are run once the red LED is on, to see whether the core goes to sleep.
constexpr std::uint64_t kAfterHalt = 1000;

template <class T>
T valueAt(std::string_view bytes, std::size_t offset) {
    T value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value, offset);
    return value;
}

struct Program {
    std::string image;
    MemoryUse use;
};

Program loadProgram() {
    std::ifstream file(SECTORWRIGHT_FIRMWARE_DIR "/firmware.elf", std::ios::binary);
    require(file.is_open(), "the firmware has not been built");
    const std::string elf(std::istreambuf_iterator<char>(file), {});
    const auto header = valueAt<Elf32_Ehdr>(elf, 0);
    Program program;
    for (std::size_t index = 0; index < header.e_phnum; ++index) {
        const auto segment = valueAt<Elf32_Phdr>(elf, header.e_phoff + index * header.e_phentsize);
        const std::uint32_t end = segment.p_vaddr + segment.p_memsz;
        if (segment.p_vaddr >= kSramStart)
            program.use.sram = std::max(program.use.sram, end - kSramStart);
        else if (segment.p_vaddr >= kCcmStart)
            program.use.ccm = std::max(program.use.ccm, end - kCcmStart);
        if (segment.p_type != PT_LOAD || segment.p_filesz == 0)
            continue;
        require(segment.p_paddr >= kFlashStart && segment.p_paddr + segment.p_filesz <= kPackStart,
                "the ELF loads outside the firmware's sectors");
        program.image.resize(segment.p_paddr - kFlashStart);
        program.image += elf.substr(segment.p_offset, segment.p_filesz);
    }
    program.use.flash = program.image.size();
    program.use.stackRoom = valueAt<std::uint32_t>(program.image, 0) - kSramStart;
    return program;
}

const Program& theProgram() {
    static const Program program = loadProgram();
    return program;
}

void checked(uc_err error) {
    require(error == UC_ERR_OK, uc_strerror(error));
}

std::uint64_t loadFrom(uc_engine*, std::uint64_t offset, unsigned size, void* memory) {
    std::uint64_t value = 0;
    std::memcpy(&value, static_cast<std::uint8_t*>(memory) + offset, size);
    return value;
}

void storeTo(uc_engine*, std::uint64_t offset, unsigned size, std::uint64_t value, void* memory) {
    std::memcpy(static_cast<std::uint8_t*>(memory) + offset, &value, size);
}

} // namespace

const std::string& firmwareImage() {
    return theProgram().image;
}

struct Board::Machine {
    /// Addresses that `Peripherals` serves.
    struct Window {
        Machine* machine;
        std::uint32_t start;
        std::uint32_t size;
    };
    /// A run of instructions without a branch.
    struct Block {
        std::uint16_t bytes = 0;
        std::uint16_t instructions = 0;
    };

    Machine(std::string_view pack, Saves& saves, Parts fitted) : parts(std::move(fitted)), chip(parts, saves, sram) {
        code.replace(0, firmwareImage().size(), firmwareImage());
        code.replace(kPackStart - kFlashStart, pack.size(), pack);

        uc_engine* opened = nullptr;
        checked(uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &opened));
        core.reset(opened);
        checked(uc_ctl_set_cpu_model(opened, UC_CPU_ARM_CORTEX_M4));
        checked(uc_mem_map_ptr(opened, kFlashStart, code.size(), UC_PROT_READ | UC_PROT_EXEC, code.data()));
        // Unicorn allocates on every store to plain memory, so the frames are quicker behind callbacks.
        const std::uint32_t plain = theProgram().use.stackRoom;
        checked(uc_mem_map_ptr(opened, kSramStart, plain, UC_PROT_READ | UC_PROT_WRITE, sram.data()));
        checked(
            uc_mmio_map(opened, kSramStart + plain, kSramSize - plain, loadFrom, &sram[plain], storeTo, &sram[plain]));
        checked(uc_mem_map_ptr(opened, kCcmStart, kCcmSize, UC_PROT_READ | UC_PROT_WRITE, ccm.data()));
        for (Window& window : windows)
            checked(uc_mmio_map(opened, window.start, window.size, onRead, &window, onWrite, &window));
        uc_hook hook = 0;
        checked(uc_hook_add(opened, &hook, UC_HOOK_BLOCK, reinterpret_cast<void*>(onBlock), this, 1, 0));

        const auto stack = valueAt<std::uint32_t>(code, 0);
        checked(uc_reg_write(opened, UC_ARM_REG_SP, &stack));
        next = valueAt<std::uint32_t>(code, 4);
    }

    void runToVerticalBlank() {
        instructions = 0;
        const uc_err error = failure ? UC_ERR_OK : uc_emu_start(core.get(), next | 1, 0, 0, 0);
        if (failure)
            std::rethrow_exception(failure);
        checked(uc_reg_read(core.get(), UC_ARM_REG_PC, &next));
        if (error != UC_ERR_OK)
            throw Violation(fmt::format("{} near {:#x}", uc_strerror(error), next));
        require(chip.ltdc.awaited() || instructions > limit, "the core sleeps, which locks flashing tools out");
        require(chip.ltdc.awaited(), halted() ? "the firmware has halted, and lit the red LED" : "the firmware hangs");
        require(chip.flash.locked(), "the flash is left unlocked");
        chip.spi.panel.requireShowingVideo();
        chip.ltdc.verticalBlank();
    }

    bool halted() const { return chip.pins.drives("G14", true); }

    /// An exception must not pass through Unicorn, which is C.
    template <class Work>
    void guarded(Work work) {
        try {
            if (!failure)
                work();
        } catch (...) {
            failure = std::current_exception();
        }
    }

    static std::uint64_t onRead(uc_engine*, std::uint64_t offset, unsigned size, void* data) {
        const Window& window = *static_cast<Window*>(data);
        std::uint32_t value = 0;
        window.machine->guarded([&] {
            require(size == 4 && offset % 4 == 0, "a register is not read as a whole word");
            value = window.machine->chip.read(window.start + offset);
        });
        return value;
    }

    static void onWrite(uc_engine*, std::uint64_t offset, unsigned size, std::uint64_t written, void* data) {
        const Window& window = *static_cast<Window*>(data);
        window.machine->guarded([&] {
            require(size == 4 && offset % 4 == 0, "a register is not written as a whole word");
            std::uint32_t address = window.start + offset;
            std::uint32_t value = written;
            if (window.machine->parts.tamper)
                window.machine->parts.tamper(address, value);
            window.machine->chip.write(address, value);
            if (window.machine->halted())
                window.machine->limit = window.machine->instructions + kAfterHalt;
        });
    }

    /// Only here is the core's state exact, so only here is it stopped.
    static void onBlock(uc_engine* engine, std::uint64_t address, std::uint32_t size, void* data) {
        Machine& machine = *static_cast<Machine*>(data);
        if (machine.failure || machine.chip.ltdc.awaited() || machine.instructions > machine.limit) {
            uc_emu_stop(engine);
            return;
        }
        Block& block = machine.blocks[(address - kFlashStart) / 2];
        if (block.bytes != size)
            machine.guarded([&] { block = machine.decode(address - kFlashStart, size); });
        machine.instructions += block.instructions;
    }

    /// Unicorn lets the FPU run while it is off, so that is checked here.
    Block decode(std::uint32_t start, std::uint16_t size) const {
        Block block{size};
        for (std::uint32_t at = start; at < start + size; ++block.instructions) {
            const auto first = valueAt<std::uint16_t>(code, at);
            require((first & 0xEC00) != 0xEC00 || chip.fpuIsOn(), "the FPU is used before it is switched on");
            at += first >= 0xE800 ? 4 : 2;
        }
        return block;
    }

    Parts parts;
    std::string code = std::string(pack::kSaveAddress - kFlashStart, '\xFF');
    std::vector<std::uint8_t> sram = std::vector<std::uint8_t>(kSramSize, kUntouched);
    std::vector<std::uint8_t> ccm = std::vector<std::uint8_t>(kCcmSize, kUntouched);
    Peripherals chip;
    std::array<Window, 3> windows{
        {{this, pack::kSaveAddress, 0x4'0000}, {this, 0x4000'0000, 0x8'0000}, {this, 0xE000'E000, 0x1000}}};
    std::vector<Block> blocks = std::vector<Block>(code.size() / 2);
    std::unique_ptr<uc_engine, decltype(&uc_close)> core{nullptr, uc_close};
    std::uint32_t next = 0;
    std::uint64_t instructions = 0;
    std::uint64_t limit = kHung;
    std::exception_ptr failure;
    std::optional<std::uint32_t> lastInputsAt; ///< In the caller's milliseconds.
    std::uint64_t due = 0;                     ///< The same moment, in the chip's microseconds.
};

Board::Board(std::string_view pack, Saves& saves, Parts parts)
    : machine_(std::make_unique<Machine>(pack, saves, std::move(parts))) {
    machine_->runToVerticalBlank();
    machine_->chip.clocks.passToWholeMillisecond();
    machine_->due = machine_->chip.clocks.microseconds();
}

Board::~Board() = default;

void Board::step(const console::Inputs& inputs) {
    turn(inputs);
    Peripherals& chip = machine_->chip;
    chip.pins.setInput("A0", inputs.button);
    chip.i2c.chip.sense(inputs.touch);
    chip.i2c.busyMicroseconds = chip.spi.busyMicroseconds = 0;
    chip.spi.gyro.samplesRead.clear();
    machine_->runToVerticalBlank();
}

void Board::turn(const console::Inputs& inputs) {
    Peripherals& chip = machine_->chip;
    const std::uint32_t passed = inputs.milliseconds - machine_->lastInputsAt.value_or(inputs.milliseconds);
    machine_->lastInputsAt = inputs.milliseconds;
    machine_->due += std::uint64_t{1000} * passed;
    chip.clocks.pass(machine_->due - std::min(machine_->due, chip.clocks.microseconds()));
    chip.spi.gyro.sense(inputs.gyro, std::uint64_t{1000} * passed);
}

BusTime Board::busTime() const {
    return {machine_->chip.i2c.busyMicroseconds, machine_->chip.spi.busyMicroseconds};
}

const std::vector<console::RawGyro>& Board::gyroSamples() const {
    return machine_->chip.spi.gyro.samplesRead;
}

const Picture& Board::screen() const {
    return machine_->chip.ltdc.picture();
}

std::uint64_t Board::instructions() const {
    return machine_->instructions;
}

MemoryUse Board::memoryUse() const {
    MemoryUse use = theProgram().use;
    const auto deepest = std::ranges::find_if(machine_->sram, [](std::uint8_t byte) { return byte != kUntouched; });
    use.stack = use.stackRoom - (deepest - machine_->sram.begin());
    return use;
}

std::span<const std::uint8_t> Board::ccm() const {
    return machine_->ccm;
}

int Board::flashOperations() const {
    return machine_->chip.flash.operations();
}

Parts& Board::parts() {
    return machine_->parts;
}

void Board::resetSensors() {
    machine_->chip.i2c.chip.reset();
    machine_->chip.spi.gyro.reset();
}

void Board::cutPowerAfter(int operations) {
    machine_->chip.flash.cutPowerAfter(operations);
}

} // namespace sw::emulator
