// Runs the suites that are named, or all of them.
#include "bench.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <exception>
#include <string_view>
#include <vector>

namespace {

struct Suite {
    std::string_view name;
    void (*run)();
};

// The first reports the peak memory of the whole process.
constexpr std::array kSuites{Suite{"textures", sw::bench::textures}, Suite{"maze", sw::bench::mazeMethods},
                             Suite{"board", sw::bench::boardFrames}, Suite{"play", sw::bench::tics},
                             Suite{"edits", sw::bench::edits},       Suite{"gestures", sw::bench::gestures},
                             Suite{"nodes", sw::bench::nodes},       Suite{"solver", sw::bench::solver},
                             Suite{"limits", sw::bench::viewLimits}, Suite{"large", sw::bench::largeLevels},
                             Suite{"ratios", sw::bench::ratios}};

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string_view> names(argv + 1, argv + argc);
    for (const std::string_view name : names) {
        if (std::ranges::count(kSuites, name, &Suite::name) == 0) {
            fmt::print(stderr, "There is no suite \"{}\". The suites are:\n", name);
            for (const Suite& suite : kSuites)
                fmt::print(stderr, "  {}\n", suite.name);
            return 2;
        }
    }
    for (const Suite& suite : kSuites) {
        if (names.empty() || std::ranges::count(names, suite.name) > 0) {
            fmt::print("## {}\n\n", suite.name);
            suite.run();
            fmt::print("\n");
        }
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
}
