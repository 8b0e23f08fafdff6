// Turns a map of Tiled into a grid of its tiles' numbers.
#include "formats/files.h"
#include "formats/mazes/conventions.h"
#include "formats/mazes/tiled/tiled_map.h"
#include "formats/text/json.h"
#include "level/cell_names.h"

#include <cmath>
#include <filesystem>

namespace sw::formats {
namespace {

/// The four highest bits flip and turn a tile.
constexpr Gid kGidBits = 0x0FFF'FFFF;
constexpr std::size_t kMaxTilesetSize = kMebibyte;

std::string besideFile(const std::string& file, const std::string& relative) {
    return relative.empty() ? "" : (std::filesystem::path(file).parent_path() / relative).string();
}

Result<TiledTileset> readTilesetFile(const std::string& path) {
    // Reading a device or a pipe that a stranger's map names might never end.
    if (std::error_code gone; !std::filesystem::is_regular_file(path, gone))
        return badInput("there is no such file");
    return readFile(path, kMaxTilesetSize).map(decodeText).and_then([](const std::string& text) {
        return text.find('<') < text.find('{') ? parseTsx(text) : parseTsj(text);
    });
}

/// Reads those that have a file of their own, and makes the paths of all pictures whole.
void loadTilesets(TiledMap& map, const std::string& path, Warnings& notes) {
    for (TiledTileset& set : map.tilesets) {
        const std::string home = set.source.empty() ? path : besideFile(path, set.source);
        Result<TiledTileset> read = set.source.empty() ? set : readTilesetFile(home);
        if (!read) {
            notes.push_back(
                fmt::format("the tileset {} cannot be read: {}", jsonString(set.source), read.error().message));
            continue;
        }
        read->first = set.first;
        set = std::move(*read);
        set.image = besideFile(home, set.image);
        for (auto& [id, tile] : set.tiles)
            tile.image = besideFile(home, tile.image);
    }
}

TilePicture pictureInSheet(const TiledTileset& set, Gid id) {
    const std::int64_t across = std::int64_t{set.tileWidth} + set.spacing;
    const std::int64_t down = std::int64_t{set.tileHeight} + set.spacing;
    const std::int64_t columns = across <= 0 ? 0 : (std::int64_t{set.imageWidth} - set.margin + set.spacing) / across;
    if (columns <= 0)
        return {};
    return {set.image, static_cast<int>(set.margin + id % columns * across),
            static_cast<int>(set.margin + id / columns * down), set.tileWidth, set.tileHeight};
}

void describeTile(Symbol& symbol, Gid gid, const TiledMap& map) {
    const TiledTileset* owner = nullptr;
    for (const TiledTileset& set : map.tilesets)
        if (set.first <= gid && (!owner || set.first > owner->first))
            owner = &set;
    if (!owner)
        return;
    const auto found = owner->tiles.find(gid - owner->first);
    const TiledTile tile = found == owner->tiles.end() ? TiledTile() : found->second;
    symbol.label = tile.type;
    symbol.plain = cellNamed(tile.type);
    symbol.picture = tile.image.empty() ? pictureInSheet(*owner, gid - owner->first) : TilePicture{tile.image};
}

void forEachTile(const TiledLayer& layer, const auto& visit) {
    for (const TiledChunk& chunk : layer.chunks)
        for (std::int64_t index = 0; index < std::ssize(chunk.tiles); ++index)
            if (const Gid gid = chunk.tiles[index] & kGidBits; gid != 0)
                visit(chunk.x + index % chunk.width, chunk.y + index / chunk.width, gid);
}

/// In tiles.
struct TiledArea {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// An infinite map is as large as its tiles reach.
TiledArea areaOfMap(const TiledMap& map) {
    if (!map.infinite)
        return {0, 0, map.width, map.height};
    std::int64_t left = INT64_MAX;
    std::int64_t top = INT64_MAX;
    std::int64_t right = INT64_MIN;
    std::int64_t bottom = INT64_MIN;
    for (const TiledLayer& layer : map.layers) {
        forEachTile(layer, [&](std::int64_t x, std::int64_t y, Gid /*gid*/) {
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x);
            bottom = std::max(bottom, y);
        });
    }
    return left > right ? TiledArea() : TiledArea{left, top, right - left + 1, bottom - top + 1};
}

class TiledGridBuilder {
public:
    TiledGridBuilder(const TiledMap& map, TiledArea area, SymbolGrid& grid) : map_(map), area_(area), grid_(grid) {}

