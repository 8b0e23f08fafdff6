#include "formats/assets/mod_files.h"

#include "formats/assets/lump_stack.h"
#include "formats/assets/namespaces.h"
#include "formats/files.h"
#include "formats/flash/pack_text.h"
#include "formats/wad/texture_tables.h"
#include "formats/wad/wad_file.h"
#include "level/letters.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace sw::formats {
namespace {

/// Ports read every lump of these names, and not only the last.
constexpr auto kCumulativeLumps = std::to_array<std::string_view>(
    {"ANIMDEFS", "CVARINFO", "DECALDEF", "DECORATE", "DEHACKED", "FONTDEFS", "GLDEFS",  "KEYCONF",
     "LANGUAGE", "LOADACS",  "LOCKDEFS", "MAPINFO",  "MENUDEF",  "MODELDEF", "SNDINFO", "SNDSEQ",
     "TERRAIN",  "TEXTURES", "TRNSLATE", "UMAPINFO", "VOXELDEF", "ZMAPINFO", "ZSCRIPT"});
/// A WAD that the stack reads is a source of its own, and ports read no archive in another.
constexpr auto kUnreadEndings = std::to_array<std::string_view>(
    {".swproject", ".level", ".lay", ".wad", ".pk3", ".pk7", ".zip", ".lock", ".dbs", ".hex"});

bool isCumulative(const DoomName& name) {
    return std::ranges::count(kCumulativeLumps, toString(name)) > 0;
}

/// A flash pack, as a build leaves one.
bool isBuiltPack(const std::string& path, ByteView bytes) {
    return (endingOf(path) == ".bin" || endingOf(path) == ".h") && isPackFile(bytes);
}

/// A DEHACKED patch becomes a WAD of that one lump.
Result<Bytes> readAsWad(const std::string& path) {
    Result<Bytes> bytes = readFile(path);
    return bytes && isDehackedFile(path) ? encodeWad(std::array{Lump{doomName("DEHACKED"), *bytes}}) : bytes;
}

struct StackSource {
    const LumpStack* stack = nullptr;
    std::size_t index = 0;

    const LumpSource* operator->() const { return &stack->sources()[index]; }
};

/// Each once, from the bottom.
std::vector<StackSource> sourcesOf(std::span<const OutputLevel> levels) {
    std::vector<StackSource> sources;
    std::set<std::string> seen;
    std::set<std::string> withMaps;
    for (const OutputLevel& output : levels) {
        const LumpStack* stack = output.assets ? output.assets->lumps() : nullptr;
        for (std::size_t index = 0; stack && index < stack->sources().size(); ++index)
            if (!stack->sources()[index].isGame && seen.insert(stack->sources()[index].path).second)
                sources.push_back({stack, index});
        if (output.source)
            withMaps.insert(output.source->file.path());
    }
    std::ranges::stable_partition(sources, [&](const StackSource& one) { return !withMaps.contains(one->path); });
    return sources;
}

/// Takes the sources from the top down, so that what is overridden is never read.
class ModGatherer {
public:
    ModGatherer(std::span<const StackSource> sources, const ModFilter& filter, Warnings& warnings)
        : filter_(filter), warnings_(warnings) {
        for (const StackSource& source : sources)
            elsewhere_.insert(canonicalOf(source->path));
        for (const std::string& path : filter.levelFiles)
            elsewhere_.insert(canonicalOf(path));
    }

    /// Ports read the WADs in the root after all other files, and in the order of their names.
    Result<void> addWad(const StackSource& source, std::size_t place) {
        const auto fromStack = [&](const StackLump& lump) { return lump.source == source.index; };
        if (std::ranges::none_of(source.stack->lumps(), fromStack))
            return {};
        const Result<Bytes> bytes = readAsWad(source->path);
        const Result<Wad> whole = bytes ? parseWad(source->path, *bytes) : failure(bytes);
        if (!whole)
            return failure(whole);
        std::set<std::pair<const char*, DoomName>> dropped;
        for (const StackLump& lump : namedLumpsOf(*whole))
            if (isOverridden(lump) || isReplacedUmapinfo(lump))
                dropped.emplace(bytes->data() + lump.position, lump.name);
        std::vector<Lump> lumps = whole->lumpsBesideMaps();
        std::erase_if(lumps,
                      [&](const Lump& lump) { return dropped.contains({lump.data.data(), normalised(lump.name)}); });
        if (lumps.empty())
            return {};
        return encodeWad(lumps).and_then(
            [&](Bytes&& wad) { return add(fmt::format("{:03}-{}.wad", place, stemOf(source->path)), std::move(wad)); });
    }

