#include "formats/archive/archived_maps.h"

#include "formats/archive/archive.h"
#include "formats/assets/namespaces.h"
#include "formats/assets/resource_stack.h"
#include "formats/files.h"
#include "formats/wad/wad_file.h"
#include "level/letters.h"

#include <filesystem>
#include <set>

namespace sw::formats {
namespace {

/// In the order in which they are listed. Ports let the maps of a WAD in the root override those of `maps`.
enum class WadPlace { Maps, BelowMaps, Root };

struct MapWad {
    ArchivedFile file;
    WadPlace place = WadPlace::Maps;
};

std::vector<MapWad> mapWadsOf(const Archive& archive) {
    const std::string root = commonRootOf(archive);
    std::vector<MapWad> wads;
    for (const ArchivedFile& file : archive.files()) {
        if (isLitter(file.path) || endingOf(file.path) != ".wad")
            continue;
        const std::string path = toLower(file.path.substr(root.size()));
        // Of two entries of one name in a zip, only the last can be reached.
        if (!archive.isFolder() && archive.find(file.path)->index != file.index)
            continue;
        const auto depth = std::ranges::count(path, '/');
        if (depth == 0)
            wads.push_back({file, WadPlace::Root});
        else if (path.starts_with("maps/"))
            wads.push_back({file, depth == 1 ? WadPlace::Maps : WadPlace::BelowMaps});
        else if (path.starts_with("levels/")) // The sources that DeuTex builds a WAD from. Their markers name them.
            wads.push_back({file, WadPlace::BelowMaps});
    }
    std::ranges::stable_sort(wads, {}, &MapWad::place);
    return wads;
}

/// A mod's WADs of textures may be large. In a folder, their directories can be read alone.
bool isKnownToHaveNoMap(const Archive& archive, const MapWad& wad) {
    if (!archive.isFolder() || wad.place != WadPlace::Root)
        return false;
    const auto file = WadFile::open(archive.placeOf(wad.file));
    return file && (*file)->directory().maps().empty();
}

Result<LevelFile> readMapWad(const Archive& archive, const MapWad& wad) {
    const std::string path = archive.placeOf(wad.file);
    // The folder that was opened may be a mod's `maps` itself.
    const bool inMaps = wad.place == WadPlace::Root && archive.isFolder() && isInMapsFolder(path);
    return archive.read(wad.file).and_then([&](Bytes&& bytes) {
        return LevelFile::parseWad(path, std::move(bytes), inMaps ? modAround(path) : archive.path());
    });
}

void listMapsOf(const Result<LevelFile>& read, const MapWad& wad, ArchivedMaps& maps) {
    if (read && (!read->levels().empty() || wad.place == WadPlace::Root)) {
        for (std::size_t index = 0; index < read->levels().size(); ++index) {
            maps.levels.emplace_back(read->levels()[index]).file = wad.file.path;
            maps.sources.emplace_back(MapSource{*read, index});
        }
        return;
    }
    maps.levels.push_back({.name = wad.place == WadPlace::Maps ? toUpper(stemOf(wad.file.path)) : wad.file.path,
                           .unsupported = read ? read->path() + ": this WAD holds no map" : read.error().message,
                           .file = wad.file.path});
    maps.sources.emplace_back();
}

/// A map whose name leads to another goes by its file, so that each can be told from the rest and asked for.
void nameShadowedMaps(ArchivedMaps& maps, const std::set<std::string>& belowMaps) {
    std::set<std::string> taken;
    for (const bool below : {false, true})
        for (std::size_t index = maps.levels.size(); index-- > 0;) {
            LevelSummary& level = maps.levels[index];
            const std::optional<MapSource>& source = maps.sources[index];
            if (source && belowMaps.contains(level.file) == below && !taken.insert(level.name).second)
                level.name = source->file.levels().size() == 1 ? level.file : level.file + '/' + level.name;
        }
}

} // namespace

Result<ArchivedMaps> readArchivedMaps(const std::string& path) {
    return Archive::open(path, {"maps", "levels"}).and_then([](const auto& archive) {
        return readArchivedMaps(*archive);
    });
}

Result<ArchivedMaps> readArchivedMaps(const Archive& archive) {
    std::vector<MapWad> wads = mapWadsOf(archive);
    std::erase_if(wads, [&](const MapWad& wad) { return isKnownToHaveNoMap(archive, wad); });
    std::uint64_t size = 0;
    for (const MapWad& wad : wads)
        size += wad.file.size;
    if (size > kMaxFileSize)
        return badInput("{}: its WADs come to {} MiB, and the limit is {} MiB; open one of them", archive.path(),
                        size / kMebibyte, kMaxFileSize / kMebibyte);
    ArchivedMaps maps{.problems = archive.problems()};
    std::set<std::string> belowMaps;
    for (const MapWad& wad : wads) {
        listMapsOf(readMapWad(archive, wad), wad, maps);
        if (wad.place == WadPlace::BelowMaps)
            belowMaps.insert(wad.file.path);
    }
    if (maps.levels.empty())
        return badInput("{}: this {} holds no map: there is none in a WAD in its root or in its maps folder{}",
                        archive.path(), archive.isFolder() ? "folder" : "archive",
                        maps.problems.empty() ? "" : "; " + maps.problems.front());
    if (std::ranges::none_of(maps.sources, &std::optional<MapSource>::has_value))
        return badInput("{}", maps.levels.front().unsupported);
    nameShadowedMaps(maps, belowMaps);
    return maps;
}

bool isInMapsFolder(const std::string& path) {
    std::error_code unknown;
    return toLower(std::filesystem::absolute(path, unknown).lexically_normal().parent_path().filename().string()) ==
           "maps";
}

Result<std::string> pathForMap(const std::string& mod, const std::string& name) {
    return Archive::open(mod, {"maps"}).map([&](const std::shared_ptr<const Archive>& archive) {
        const std::string usual = commonRootOf(*archive) + "maps/" + toLower(name) + ".wad";
        if (const std::optional<ArchivedFile> there = archive->find(usual))
            return archive->placeOf(*there);
        const std::vector<MapWad> wads = mapWadsOf(*archive);
        if (wads.empty() || wads.front().place != WadPlace::Maps)
            return archive->placeOf({usual});
        std::filesystem::path model = archive->placeOf(wads.front().file);
        const bool small = model.stem() == toLower(model.stem().string());
        return model.replace_filename((small ? toLower(name) : name) + model.extension().string()).string();
    });
}

} // namespace sw::formats
