// The encodings of a layer's tiles, and the limits on their number.
#include "formats/bytes.h"
#include "formats/mazes/tiled/tiled_map.h"
#include "formats/text/json.h"

#include <QByteArray>

#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace sw::formats {
namespace {

constexpr std::string_view kBetweenTiles = ", \t\r\n";

Result<std::vector<Gid>> tilesOfCsv(std::string_view text, std::size_t count) {
    std::vector<Gid> tiles;
    for (std::size_t at = text.find_first_not_of(kBetweenTiles);
         at != std::string_view::npos && tiles.size() <= count;) {
        const std::string_view word = text.substr(at, text.find_first_of(kBetweenTiles, at) - at);
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), tiles.emplace_back());
        if (error != std::errc() || end != word.data() + word.size())
            return badInput("{} is no tile's number", jsonString(word.substr(0, 20)));
        at = text.find_first_not_of(kBetweenTiles, at + word.size());
    }
    return tiles;
}

/// Takes zlib's wrapping and gzip's alike.
bool inflateInto(ByteView packed, Bytes& out) {
    constexpr int kEitherHeader = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool whole =
        inflateInit2(&stream, MAX_WBITS + kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole && stream.avail_out == 0;
}

Result<Bytes> unpackTiles(Bytes packed, std::string_view compression, std::size_t size) {
    if (compression.empty())
        return packed;
    if (compression != "zlib" && compression != "gzip" && compression != "zstd")
        return badInput("the compression {} is not zlib, gzip or zstd", jsonString(compression));
    Bytes bytes(size, '\0');
    const bool whole = compression == "zstd" ? ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                                             : inflateInto(packed, bytes);
    if (!whole)
        return badInput("its {} data is damaged, or does not hold {} tiles", compression, size / sizeof(Gid));
    return bytes;
}

} // namespace

Result<void> TiledMap::allowChunk(const TiledChunk& chunk) {
    if (const Result<void> fits = checkGridSize(chunk.width, chunk.height);
        !fits && (!infinite || chunk.width <= 0 || chunk.height <= 0))
        return fits;
    tileCount += static_cast<std::size_t>(chunk.width) * static_cast<std::size_t>(chunk.height);
    if (tileCount > kMaxTiles)
        return badInput("the layers have more than the limit of {} tiles", kMaxTiles);
    return {};
}

Result<void> TiledMap::allowMore() const {
    if (layers.size() > kMaxLayers || tilesets.size() > kMaxTilesets)
        return badInput("the map has more than the limit of {} layers or {} tilesets", kMaxLayers, kMaxTilesets);
    return {};
}

Result<std::vector<Gid>> decodeTiles(std::string_view data, std::string_view encoding, std::string_view compression,
                                     std::size_t count) {
    if (encoding == "csv")
        return tilesOfCsv(data, count);
    if (encoding != "base64")
        return badInput("the encoding {} is not csv or base64", jsonString(encoding));
    const QByteArray letters = QByteArrayView(data).toByteArray().simplified().replace(' ', "");
    const auto decoded = QByteArray::fromBase64Encoding(letters, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return badInput("its base64 data is damaged");
    return unpackTiles(decoded.decoded.toStdString(), compression, count * sizeof(Gid)).map([](const Bytes& bytes) {
        std::vector<Gid> tiles(bytes.size() / sizeof(Gid));
        ByteReader in(bytes);
        std::ranges::generate(tiles, [&] { return in.u32(); });
        return tiles;
    });
}

Result<void> checkTileCount(const TiledChunk& chunk) {
    const std::size_t wanted = static_cast<std::size_t>(chunk.width) * static_cast<std::size_t>(chunk.height);
    if (chunk.tiles.size() != wanted)
        return badInput("it has {} tiles than the {} of its size, {}x{}",
                        chunk.tiles.size() < wanted ? "fewer" : "more", wanted, chunk.width, chunk.height);
    return {};
}

} // namespace sw::formats
