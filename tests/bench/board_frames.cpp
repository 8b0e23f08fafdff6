// Instructions a frame of the firmware, in the emulator. They are not cycles.
#include "../board/budgets.h"
#include "bench.h"

void sw::bench::boardFrames() {
    fmt::print("| Scene | Mean | Worst | Budget | On buses |\n|---|--:|--:|--:|--:|\n");
    for (const test::FrameCost& cost : test::frameCosts())
        fmt::print("| {} | {:.2f} | {:.2f} | {:.1f}{} | {:.2f} ms |\n", cost.scene, cost.mean / 1e6, cost.worst / 1e6,
                   cost.budget / 1e6, cost.meanCounts ? " (mean)" : "", cost.busMicroseconds / 1000);
    fmt::print("\nIn millions of instructions a frame. The last column is the longest wait for I2C and SPI, with a "
               "finger down.\n");
}
