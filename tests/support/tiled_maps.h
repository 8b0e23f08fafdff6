// Maps as Tiled writes them, of a room of 5 by 5 cells. A test that includes this links zlib, zstd and Qt6::Core.
#pragma once

#include <QByteArray>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <vector>

namespace sw::test {

/// Walls, of which some are flipped, round a player, pellets and a cell without a tile.
inline std::vector<std::uint32_t> roomTiles() {
    constexpr std::uint32_t kFlipped = 0x8000'0001;
    constexpr std::uint32_t kTurned = 0x7000'0001;
    return {1, 1, kFlipped, 1, 1, 1, 3, 2, 2, 1, kTurned, 2, 1, 0, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1};
}

inline const std::vector<std::string> kRoomRows{"%%%%%", "%P..%", "%.% %", "%...%", "%%%%%"};

inline constexpr std::string_view kRoomTileset = R"(<tileset firstgid="1" name="room" tilewidth="8" tileheight="8">
<tile id="0" type="Wall"/><tile id="1" class="pellet"/><tile id="2" type="player"/></tileset>)";

inline std::string packedTiles(const std::vector<std::uint32_t>& tiles, std::string_view compression) {
    std::string bytes(reinterpret_cast<const char*>(tiles.data()), tiles.size() * sizeof(std::uint32_t));
    if (compression.empty())
        return bytes;
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    if (compression == "zstd")
        return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_out = static_cast<uInt>(packed.size())};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

inline std::string base64Data(const std::vector<std::uint32_t>& tiles, std::string_view compression) {
    return fmt::format("<data encoding=\"base64\" compression=\"{}\">\n   {}\n  </data>", compression,
                       QByteArray::fromStdString(packedTiles(tiles, compression)).toBase64().toStdString());
}

inline std::string tmxAround(std::string_view content, std::string_view attributes = "") {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="5" height="5" tilewidth="8" tileheight="8" {}>
{}
</map>)",
                       attributes, content);
}

inline std::string tmxWith(std::string_view data, std::string_view tileset = kRoomTileset) {
    return tmxAround(fmt::format(R"({}<layer name="Room" width="5" height="5">{}</layer>)", tileset, data));
}

/// Pellets under walls in a group, a hidden layer, and the player as an object.
inline std::string layeredTmx() {
    const auto layer = [](std::string_view attributes, std::string_view tiles) {
        return fmt::format(R"(<layer {} width="5" height="5"><data encoding="csv">{}</data></layer>)", attributes,
                           tiles);
    };
    return tmxAround(std::string(kRoomTileset) + layer("", "2,2,2,2,2, 2,2,2,2,2, 2,2,2,0,2, 2,2,2,2,2, 2,2,2,2,2") +
                     "<group>" + layer("", "1,1,1,1,1, 1,0,0,0,1, 1,0,1,0,1, 1,0,0,0,1, 1,1,1,1,1") +
                     R"(</group><group visible="0">)" +
                     layer(R"(name="Sketch")", "1,1,1,1,1, 1,1,1,1,1, 1,1,1,1,1, 1,1,1,1,1, 1,1,1,1,1") +
                     R"(</group><objectgroup name="Marks"><object gid="3" x="8" y="16" width="8" height="8"/>
        <object name="camera" x="0" y="0" width="40" height="40"/></objectgroup>)");
}

/// In two chunks, left of and above the origin.
inline std::string infiniteTmx() {
    return tmxAround(std::string(kRoomTileset) + R"(<layer name="Room" width="1" height="1"><data encoding="csv">
<chunk x="-4" y="-16" width="4" height="5">0,0,1,1, 0,0,1,3, 0,0,1,2, 0,0,1,2, 0,0,1,1</chunk>
<chunk x="0" y="-16" width="4" height="5">1,1,1,0, 2,2,1,0, 1,0,1,0, 2,2,1,0, 1,1,1,0</chunk></data></layer>)",
                     R"(infinite="1")");
}

} // namespace sw::test
