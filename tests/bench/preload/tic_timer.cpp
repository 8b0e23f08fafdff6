// Preloaded into dsda-doom. Once the level is up, it plays the commands of commands.bin through the engine's own tic,
// with none of its main loop, prints the mean processor time of one, and ends the program.
#include "../../world/preload/dsda_memory.h"

#include <array>
#include <cstdlib>
#include <ctime>
#include <vector>

namespace {

/// Forward, sideways, two bytes of turn, and the buttons.
using Command = std::array<char, 5>;

double threadMicroseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" std::size_t fwrite(const void* data, std::size_t size, std::size_t count, FILE* file) {
    FILE* const list = size == dsda::kGhostRecordSize ? std::fopen("commands.bin", "rb") : nullptr;
    if (!list)
        return dsda::realWrite(data, size, count, file);
    std::vector<Command> commands;
    for (Command command{}; std::fread(command.data(), command.size(), 1, list) == 1;)
        commands.push_back(command);
    const double start = threadMicroseconds();
    for (const Command& command : commands) {
        std::memcpy(players + dsda::kPlayerCommand, command.data(), command.size());
        P_Ticker();
    }
    std::printf("\ntic_us %f\n", (threadMicroseconds() - start) / static_cast<double>(commands.size()));
    std::fflush(stdout);
    std::_Exit(0);
}
