#include "formats/assets/resource_stack.h"

#include "formats/assets/asset_reader.h"
#include "formats/assets/lump_stack.h"
#include "formats/assets/namespaces.h"
#include "formats/files.h"
#include "formats/level_file.h"
#include "formats/profile_files.h"
#include "formats/wad/iwads.h"
#include "formats/wad/wad_file.h"
#include "level/letters.h"

#include <filesystem>

namespace sw::formats {
namespace {

struct StackLayer {
    enum class Kind { Told, Guessed, Own };

    std::string path;
    Kind kind = Kind::Told;
};

/// The sources that DeuTex builds a WAD from call it "levels".
bool isMapsFolder(const std::filesystem::path& folder) {
    const std::string name = toLower(folder.filename().string());
    return name == "maps" || name == "levels";
}

/// A home folder may have a `maps` in it too, and must not be handed to a port.
bool holdsResources(const std::string& folder) {
    std::error_code failed;
    for (std::filesystem::directory_iterator entry(folder, failed); !failed && entry != end(entry);
         entry.increment(failed)) {
        std::error_code gone;
        const std::string name = entry->path().filename().string();
        if (isPartOfMod(entry->is_directory(gone) ? name + '/' : name))
            return true;
        if (isExistingWad(entry->path().string()))
            if (const auto wad = WadFile::open(entry->path().string()); wad && isResourceWad((*wad)->directory()))
                return true;
    }
    return false;
}

const std::string& startOfGuess(const LevelFile& file) {
    return file.mod().empty() ? file.path() : file.mod();
}

std::vector<std::string> filtersOf(std::string_view game) {
    const profile::Settings settings = installedProfiles().settings({std::string(game)});
    const std::vector<std::string_view> words = settings.words("archive filters");
    return {words.begin(), words.end()};
}

std::vector<StackLayer> layersOf(const LevelFile* file, std::string_view game, const ResourceChoice& choice) {
    using enum StackLayer::Kind;
    const Wad* own = file ? file->wad() : nullptr;
    const bool isGame = own && own->isGame();
    std::vector<StackLayer> layers;
    const auto add = [&](const std::string& path, StackLayer::Kind kind) {
        const auto isSame = [&](const StackLayer& layer) { return sameFile(layer.path, path); };
        const bool isOwn = own && sameFile(path, file->path());
        if (!path.empty() && std::ranges::none_of(layers, isSame))
            layers.push_back({path, isOwn ? Own : kind});
    };
    if (!choice.iwad.empty())
        add(choice.iwad, Told);
    else if (isGame)
        add(file->path(), Own);
    else
        add(iwadFor(game, findIwads()).value_or(Iwad{}).path, Guessed);
    for (const std::string& path : choice.resources)
        add(path, Told);
    if (file && !isGame)
        add(modAround(startOfGuess(*file)), Guessed);
    if (own)
        add(file->path(), Own);
    return layers;
}

} // namespace

std::string archiveAround(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code missing;
    const fs::path whole = fs::absolute(path, missing).lexically_normal();
    fs::path existing = whole;
    while (existing.has_relative_path() && !fs::exists(existing, missing))
        existing = existing.parent_path();
    if ((existing == whole || !fs::is_directory(existing, missing)) && Archive::isAt(existing.string()))
        return existing.string();
    // Projects sort their maps into episodes, but no deeper.
    for (const fs::path& folder : {whole.parent_path(), whole.parent_path().parent_path()})
        if (isMapsFolder(folder) && fs::is_directory(folder, missing))
            return folder.parent_path().string();
    return {};
}

std::string modAround(const std::string& path) {
    const std::string around = archiveAround(path);
    std::error_code gone;
    return !std::filesystem::is_directory(around, gone) || holdsResources(around) ? around : "";
}

std::vector<std::string> stackPaths(const LevelFile* file, std::string_view game, const ResourceChoice& choice) {
    std::vector<std::string> paths;
    for (const StackLayer& layer : layersOf(file, game, choice))
        paths.push_back(layer.path);
    return paths;
}

Result<std::shared_ptr<const LumpStack>> lumpsFor(const LevelFile* file, std::string_view game,
                                                  const ResourceChoice& choice) {
    auto stack = std::make_shared<LumpStack>(filtersOf(game));
    // A folder joins the stack when it gets its first picture.
    if (const std::string bare = file && file->wad() ? archiveAround(startOfGuess(*file)) : "";
        !bare.empty() && modAround(bare).empty())
        stack->addStamp(0, [bare] { return holdsResources(bare) ? 1 : 0; });
    for (const auto& [path, kind] : layersOf(file, game, choice)) {
        if (kind == StackLayer::Kind::Own)
            stack->add(*file);
        else if (kind == StackLayer::Kind::Guessed)
            stack->addGuess(path);
        else if (const Result<void> added = stack->add(path); !added)
            return failure(added);
    }
    return stack;
}

Result<std::shared_ptr<const Assets>> resourcesFor(const LevelFile* file, std::string_view game,
                                                   const ResourceChoice& choice) {
    const auto stack = lumpsFor(file, game, choice);
    if (!stack)
        return failure(stack);
    auto assets = readAssets(*stack);
    if (!choice.iwad.empty() && !assets->resources())
        return badInput("{}: it has no palette; choose a game's IWAD, such as freedoom2.wad", choice.iwad);
    return assets;
}

} // namespace sw::formats
