// Opens any file that holds levels, by its content: a `.level`, a `.lay`, a WAD, a flash pack or a dump
// of the board's flash.
#pragma once

#include "formats/bytes.h"
#include "level/assets.h"
#include "level/error.h"
#include "level/level.h"

#include <memory>

namespace sw::pack {
class Pack;
}

namespace sw::formats {

class Wad;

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
};

/// A file's content as it was when opened. Cheap to copy, and safe to read from any thread. Every error names the
/// file.
class LevelFile {
public:
    /// A `.lay` counts as a `Level`: one level, without a name. All that comes from or goes to the board is a `Pack`.
    enum class Format { Level, Wad, Pack };

    static Result<LevelFile> open(const std::string& path);
    /// Of bytes that are not in a file. `name` stands for its path.
    static Result<LevelFile> parse(const std::string& name, Bytes bytes);

    const std::string& path() const;
    Format format() const;
    /// Never empty.
    const std::vector<LevelSummary>& levels() const;
    /// The index of a level, by its name in any letter case. Of two maps of one name, Doom takes the last.
    Result<std::size_t> find(std::string_view name) const;
    Result<Level> load(std::size_t index) const;
    /// The resources of this file alone, read on each call. Never null.
    std::shared_ptr<const Assets> assets() const;

    /// Null in a file of another format.
    const Wad* wad() const;
    const pack::Pack* pack() const;
    /// Whether a level is the one of that index in `pack`. The mazes that were edited on the board follow those.
    bool inPack(std::size_t index) const;

private:
    struct Data;
    explicit LevelFile(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

} // namespace sw::formats