    Result<void> addArchive(const StackSource& source, std::size_t place, const std::stop_token& stop) {
        const auto archive = source->archive->isFolder() ? Archive::open(source->path) : source->archive;
        if (!archive)
            return failure(archive);
        const std::string folder = canonicalOf(source->path);
        std::map<std::pair<Namespace, DoomName>, std::string> names;
        for (const ArchivedFile& file : (*archive)->files()) {
            if (stop.stop_requested())
                return refused("writing was cancelled");
            if (isLitter(file.path) || isElsewhere(folder, file.path))
                continue;
            const StackLump lump = namedLumpOf(file, std::string_view(file.path).substr(source->root.size()));
            const std::string name = nameFor(lump, place);
            if (name.empty())
                continue;
            Result<Bytes> bytes = (*archive)->read(file);
            if (!bytes)
                return failure(bytes);
            if (isBuiltPack(name, *bytes))
                continue;
            if (const Result<void> added = add(name, std::move(*bytes)); !added)
                return added;
            if (lump.space != Namespace::Hidden)
                names[{lump.space, lump.name}] = toLower(name);
        }
        names_.merge(names);
        return {};
    }

    std::vector<ModFile> finish() {
        std::vector<ModFile> all;
        all.reserve(files_.size());
        for (auto& [key, file] : files_)
            all.push_back(std::move(file));
        return all;
    }

private:
    static std::string canonicalOf(const std::string& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(path, ignored).string();
    }

    /// Whether it is a level's file, or is in a folder that is a resource of its own.
    bool isElsewhere(const std::string& folder, const std::string& path) const {
        for (std::size_t end = path.size(); end != std::string::npos && end > 0; end = path.rfind('/', end - 1))
            if (elsewhere_.contains(folder + '/' + path.substr(0, end)))
                return true;
        return false;
    }

    /// Of a WAD's lump, by a file of a later folder or zip.
    bool isOverridden(const StackLump& lump) const {
        if (lump.space != Namespace::Global)
            return names_.contains({lump.space, lump.name});
        const bool isTable =
            std::ranges::count(kTextureTables, toString(lump.name)) > 0 || lump.name == doomName("PNAMES");
        return !isTable && !isCumulative(lump.name) &&
               std::ranges::any_of(std::array{Namespace::Global, Namespace::Patches, Namespace::Graphics},
                                   [&](Namespace space) { return names_.contains({space, lump.name}); });
    }

    bool isReplacedUmapinfo(const StackLump& lump) const {
        return !filter_.keepsUmapinfo && lump.space == Namespace::Global && lump.name == doomName("UMAPINFO");
    }

    /// Empty for a file that stays out.
    std::string nameFor(const StackLump& lump, std::size_t place) {
        const std::string key = toLower(lump.path);
        const std::string ending = endingOf(key);
        // ZDoom shows this map behind its menu, so it is no level of a campaign.
        if (key != "maps/titlemap.wad" && (key.starts_with("maps/") || std::ranges::count(kUnreadEndings, ending) > 0))
            return {};
        if (ending.starts_with(".bak") || ending.starts_with(".backup") || isReplacedUmapinfo(lump))
            return {};
        const auto later = names_.find({lump.space, lump.name});
        if (lump.space == Namespace::Global && isCumulative(lump.name)) {
            // Digits come before any ending, so it is read first.
            const bool moves = later != names_.end() && (files_.contains(key) || later->second < key);
            return moves ? fmt::format("{}.{:03}{}", stemOf(lump.path), place, ending.empty() ? "" : ending.substr(1))
                         : lump.path;
        }
        if (later != names_.end() && lump.name == doomName("TEXTURE1"))
            warnings_.emplace_back("two folders or PK3s have a TEXTURE1, and a PK3 holds only the later one");
        // Within one archive, the last path of a name wins.
        const bool wouldOverride = later != names_.end() && later->second < key && stemOf(later->second) == stemOf(key);
        return wouldOverride || files_.contains(key) ? "" : lump.path;
    }

    Result<void> add(const std::string& name, Bytes data) {
        size_ += data.size();
        if (size_ > kMaxFileSize)
            return refused("the resources take more than the limit of {} MiB", kMaxFileSize / kMebibyte);
        files_[toLower(name)] = {name, std::move(data)};
        return {};
    }

    const ModFilter& filter_;
    Warnings& warnings_;
    std::set<std::string> elsewhere_;
    std::map<std::string, ModFile> files_;                        ///< By their names in small letters.
    std::map<std::pair<Namespace, DoomName>, std::string> names_; ///< The files' lumps, each with its key.
    std::size_t size_ = 0;
};

} // namespace

Result<std::vector<ModFile>> modFilesOf(std::span<const OutputLevel> levels, const ModFilter& filter,
                                        Warnings& warnings, const std::stop_token& stop) {
    const std::vector<StackSource> sources = sourcesOf(levels);
    ModGatherer gatherer(sources, filter, warnings);
    for (std::size_t place = sources.size(); place > 0; --place) {
        const StackSource& source = sources[place - 1];
        const Result<void> added =
            source->archive ? gatherer.addArchive(source, place, stop) : gatherer.addWad(source, place);
        if (!added)
            return failure(added);
    }
    return gatherer.finish();
}

} // namespace sw::formats
