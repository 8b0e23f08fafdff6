// Instructions a frame of the firmware, in the emulator. They are not cycles.
#include "../board/budgets.h"
#include "bench.h"

namespace {

void printAllFreedoomMaps() {
    using namespace sw;
    std::vector<test::FrameCost> costs;
    for (const Level& level : test::freedoomMaps())
        costs.push_back(test::costOfFreedoomMap(level.name, test::kLargestBudget, test::kLongFrame));
    std::ranges::sort(costs, {}, &test::FrameCost::mean);
    fmt::print("\n| Of Freedoom's {} maps | Scene | Mean | Worst |\n|---|---|--:|--:|\n", costs.size());
    const auto print = [](std::string_view rank, const test::FrameCost& cost) {
        fmt::print("| {} | {} | {:.2f} | {:.2f} |\n", rank, cost.scene, cost.mean / 1e6, cost.worst / 1e6);
    };
    print("Lowest mean", costs.front());
    print("Median", costs[costs.size() / 2]);
    print("Second highest mean", costs[costs.size() - 2]);
    print("Highest mean", costs.back());
    print("Worst frame", std::ranges::max(costs, {}, &test::FrameCost::worst));
    const auto within = [&](std::uint64_t budget) {
        return std::ranges::count_if(costs, [&](const test::FrameCost& cost) { return cost.mean <= budget; });
    };
    fmt::print("\nIn frames of {} ms. {} means are within {:.1f} million, and {} within {:.1f}.\n", test::kLongFrame,
               within(test::kUsualBudget), test::kUsualBudget / 1e6, within(test::kLargestBudget),
               test::kLargestBudget / 1e6);
}

} // namespace

void sw::bench::boardFrames() {
    fmt::print("| Scene | Mean | Worst | On buses |\n|---|--:|--:|--:|\n");
    for (const test::FrameCost& cost : test::frameCosts(test::kUsualFrame))
        fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} ms |\n", cost.scene, cost.mean / 1e6, cost.worst / 1e6,
                   cost.busMicroseconds / 1000);
    fmt::print("\nIn millions of instructions a frame. The last column is the longest wait for I2C and SPI, with a "
               "finger down.\n");
    printAllFreedoomMaps();
}
