#include "document/flash_tools.h"

#include "formats/flash/flash_image.h"

#include <QObject>
#include <QRegularExpression>

namespace sw::editor {
namespace {

/// Of the STM32F429ZI. Its id is that of every F42x and F43x.
constexpr unsigned kBoardChipId = 0x419;
constexpr unsigned kChipIdBits = 0xFFF; ///< The rest is the revision.
constexpr int kBoardFlashKib = 2048;

/// The first that matches counts: a probe that is busy, or may not be opened, is also reported as missing.
constexpr std::array kFlashFaults = std::to_array<std::pair<const char*, const char*>>({
    {"LIBUSB_ERROR_ACCESS|errno=13|access error|requires write access",
     QT_TR_NOOP("the board's ST-LINK was found, but this user may not open it; install the tool's udev rules, then "
                "plug the board in again")},
    {"unable to claim|LIBUSB_ERROR_BUSY",
     QT_TR_NOOP("another program is using the board's ST-LINK; close the debugger, IDE or flashing tool that has it")},
    {"Old ST-LINK firmware", QT_TR_NOOP("the ST-LINK's own firmware is too old for STM32CubeProgrammer; use Firmware "
                                        "upgrade in that program, or install st-flash, which does not need it")},
    {"Couldn't find any ST-Link|Error: open failed|No debug probe detected",
     QT_TR_NOOP("no board was found; connect its ST-LINK port, the mini-USB one, with a cable that carries data")},
    {"(Can not|Failed to) connect to target|unknown chip id|unable to connect to the target|No STM32 target found",
     QT_TR_NOOP("the ST-LINK was found, but the processor does not answer; see that both ST-LINK jumpers are fitted, "
                "or hold the black reset button and let go as you try again, since its program may be asleep")},
});

QRegularExpressionMatch findInOutput(const QString& output, const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(output);
}

/// Each tool has its own words for it, and some of them have changed between versions.
std::optional<int> flashKibIn(const QString& output) {
    if (const auto stFlash = findInOutput(output, R"(SRAM, (\d+) KiB flash)"); stFlash.hasMatch())
        return stFlash.captured(1).toInt();
    const auto other = findInOutput(output, R"((?:flash|NVM) size *[=:] *(\d+) *([KM]))");
    if (!other.hasMatch())
        return {};
    return other.captured(1).toInt() * (other.captured(2) == "M" ? 1024 : 1);
}

/// By its family alone. st-flash gives a name, and the other two an id.
std::optional<AttachedChip> familyIn(const QString& output) {
    if (const auto name = findInOutput(output, R"(: ([^:\n]+): \d+ KiB SRAM)"); name.hasMatch())
        return AttachedChip{name.captured(1), name.captured(1).contains("F42x")};
    if (const auto found = findInOutput(output, "device id *[=:] *0x([0-9a-f]+)"); found.hasMatch()) {
        const unsigned id = found.captured(1).toUInt(nullptr, 16) & kChipIdBits;
        const auto name = findInOutput(output, R"(Device name *: *(\S+))");
        return AttachedChip{name.hasMatch() ? name.captured(1) : QObject::tr("chip id 0x%1").arg(id, 3, 16, QChar('0')),
                            id == kBoardChipId};
    }
    // OpenOCD goes no further with a core that is not the one in the board's file.
    if (const auto core = findInOutput(output, "UNEXPECTED idcode: (0x[0-9a-f]+)"); core.hasMatch())
        return AttachedChip{QObject::tr("core id %1").arg(core.captured(1))};
    return {};
}

} // namespace

std::array<FlashTool, 3> flashTools(std::uint32_t address) {
    const auto hex = [](std::uint32_t value) { return QString::fromStdString(fmt::format("0x{:08X}", value)); };
    const QString file = kFlashImageName;
    const QString to = hex(address);
    const QString start = hex(formats::kFlashStart);
    const QString size = hex(formats::kFlashBankSize);
    const auto openOcd = [](const QString& script) {
        // Left to itself, it listens on three ports.
        const QString noPorts = "gdb_port disabled; tcl_port disabled; telnet_port disabled";
        return QStringList{"-f", "board/stm32f429discovery.cfg", "-c", noPorts, "-c", script};
    };
    // st-info would name the chip too, but keeps quiet about why it cannot.
    return {{{.program = "st-flash",
              .identify = {"read", "word.bin", start, "4"},
              .write = {"--reset", "write", file, to},
              .read = {"read", file, start, size}},
             {.program = "openocd",
              .identify = openOcd("init; flash probe 0; shutdown"),
              .write = openOcd(QString("program %1 %2 verify reset exit").arg(file, to)),
              .read = openOcd(
                  QString("init; reset halt; dump_image %1 %2 %3; reset run; shutdown").arg(file, start, size))},
             {.program = "STM32_Programmer_CLI",
              .identify = {"-c", "port=SWD", "-rst"},
              .write = {"-c", "port=SWD", "-d", file, to, "-v", "-rst"},
              .read = {"-c", "port=SWD", "-u", start, size, file, "-rst"}}}};
}

std::optional<AttachedChip> chipIn(const QString& output) {
    std::optional<AttachedChip> chip = familyIn(output);
    const std::optional<int> flashKib = flashKibIn(output);
    if (chip && flashKib) {
        chip->description = QObject::tr("%1 with %2 KiB of flash").arg(chip->description, QString::number(*flashKib));
        chip->isTheBoards = chip->isTheBoards && *flashKib == kBoardFlashKib;
    }
    return chip;
}

QString adviceOn(const QString& output) {
    for (const auto& [sign, advice] : kFlashFaults)
        if (findInOutput(output, sign).hasMatch())
            return QObject::tr(advice);
    return {};
}

} // namespace sw::editor
