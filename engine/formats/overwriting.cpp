#include "formats/overwriting.h"

#include "formats/archive/archive.h"
#include "formats/assets/lump_stack.h"
#include "formats/build_stamp.h"
#include "formats/files.h"
#include "formats/flash/pack_text.h"
#include "formats/mazes/maze_files.h"
#include "formats/plain/plain_header.h"
#include "formats/wad/own_pictures.h"
#include "formats/wad/wad_file.h"
#include "formats/wad/wad_writer.h"

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <set>

namespace sw::formats {
namespace {

constexpr std::size_t kMapsNamed = 3;
constexpr const char* kLostResources = "resources that the levels use";

/// A WAD of one map is replaced as any other file of one level is.
std::string lostMaps(const Wad& old, const std::vector<std::string>& coming) {
    std::multiset<std::string> unmatched(coming.begin(), coming.end());
    std::vector<std::string> lost;
    for (const WadMap& map : old.maps())
        if (!unmatched.extract(map.name))
            lost.push_back(map.name);
    if (old.maps().size() < 2 || lost.empty())
        return {};
    return fmt::format("{} maps, among them {}{}", old.maps().size(),
                       fmt::join(std::span(lost).first(std::min(lost.size(), kMapsNamed)), ", "),
                       lost.size() > kMapsNamed ? " and more" : "");
}

/// `lostLumps` is asked only if the old WAD has lumps beside its maps, and leaves those that would be lost.
std::string lostFromWad(const std::string& path, const std::vector<std::string>& maps,
                        const std::function<void(std::vector<Lump>&)>& lostLumps) {
    if (!isExistingWad(path))
        return {};
    const Result<Bytes> bytes = readFile(path);
    if (bytes && !Wad::hasSignature(*bytes))
        return {};
    const Result<Wad> wad = bytes ? Wad::parse(*bytes) : failure(bytes);
    if (!wad)
        return "data that cannot be read";
    std::vector<Lump> lost = wad->lumpsBesideMaps();
    if (!lost.empty())
        lostLumps(lost);
    if (lost.empty())
        return lostMaps(*wad, maps);
    return lost.size() == 1
               ? fmt::format("a lump that belongs to no map ({})", printable(lost[0].name))
               : fmt::format("{} lumps that belong to no map ({}, ...)", lost.size(), printable(lost[0].name));
}

/// Whether the levels take pictures from that file, other than as the WAD that they are in.
bool isResourceOf(std::span<const OutputLevel> levels, const std::string& path) {
    return std::ranges::any_of(levels, [&](const OutputLevel& level) {
        const LumpStack* stack = level.assets ? level.assets->lumps() : nullptr;
        if (!stack || (level.source && sameFile(level.source->file.path(), path)))
            return false;
        return std::ranges::any_of(stack->sources(),
                                   [&](const LumpSource& source) { return sameFile(source.path, path); });
    });
}

/// A pack can be made again, but a maze that was edited on the board may be nowhere else than in a dump.
std::string lostFromDump(const std::string& path) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(path, missing))
        return {};
    const Result<LevelFile> file = LevelFile::open(path);
    for (std::size_t index = 0; file && file->format() == LevelFile::Format::Pack && index < file->levels().size();
         ++index)
        if (!file->inPack(index) && file->levels()[index].maze)
            return "mazes that were edited on the board";
    return {};
}

std::string lostFromHeader(const std::string& path) {
    std::error_code missing;
    const Bytes bytes = std::filesystem::is_regular_file(path, missing) ? readFile(path).value_or("") : "";
    return bytes.empty() || isPackFile(bytes) || isPlainHeader(bytes) ? "" : "source code that no export has put there";
}

} // namespace

std::string lostByWriting(std::span<const OutputLevel> levels, const std::string& path) {
    if (const Result<OutputFormat> format = outputFormatOf(path); format && isForMazes(*format))
        return lostFromMazeFile(path, *format);
    if (endingOf(path) == ".h")
        return lostFromHeader(path);
    if (endingOf(path) == ".bin" || endingOf(path) == ".hex")
        return lostFromDump(path);
    if (isResourceOf(levels, path))
        return kLostResources;
    if (endingOf(path) == ".pk3")
        return lostByBuilding(path);
    Warnings unread;
    return lostFromWad(path, markerNames(levels, unread),
                       [&](std::vector<Lump>& lumps) { erasePicturesOf(levels, lumps); });
}

std::string lostByBuilding(const std::string& path) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(path, missing) || std::filesystem::is_empty(path, missing))
        return {};
    const Bytes bytes = readFile(path).value_or("");
    if (isUntouchedBuild(bytes))
        return {};
    if (hasBuildStamp(path))
        return "changes that were made since it was built";
    if (isPackFile(bytes) || (endingOf(path) == ".hex" && LevelFile::parse(path, bytes)))
        return lostFromDump(path);
    return "data that no build has put there";
}

std::string lostByWriting(const Wad& whole, const std::string& path, std::span<const OutputLevel> needingPictures) {
    if (isResourceOf(needingPictures, path))
        return kLostResources;
    std::vector<std::string> maps;
    for (const WadMap& map : whole.maps())
        maps.push_back(map.name);
    return lostFromWad(path, maps, [&](std::vector<Lump>& lumps) {
        std::set<std::pair<DoomName, ByteView>> kept;
        for (const Lump& lump : whole.lumps())
            kept.emplace(lump.name, lump.data);
        std::erase_if(lumps, [&](const Lump& lump) { return kept.contains({lump.name, lump.data}); });
        erasePicturesOf(needingPictures, lumps);
    });
}

std::string lostByCopying(const std::string& archive, const std::string& path) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(path, missing) || std::filesystem::is_empty(path, missing) ||
        sameFile(archive, path))
        return {};
    const auto old = Archive::open(path);
    const auto coming = Archive::open(archive);
    if (!old || !coming)
        return "data that cannot be read";
    for (const ArchivedFile& file : (*old)->files()) {
        const std::optional<ArchivedFile> same = (*coming)->find(file.path);
        const auto differs = [&] {
            return (*old)->read(file).value_or("old") != (*coming)->read(*same).value_or("coming");
        };
        if (!same || (endingOf(file.path) != ".wad" && differs()))
            return fmt::format("files that {} does not (among them {})", archive, file.path);
    }
    return {};
}

bool holdsGame(const std::string& path) {
    if (!isExistingWad(path))
        return false;
    const Result<ResourceFile> file = ResourceFile::open(path);
    return file && file->wad->isGame();
}

} // namespace sw::formats
