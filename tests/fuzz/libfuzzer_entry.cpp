// Runs the target that SECTORWRIGHT_FUZZ names, on the corpus or the single input that is its last argument.
#include "formats/files.h"
#include "support/freedoom.h"
#include "targets.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace sw::fuzz {
namespace {

const Target& chosenTarget() {
    const char* name = std::getenv("SECTORWRIGHT_FUZZ");
    const auto found = std::ranges::find(targets(), name ? name : "", &Target::name);
    if (found == targets().end()) {
        fmt::print(stderr, "SECTORWRIGHT_FUZZ names no target; run ./dev fuzz\n");
        std::exit(2);
    }
    return *found;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::filesystem::path corpus = (*argv)[*argc - 1];
    if (!std::filesystem::is_directory(corpus))
        return 0;
    int number = 0;
    for (const formats::Bytes& seed : chosenTarget().seeds())
        test::must(formats::writeFile(corpus / fmt::format("seed-{}", ++number), seed));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const Target& target = chosenTarget();
    target.run({data, size});
    return 0;
}

} // namespace sw::fuzz