    Result<void> add(const TiledLayer& layer) {
        grid_.layers.emplace_back(static_cast<std::size_t>(grid_.width) * grid_.height, SymbolGrid::kNothing);
        leftOut_ = 0;
        forEachTile(layer, [&](std::int64_t x, std::int64_t y, Gid gid) {
            put(static_cast<double>(x), static_cast<double>(y), std::to_string(gid), gid);
        });
        for (const TiledObject& object : layer.objects)
            put(object);
        if (leftOut_ > 0)
            grid_.notes.push_back(fmt::format("the layer {} has shapes that mark no one cell, or tiles outside the "
                                              "map, which are left out ({}x)",
                                              jsonString(layer.name), leftOut_));
        if (layer.offset)
            grid_.notes.push_back(fmt::format("the layer {} is read without its offset", jsonString(layer.name)));
        return status_;
    }

private:
    /// An object counts for the cell at its middle.
    void put(const TiledObject& object) {
        const Gid gid = object.gid & kGidBits;
        const std::optional<Cell> meaning = cellNamed(object.type);
        const bool marksOneCell = meaning && object.width <= map_.tileWidth && object.height <= map_.tileHeight;
        if ((gid == 0 && !marksOneCell) || map_.tileWidth <= 0 || map_.tileHeight <= 0) {
            ++leftOut_;
            return;
        }
        // A tile's place is its bottom left corner, and a shape's its top left. Old maps give a tile no size.
        const double height = gid != 0 && object.height == 0 ? map_.tileHeight : object.height;
        const double x = object.x + object.width / 2;
        const double y = gid != 0 ? object.y - height / 2 : object.y + height / 2;
        put(std::floor(x / map_.tileWidth), std::floor(y / map_.tileHeight),
            meaning ? std::string(nameOf(*meaning)) : std::to_string(gid), meaning ? 0 : gid);
    }

    /// Without a tile, `name` is that of a cell.
    void put(double x, double y, const std::string& name, Gid gid) {
        const double column = x - static_cast<double>(area_.left);
        const double row = y - static_cast<double>(area_.top);
        if (const bool inside = column >= 0 && column < grid_.width && row >= 0 && row < grid_.height; !inside) {
            ++leftOut_;
            return;
        }
        if (!status_)
            return;
        const CellPos place{static_cast<int>(column), static_cast<int>(row)};
        status_ = grid_.count(name, place).map([&](SymbolId id) {
            grid_.layers.back()[static_cast<std::size_t>(place.row) * grid_.width + place.column] = id;
            Symbol& symbol = grid_.symbols[id];
            if (gid == 0)
                symbol.plain = cellNamed(name);
            else if (symbol.count == 1)
                describeTile(symbol, gid, map_);
        });
    }

    const TiledMap& map_;
    TiledArea area_;
    SymbolGrid& grid_;
    std::size_t leftOut_ = 0;
    Result<void> status_;
};

/// Under a layer of walls, the cells without a tile may be what the game fills with pellets.
void nameCellsWithoutTiles(SymbolGrid& grid) {
    std::vector<SymbolId> ground(static_cast<std::size_t>(grid.width) * grid.height, SymbolGrid::kNothing);
    for (int index = 0; index < std::ssize(ground); ++index) {
        const auto hasTile = [&](const std::vector<SymbolId>& layer) { return layer[index] != SymbolGrid::kNothing; };
        if (std::ranges::none_of(grid.layers, hasTile))
            ground[index] = grid.count("0", {index % grid.width, index / grid.width}).value_or(SymbolGrid::kNothing);
    }
    if (Symbol* none = grid.find("0")) {
        none->plain = Cell::Empty;
        none->label = "no tile";
        grid.layers.insert(grid.layers.begin(), std::move(ground));
    }
}

} // namespace

Result<SymbolGrid> gridOfTiledMap(TiledMap map, const std::string& path) {
    if (!map.orientation.empty() && map.orientation != "orthogonal")
        return badInput("the map is {}, and a maze needs an orthogonal one", jsonString(map.orientation));
    SymbolGrid grid{.kind = SymbolKind::Tile};
    for (const TiledLayer& layer : map.layers)
        if (!layer.visible)
            grid.notes.push_back(fmt::format("the layer {} is hidden, and is left out", jsonString(layer.name)));
    std::erase_if(map.layers, [](const TiledLayer& layer) { return !layer.visible; });
    if (map.layers.empty())
        return badInput("the map has no layer of tiles that shows");
    const TiledArea area = areaOfMap(map);
    if (const Result<void> fits = checkGridSize(area.width, area.height); !fits)
        return failure(fits);
    grid.width = static_cast<int>(area.width);
    grid.height = static_cast<int>(area.height);
    if (map.settings) {
        const Result<MazeSettings> settings = parseMazeSettings(*map.settings);
        if (!settings)
            return failure(fmt::format("the map's property \"{}\"", kMazeSettingsKey), settings);
        grid.settings = *settings;
    }
    loadTilesets(map, path, grid.notes);
    TiledGridBuilder builder(map, area, grid);
    for (const TiledLayer& layer : map.layers)
        if (const Result<void> added = builder.add(layer); !added)
            return failure(added);
    nameCellsWithoutTiles(grid);
    return grid;
}

} // namespace sw::formats
