// The direction of includes between the folders of editor/ui, which are all one target.
#include "support/catch.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <string>

namespace {

/// Lowest first, as docs/architecture.md lists them.
constexpr std::array kUiLayers{"common", "art",      "files", "fields",    "maze/art", "plan",     "view",
                               "limits", "maze",     "sound", "inspector", "panels",   "problems", "commands",
                               "play",   "playtest", "route", "project",   "prefabs",  "board",    "shell"};

/// `file` is relative to editor/ui.
std::ptrdiff_t layerOf(const std::filesystem::path& file) {
    const std::string folder = file.parent_path().generic_string();
    const auto* const found = std::ranges::find(kUiLayers, folder);
    INFO(file << " must be in a folder that kUiLayers lists");
    REQUIRE(found != kUiLayers.end());
    return found - kUiLayers.begin();
}

} // namespace

TEST_CASE("a folder of the window includes only folders below it") {
    const std::filesystem::path root = SECTORWRIGHT_SOURCE_DIR "/editor/ui";
    const std::string opening = "#include \"ui/";
    int includes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        const std::filesystem::path file = entry.path().lexically_relative(root);
        if (file.extension() != ".h" && file.extension() != ".cpp")
            continue;
        const std::ptrdiff_t layer = layerOf(file);
        std::ifstream text(entry.path());
        for (std::string line; std::getline(text, line);) {
            if (!line.starts_with(opening))
                continue;
            const std::string header = line.substr(opening.size(), line.find('"', opening.size()) - opening.size());
            INFO(file << " includes " << header);
            CHECK(layerOf(header) <= layer);
            ++includes;
        }
    }
    CHECK(includes > 0);
}
