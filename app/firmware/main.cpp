// Starts the drivers, then runs the console a frame at a time.
#include "clocks.h"
#include "console/console.h"
#include "display.h"
#include "gyro.h"
#include "pack/records.h"
#include "save_sectors.h"
#include "spi.h"
#include "startup.h"
#include "touch.h"

#include <new>

namespace sw::firmware {
namespace {

alignas(console::Console) [[gnu::section(".bss.ccm")]] std::byte consoleMemory[sizeof(console::Console)];

} // namespace

void run() {
    if (!startClocks())
        halt();
    kButton.makeInput();
    startSpi();
    startDisplay();
    TouchPanel panel;
    Gyro gyro;
    SaveSectors saves;
    auto* game =
        new (consoleMemory) console::Console(saves, {memoryAt<const std::byte>(pack::kFlashAddress), pack::kMaxSize});
    kGreenLed.makeOutput(true);

    for (;;) {
        swapFrames();
        console::Inputs inputs{.milliseconds = milliseconds(), .button = kButton.read()};
        panel.read(inputs);
        gyro.read(inputs);
        game->step(inputs, hiddenFrame());
    }
}

} // namespace sw::firmware
