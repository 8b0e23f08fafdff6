// Opens any file that holds levels, by its content: a `.level`, a maze in another program's format, a WAD, a PK3 or a
// folder, a flash pack or a dump of the board's flash.
#pragma once

#include "formats/bytes.h"
#include "level/assets.h"
#include "level/error.h"
#include "level/level.h"

#include <memory>
#include <optional>
#include <span>

namespace sw::pack {
class Pack;
}

namespace sw::formats {

class Wad;
struct MapSource;
struct SymbolGrid;

/// Tells one content of a file from another.
inline std::size_t fingerprintOf(ByteView bytes) {
    return std::hash<ByteView>()(bytes);
}

/// What is known of a level without loading it.
struct LevelSummary {
    std::string name; ///< A map's name or a pack's title. Empty for a `.level` that has none.
    bool maze = false;
    std::size_t lines = 0;
    std::size_t sectors = 0;
    std::size_t things = 0;
    int width = 0; ///< Of a maze, in cells.
    int height = 0;
    std::string unsupported; ///< Why it cannot be loaded, where its kind alone rules that out.
    std::string file;        ///< In an archive, the path of its WAD from the root.
};

/// A file's content as it was when opened. Cheap to copy, and safe to read from any thread. Every error names the
/// file.
class LevelFile {
public:
    /// A maze in any other format counts as a `Level`. That is one level, but for a source file with several arrays.
    /// All that comes from or goes to the board is a `Pack`.
    /// An `Archive` is a zip or a folder, whose maps are those of the WADs in it.
    enum class Format { Level, Wad, Pack, Archive };

    /// The path may lead into a zip, as "mod.pk3/maps/map01.wad" does.
    static Result<LevelFile> open(const std::string& path);
    /// Of bytes that are not in a file. `name` stands for its path.
    static Result<LevelFile> parse(const std::string& name, Bytes bytes);
    /// For a WAD that is to take maps: it may have none, and is empty where there is no file yet. `mod` is the zip or
    /// folder that it was found in, if the path does not tell.
    static Result<LevelFile> openWad(const std::string& path, const std::string& mod = {});
    static Result<LevelFile> parseWad(const std::string& name, Bytes bytes, const std::string& mod = {});
    /// What is at its path now.
    Result<LevelFile> reopen() const;
    /// The same file, told what the symbols of its mazes mean. Each of `cells` is SYMBOL=MEANING, such as "@=wall".
    Result<LevelFile> withCells(std::span<const std::string> cells) const;

    const std::string& path() const;
    /// The zip or the mod's folder that a WAD is in, or that an archive is. Otherwise empty.
    const std::string& mod() const;
    /// Whether it is a WAD for one map in a `maps` folder, where ports go by the name of the file and not of the
    /// marker.
    bool isNamedByFile() const;
    /// What is wrong with an archive, besides the maps that cannot be loaded.
    std::span<const std::string> problems() const;
    Format format() const;
    /// Never empty, unless it was opened as a WAD that is to take maps.
    const std::vector<LevelSummary>& levels() const;
    /// The index of a level, by its name in any letter case. Of two maps of one name, Doom takes the last.
    /// Failing that, a map that is named by its file goes by its marker too, and one in an archive by its WAD's path.
    Result<std::size_t> find(std::string_view name) const;
    Result<Level> load(std::size_t index) const;
    /// A map of this WAD, with nothing guessed. The last one is kept, since saving and checking compare with it.
    Result<SectorLevel> storedMap(std::size_t index) const;
    /// The WAD that holds a level: this file, or one in this archive. Empty for a level that is in none.
    std::optional<MapSource> sourceOf(std::size_t index) const;
    /// The resources of this file alone, read on each call. Never null.
    std::shared_ptr<const Assets> assets() const;

    /// Of a `.level`, as `fingerprintOf` gives it.
    std::size_t fingerprint() const;
    /// What it was last told by `withCells`.
    const std::vector<std::string>& cells() const;

    /// Null in a file of another format.
    const SymbolGrid* grid(std::size_t index) const;
    const Wad* wad() const;
    const pack::Pack* pack() const;
    /// Whether a level is the one of that index in `pack`. The mazes that were edited on the board follow those.
    bool inPack(std::size_t index) const;

private:
    struct Data;
    explicit LevelFile(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

/// The map of a WAD that a level was read from, or last saved as.
struct MapSource {
    LevelFile file;
    std::optional<std::size_t> index; ///< Empty for a map that has been added since.
    bool keepsNodes = false;          ///< Where they still describe the level. An export builds its own.
};

} // namespace sw::formats
