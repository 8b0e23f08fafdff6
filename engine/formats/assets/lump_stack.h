// The lumps of an ordered stack of WADs, zips and folders, named and sorted into namespaces as ports do it.
#pragma once

#include "formats/archive/archive.h"

#include <functional>
#include <map>
#include <mutex>
#include <unordered_map>

namespace sw::formats {

class LevelFile;
class Wad;

/// From the markers around a WAD's lump, or from the first folder in a file's path. Only that path finds a `Hidden`
/// one.
enum class Namespace : std::uint8_t { Global, Flats, Sprites, Patches, Textures, Hires, Graphics, ColourMaps, Hidden };

struct StackLump {
    DoomName name{}; ///< Normalised. Of a file, the first eight characters of its name without the last ending.
    Namespace space = Namespace::Global;
    std::size_t source = 0; ///< Among `LumpStack::sources`.
    std::string path;       ///< From the root of a zip or folder, in its own letter case. Empty in a WAD.
    std::uint64_t size = 0;
    std::uint64_t position = 0; ///< In its source, which alone knows what that means.
};

/// A WAD in the root of a zip or folder is a source of its own, after that one.
struct LumpSource {
    std::string path;
    bool isGame = false;                    ///< An IWAD.
    std::shared_ptr<const Archive> archive; ///< Null for a WAD.
    std::string root;                       ///< The folder of a zip that holds all of it, with its "/". Mostly empty.
    std::function<Result<Bytes>(const StackLump&, std::size_t maxSize)> read;
};

/// Whether its name ends in .deh or .bex. Ports take such a file after -deh, not after -file.
bool isDehackedFile(const std::string& path);

/// Later lumps override earlier ones. Adding only lists them, without the maps. Once it is filled, any thread may use
/// it, and files that change on disk give errors at worst.
class LumpStack {
public:
    /// Of the WADs in the roots of its zips and folders.
    static constexpr std::size_t kMaxInnerWads = 250;

    /// What is in an archive's folder "filter/NAME" counts as if it were in the root, for each of these names.
    explicit LumpStack(std::vector<std::string> filters = {}) : filters_(std::move(filters)) {}

    /// A WAD, a zip, a folder or a DEHACKED patch. After a failure the stack is as it was. Of the WADs in a folder's
    /// root, games and those with maps are left out: they are other mods, or old builds of this one.
    Result<void> add(const std::string& path);
    /// The same for one that nobody asked for, so that a failure is only a problem.
    void addGuess(const std::string& path);
    /// A WAD that is open for its maps, as it was read.
    void add(const LevelFile& file);
    /// A WAD or a zip that is not in a file. `name` stands for its path.
    Result<void> add(const std::string& name, Bytes bytes);

    /// What was added, in order.
    const std::vector<std::string>& paths() const { return paths_; }
    std::span<const LumpSource> sources() const { return sources_; }
    /// Source after source.
    std::span<const StackLump> lumps() const { return lumps_; }

    /// Those of a name, in any letter case, from the first to the one that overrides the others. "DECORATE" finds
    /// decorate.txt too. Only eight characters of the name count.
    std::vector<const StackLump*> all(std::string_view name, Namespace space = Namespace::Global) const;
    /// Null if there is none.
    const StackLump* last(std::string_view name, Namespace space = Namespace::Global) const;
    /// The last file with this full path, in any letter case, or null.
    const StackLump* atPath(std::string_view path) const;
    /// As an include names it: by its full path, or else by the name of a global lump. Null if there is none.
    const StackLump* find(std::string_view pathOrName) const;

    /// An error starts with the lump's place.
    Result<Bytes> read(const StackLump& lump, std::size_t maxSize = kMaxArchivedFileSize) const;
    /// For messages: "mod.pk3/actors/imp.txt" or "mod.wad: DECORATE".
    std::string placeOf(const StackLump& lump) const;

    /// Messages about what is left out.
    const std::vector<std::string>& problems() const { return problems_; }

    /// Of the files as they were listed. A WAD that is open for its maps does not count.
    std::uint64_t stamp() const { return stamp_; }
    /// The same as they are now. It lists the folders again, so it is work for a worker.
    std::uint64_t stampNow() const;
    /// Adds something to the stamp: its value when it was looked at, and how to look again.
    void addStamp(std::uint64_t then, std::function<std::uint64_t()> now);

private:
    void addArchive(const std::shared_ptr<const Archive>& archive);
    Result<void> addWadFile(const std::string& path, bool inFolder);
    Result<void> addPatchFile(const std::string& path);
    Result<void> addWadBytes(const std::string& name, Bytes bytes);
    void addWad(const Wad& wad, LumpSource source);
    void addInnerWads(const Archive& archive, std::span<const ArchivedFile> wads);
    void addFiles(const Archive& archive, const std::string& filter, std::vector<ArchivedFile>& wads);
    void addLump(StackLump lump);

    std::vector<std::string> filters_;
    std::vector<std::string> paths_;
    std::vector<LumpSource> sources_;
    std::vector<StackLump> lumps_;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> byName_;
    std::vector<std::string> problems_;
    std::vector<std::function<std::uint64_t()>> stampers_;
    std::uint64_t stamp_ = 0;
    std::size_t innerWads_ = 0;
    std::uint64_t unpackedWads_ = 0; ///< Bytes.
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::optional<StackLump>> byPath_; ///< Those asked for so far, in small letters.
};

} // namespace sw::formats
