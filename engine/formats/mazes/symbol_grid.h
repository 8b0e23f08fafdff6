// A maze as another program stores it: a grid of characters, values, tiles or colours, whose meanings may be unknown.
#pragma once

#include "formats/text/maze_settings.h"
#include "formats/warnings.h"

#include <map>
#include <optional>

namespace sw::formats {

enum class SymbolKind { Character, Value, Tile, Colour };

/// A part of a picture's file.
struct TilePicture {
    std::string path; ///< Empty if there is none.
    int left = 0;
    int top = 0;
    int width = 0; ///< 0 for the whole picture.
    int height = 0;
};

struct Symbol {
    std::string name; ///< As `--cell` takes it: "@", "space", "17", "#3b5bff".
    std::size_t count = 0;
    CellPos first;        ///< Where it first stands.
    std::size_t line = 0; ///< Of that place, in a text.

    std::optional<Cell> plain; ///< What it means by the format's own conventions.
    int startNumber = 0;       ///< Of a digit that numbers a start.
    std::string note;          ///< Why `plain` is what it is, where other files have it otherwise.
    std::string label;         ///< What its tileset calls a tile.
    TilePicture picture;
};

using SymbolId = std::uint16_t;

struct SymbolGrid {
    /// Where a layer has nothing.
    static constexpr SymbolId kNothing = 0xFFFF;
    static constexpr std::size_t kMaxSymbols = 1024;

    /// Counts one more of the symbol of that name. Refuses one symbol too many.
    Result<SymbolId> count(const std::string& symbolName, CellPos place, std::size_t line = 0);
    /// Null if there is none.
    Symbol* find(std::string_view symbolName);
    const Symbol* find(std::string_view symbolName) const;
    SymbolId at(const std::vector<SymbolId>& layer, CellPos place) const {
        return layer[static_cast<std::size_t>(place.row) * width + place.column];
    }
    /// Whether more than half of the outermost cells hold it, in any one layer.
    bool makesBorder(const Symbol& symbol) const;

    SymbolKind kind = SymbolKind::Character;
    std::string name; ///< Of an array in a source file.
    int width = 0;    ///< At most the largest maze's.
    int height = 0;
    std::vector<Symbol> symbols;
    /// The lowest first, each with its rows one after another.
    std::vector<std::vector<SymbolId>> layers;
    std::optional<MazeSettings> settings;
    /// For a file without settings. The maze has a ghost for each that it draws.
    MazeRules usualRules = MazeRules::fullArcade();
    Warnings notes; ///< What the file holds besides, and the maze will not.
    std::map<std::string, SymbolId, std::less<>> idsByName;
};

struct SymbolRow {
    std::vector<std::string> names;
    std::size_t line = 0;
};

/// Of one layer. Refuses rows of different lengths, and names the one that differs from most.
Result<SymbolGrid> gridOfRows(SymbolKind kind, std::span<const SymbolRow> rows);

/// Refuses a size of nothing, or past that of the largest maze.
Result<void> checkGridSize(std::int64_t width, std::int64_t height);

/// One name for each character of UTF-8 text.
std::vector<std::string> characterNames(std::string_view text);
/// One name for all spellings of a number: "1" for "1.0", "01" and "0x1". A word stays as it is.
std::string valueName(std::string_view text);

inline constexpr std::string_view kSpaceName = "space";
/// A field of a table with nothing in it.
inline constexpr std::string_view kBlankName = "blank";

} // namespace sw::formats
