// What the flasher makes of each tool's words. They are those of the tools' sources, and of published logs.
#include "document/flasher.h"
#include "mock_flash_tools.h"
#include "rig.h"

using namespace sw;
using namespace sw::test;

namespace {

struct ToolAnswer {
    std::string tool;
    std::string words;
    int status = 0;
    std::string outcome;
};

const formats::FlashImage kSomeImage{.address = 0x0804'0000, .bytes = "pack"};

/// "done", or why not.
std::string outcomeOf(editor::Flasher& flasher) {
    std::string outcome;
    QObject::connect(&flasher, &editor::Flasher::succeeded, [&] { outcome = "done"; });
    QObject::connect(&flasher, &editor::Flasher::failed, [&](const QString& why) { outcome = why.toStdString(); });
    Rig::waitFor([&] { return !outcome.empty(); });
    return outcome;
}

/// For a write and for a read: the job is run only if its outcome is to be "done".
void checkAnswers(std::initializer_list<ToolAnswer> answers) {
    const Rig rig;
    for (const ToolAnswer& answer : answers) {
        for (const bool writes : {true, false}) {
            INFO(answer.words);
            const MockFlashTools mocks;
            mocks.tools.write("words", answer.words);
            mocks.install(answer.tool, "truncate -s 1M image.bin",
                          fmt::format("cat \"$home/words\"; exit {}", answer.status));
            editor::Flasher flasher(writes ? std::optional(kSomeImage) : std::nullopt);
            CHECK_THAT(outcomeOf(flasher), mentions(answer.outcome));
            CHECK(mocks.tools.has("arguments") == (answer.outcome == "done"));
            CHECK(flasher.log().startsWith(QString::fromStdString(answer.tool)));
        }
    }
}

std::string stFlashSays(const std::string& name, int flashKib) {
    return fmt::format(
        "st-flash 1.7.0\n2024-03-01T10:20:30 INFO common.c: {}: 64 KiB SRAM, {} KiB flash in at least 16 "
        "KiB pages.\n",
        name, flashKib);
}

std::string cubeSays(const std::string& id, const std::string& name, const std::string& size) {
    return fmt::format("ST-LINK FW  : V2J43M28\r\n\x1B[39;49mDevice ID   : {}\r\nRevision ID : Rev 3\r\n"
                       "Device name : {}\r\n{}\r\nDevice type : MCU\r\n",
                       id, name, size);
}

} // namespace

TEST_CASE("each flashing tool writes and reads only once it has found the board's own chip") {
    const std::string cube = "STM32_Programmer_CLI";
    checkAnswers({
        {"st-flash", stFlashSays("F42x/F43x", 2048), 0, "done"},
        {"st-flash", stFlashSays("STM32F42x_F43x", 2048), 0, "done"},
        {"st-flash", stFlashSays("F42x/F43x", 1024), 0, "(F42x/F43x with 1024 KiB of flash) is not an STM32F429"},
        {"st-flash", stFlashSays("F1xx Medium-density", 64), 0, "(F1xx Medium-density with 64 KiB"},
        {"st-flash", stFlashSays("F76xxx", 2048), 0, "(F76xxx with 2048 KiB"},
        {"st-flash", "st-flash 9.0\n", 0, "did not say which chip"},
        {"st-flash", stFlashSays("F42x/F43x", 2048), 255, "st-flash failed"},
        {"openocd", "Info : device id = 0x20016419\nInfo : flash size = 2048 KiB\n", 0, "done"},
        {"openocd", "Info : device id = 0x10036419\nInfo : flash size = 2048 kbytes\n", 0, "done"},
        {"openocd", "Info : device id = 0x10076413\nInfo : flash size = 1024 KiB\n", 0, "(chip id 0x413 with 1024 KiB"},
        {"openocd", "Info : device id = 0x10076415\nWarn : Cannot identify target as a STM32 family.\n", 1, "0x415)"},
        {"openocd", "Warn : UNEXPECTED idcode: 0x1ba01477\nError: expected 1 of 1: 0x2ba01477\n", 1, "0x1ba01477)"},
        {cube, cubeSays("0x419", "STM32F42xxx/F43xxx", "Flash size  : 2 MBytes"), 0, "done"},
        {cube, cubeSays("0x419", "STM32F42xxx/F43xxx", "NVM size  : 512 KBytes"), 0, "with 512 KiB"},
        {cube, cubeSays("0x451", "STM32F76x/F77x", "Flash size  : 2 MBytes"), 0, "(STM32F76x/F77x with 2048 KiB"},
    });
}

TEST_CASE("a busy probe, a silent processor and an old ST-LINK are each explained") {
    checkAnswers({
        {"st-flash", "WARN usb.c: Stlink usb device found, but unable to claim (probably already in use?)\n", 255,
         "another program is using"},
        {"st-flash", "Failed to connect to target\n", 255, "the processor does not answer"},
        {"STM32_Programmer_CLI", "Error: Old ST-LINK firmware version. Upgrade ST-LINK firmware\n", 1,
         "Firmware upgrade"},
        {"openocd", "Error: open failed\n", 1, "no board was found"},
    });
}

TEST_CASE("nothing is written after a cancel while the chip is being identified") {
    const Rig rig;
    const MockFlashTools mocks;
    // It ends well, as st-flash may when it is told to stop.
    mocks.install("st-flash", "",
                  fmt::format("trap 'exit 0' TERM; {}; while :; do sleep 0.01; done", kTheBoardAnswers));
    editor::Flasher flasher(kSomeImage);
    Rig::waitFor([&] { return flasher.log().contains("F42x"); });
    flasher.cancel();
    CHECK(outcomeOf(flasher) == "it was cancelled");
    CHECK_FALSE(mocks.tools.has("arguments"));
}
