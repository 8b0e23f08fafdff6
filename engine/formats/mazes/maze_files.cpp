#include "formats/mazes/maze_files.h"

#include "formats/assets/images.h"
#include "formats/files.h"
#include "formats/flash/pack_text.h"
#include "formats/mazes/c_arrays.h"
#include "formats/mazes/legend.h"
#include "formats/mazes/maze_picture.h"
#include "formats/mazes/table.h"
#include "formats/mazes/text_grids.h"
#include "formats/mazes/tiled/tiled_map.h"
#include "formats/mazes/tiled/tiled_writer.h"
#include "formats/text/layout.h"

#include <filesystem>

namespace sw::formats {
namespace {

constexpr auto kSourceEndings = std::to_array<std::string_view>({".c", ".h", ".cc", ".cpp", ".hpp", ".ino", ".inc"});
constexpr auto kGridEndings = std::to_array<std::string_view>({".lay", ".txt", ".csv", ".tsv"});
/// Enough to see how a text starts.
constexpr std::size_t kBytesSniffed = 4096;

enum class MazeSyntax { None, Picture, Tmx, Tmj, Source, Grid };

char firstLetterOf(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? '\0' : text[first];
}

MazeSyntax syntaxOf(const std::string& path, ByteView bytes) {
    if (isPng(bytes))
        return MazeSyntax::Picture;
    const std::string ending = endingOf(path);
    const std::string start = decodeText(bytes.substr(0, kBytesSniffed));
    const char first = firstLetterOf(start);
    if (ending == ".level" && first == '{')
        return MazeSyntax::None;
    if (std::ranges::count(kSourceEndings, ending) > 0)
        return MazeSyntax::Source;
    if (ending == ".tmx" || (first == '<' && start.find("<map ") != std::string::npos))
        return MazeSyntax::Tmx;
    if (first == '{' && (ending == ".tmj" || bytes.find("\"tilewidth\"") != ByteView::npos))
        return MazeSyntax::Tmj;
    const bool isGrid = first == '%' || std::ranges::count(kGridEndings, ending) > 0;
    const bool hasLists = start.find_first_of("{[") != std::string::npos && start.find(',') != std::string::npos;
    if (first == '{' && start.find("\":") != std::string::npos)
        return MazeSyntax::None;
    if (hasLists && (ending == ".txt" || (ending == ".json" && first == '[')))
        return MazeSyntax::Source;
    return isGrid && first != '{' && first != ':' && first != '\0' ? MazeSyntax::Grid : MazeSyntax::None;
}

} // namespace

bool isMazeFile(const std::string& path, ByteView bytes) {
    return syntaxOf(path, bytes) != MazeSyntax::None;
}

Result<std::vector<SymbolGrid>> readMazeFile(const std::string& path, ByteView bytes) {
    const MazeSyntax syntax = syntaxOf(path, bytes);
    if (const std::size_t limit = syntax == MazeSyntax::Source ? kMaxSourceSize : kMaxMazeFileSize;
        bytes.size() > limit)
        return badInput("the file is larger than the limit of {} MiB for a maze in this format", limit / kMebibyte);
    const auto alone = [](SymbolGrid&& grid) { return std::vector{std::move(grid)}; };
    if (syntax == MazeSyntax::Picture)
        return parseMazePicture(bytes).map(alone);
    const std::string text = decodeText(bytes);
    if (syntax == MazeSyntax::Grid)
        return parseTextGrid(text).map(alone);
    if (syntax == MazeSyntax::Source)
        return isPackFile(bytes) ? badInput("a flash pack is read from its .bin or .hex, not from a C array")
                                 : parseCArrays(text);
    return (syntax == MazeSyntax::Tmx ? parseTmx(text) : parseTmj(text))
        .and_then([&](TiledMap&& map) { return gridOfTiledMap(std::move(map), path); })
        .map(alone);
}

Bytes encodeMaze(const OutputLevel& level, OutputFormat format, Warnings& warnings) {
    switch (format) {
    case OutputFormat::Tmx: return tmxText(level.level);
    case OutputFormat::Tmj: return tmjText(level.level);
    case OutputFormat::Picture: return mazePicture(level.level, level.cellPixels);
    default: break;
    }
    if (!level.level.name.empty())
        warnings.push_back(fmt::format("the format holds no name, so \"{}\" is left out", level.level.name));
    const Maze& maze = *level.level.maze();
    return format == OutputFormat::Table ? tableText(maze, warnings) : layoutText(maze, warnings);
}

Result<void> supplyTileset(const std::string& path) {
    const std::filesystem::path picture = std::filesystem::path(path).replace_filename(kTilesetPictureName);
    std::error_code missing;
    return std::filesystem::exists(picture, missing) ? Result<void>() : writeFile(picture.string(), tilesetPicture());
}

std::string lostFromMazeFile(const std::string& path, OutputFormat format) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(path, missing) || std::filesystem::is_empty(path, missing))
        return {};
    const Bytes bytes = readFile(path, kMaxMazeFileSize).value_or("");
    const Result<Level> level = isMazeFile(path, bytes)
                                    ? readMazeFile(path, bytes).and_then([](const std::vector<SymbolGrid>& grids) {
                                          return mazeOfGrid(grids.front(), {});
                                      })
                                    : badInput("no maze");
    // A layout has room for nothing but its characters.
    if (format == OutputFormat::Layout)
        return level ? "" : "characters or text that no export has put there";
    Warnings unread;
    const int cellPixels = isPng(bytes) ? std::max(cellPixelsOf(bytes), 1) : 1;
    if (level && encodeMaze({.level = *level, .cellPixels = cellPixels}, format, unread) == bytes)
        return {};
    if (format == OutputFormat::Picture)
        return "a picture that another program has made or changed";
    return format == OutputFormat::Table ? "a table that another program has made or changed"
                                         : "a map that another program has made or changed";
}

} // namespace sw::formats
