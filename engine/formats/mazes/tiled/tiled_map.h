// A map of the Tiled editor, as far as a maze needs it, whether it came as XML or as JSON.
#pragma once

#include "formats/mazes/symbol_grid.h"

namespace sw::formats {

/// A tile's number among all of a map's tilesets, with its flips in the highest bits. 0 is no tile.
using Gid = std::uint32_t;

/// A finite layer is one chunk.
struct TiledChunk {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    std::vector<Gid> tiles;
};

/// In pixels.
struct TiledObject {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    Gid gid = 0;
    std::string type; ///< Its type or class, or else its name.
};

struct TiledLayer {
    std::string name;
    bool visible = true; ///< As its groups are too.
    bool offset = false; ///< It is drawn shifted.
    std::vector<TiledChunk> chunks;
    std::vector<TiledObject> objects;
};

struct TiledTile {
    std::string type; ///< Its type or class.
    std::string image;
};

struct TiledTileset {
    Gid first = 1;
    std::string source; ///< The file that holds all that follows.
    std::string image;
    int tileWidth = 0;
    int tileHeight = 0;
    int imageWidth = 0;
    int margin = 0;
    int spacing = 0;
    std::map<Gid, TiledTile> tiles;
};

struct TiledMap {
    static constexpr std::size_t kMaxLayers = 256;
    static constexpr std::size_t kMaxTilesets = 256;
    /// Of all layers together.
    static constexpr std::size_t kMaxTiles = 8'000'000;

    /// Each is called before what it allows is read.
    Result<void> allowChunk(const TiledChunk& chunk);
    Result<void> allowMore() const;

    std::string orientation;
    bool infinite = false;
    int width = 0;
    int height = 0;
    int tileWidth = 0;
    int tileHeight = 0;
    std::optional<std::string> settings; ///< Our property.
    std::vector<TiledTileset> tilesets;
    std::vector<TiledLayer> layers; ///< The lowest first, without their groups.
    std::size_t tileCount = 0;
};

/// `text` is UTF-8.
Result<TiledMap> parseTmx(std::string_view text);
Result<TiledMap> parseTmj(std::string_view text);
Result<TiledTileset> parseTsx(std::string_view text);
Result<TiledTileset> parseTsj(std::string_view text);

/// `encoding` is csv or base64, and `compression` none, zlib, gzip or zstd. Never unpacks more than `count` tiles.
Result<std::vector<Gid>> decodeTiles(std::string_view data, std::string_view encoding, std::string_view compression,
                                     std::size_t count);
Result<void> checkTileCount(const TiledChunk& chunk);

/// `path` is the map's own, from which it names its tilesets.
Result<SymbolGrid> gridOfTiledMap(TiledMap map, const std::string& path);

} // namespace sw::formats
