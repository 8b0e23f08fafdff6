// Tiled's JSON: `.tmj` maps and `.tsj` tilesets. Keys that a maze has no use for are passed over.
#include "formats/mazes/tiled/tiled_map.h"
#include "formats/text/json_fields.h"

#include <QByteArray>

#include <cmath>

namespace sw::formats {
namespace {

std::string textIn(JsonFields& in, std::string_view key) {
    return std::string(in.text(key).value_or(""));
}

int wholeIn(JsonFields& in, std::string_view key) {
    return in.integer<int>(key).value_or(0);
}

double pixelsIn(JsonFields& in, std::string_view key) {
    const std::optional<JsonValue> value = in.find(key);
    return value && value->kind() == JsonKind::Number ? value->number() : 0;
}

std::string typeIn(JsonFields& in) {
    return in.has("class") ? textIn(in, "class") : textIn(in, "type");
}

/// With the line of the object that `in` reads.
Result<void> statusAt(JsonValue object, const JsonFields& in) {
    const Result<void> status = in.status();
    return status ? status : failure(fmt::format("line {}", object.line()), status);
}

TiledTile readJsonTile(JsonFields in) {
    return {typeIn(in), textIn(in, "image")};
}

Result<TiledTileset> readJsonTileset(JsonValue object) {
    JsonFields in(object);
    TiledTileset set{.first = in.integer<Gid>("firstgid").value_or(1),
                     .source = textIn(in, "source"),
                     .image = textIn(in, "image"),
                     .tileWidth = wholeIn(in, "tilewidth"),
                     .tileHeight = wholeIn(in, "tileheight"),
                     .imageWidth = wholeIn(in, "imagewidth"),
                     .margin = wholeIn(in, "margin"),
                     .spacing = wholeIn(in, "spacing")};
    // Before version 1.2, the tiles were an object with their ids for keys.
    if (const std::optional<JsonValue> tiles = in.find("tiles"); tiles && tiles->kind() == JsonKind::Object) {
        const std::vector<JsonValue> members = tiles->items();
        for (std::size_t at = 0; at < members.size(); at += 2)
            set.tiles[QByteArrayView(members[at].text()).toByteArray().toUInt()] =
                readJsonTile(JsonFields(members[at + 1]));
    } else {
        for (const JsonValue item : in.list("tiles")) {
            JsonFields tile(item);
            const Gid id = tile.integer<Gid>("id").value_or(0);
            set.tiles[id] = readJsonTile(tile);
        }
    }
    return statusAt(object, in).map([&] { return set; });
}

Result<std::vector<Gid>> tilesOfList(JsonValue list) {
    std::vector<Gid> tiles;
    for (const JsonValue item : list.items()) {
        const double value = item.number();
        if (item.kind() != JsonKind::Number || value != std::floor(value) || value < 0 ||
            value > std::numeric_limits<Gid>::max())
            return badInput("{} is no tile's number", item.describe());
        tiles.push_back(static_cast<Gid>(value));
    }
    return tiles;
}

/// `object` is a finite layer or a chunk.
Result<void> readJsonChunk(JsonValue object, const std::string& compression, TiledMap& map) {
    JsonFields in(object);
    TiledChunk chunk{wholeIn(in, "x"), wholeIn(in, "y"), wholeIn(in, "width"), wholeIn(in, "height")};
    const std::optional<JsonValue> data = in.find("data");
    if (!data)
        in.fail("it has no \"data\"");
    const Result<void> read = in.status()
                                  .and_then([&] { return map.allowChunk(chunk); })
                                  .and_then([&] {
                                      const std::size_t count = static_cast<std::size_t>(chunk.width) *
                                                                static_cast<std::size_t>(chunk.height);
                                      return data->kind() == JsonKind::String
                                                 ? decodeTiles(data->text(), "base64", compression, count)
                                                 : tilesOfList(*data);
                                  })
                                  .and_then([&](std::vector<Gid>&& tiles) {
                                      chunk.tiles = std::move(tiles);
                                      return checkTileCount(chunk);
                                  });
    if (!read)
        return failure(fmt::format("line {}: layer {}", object.line(), jsonString(map.layers.back().name)), read);
    map.layers.back().chunks.push_back(std::move(chunk));
    return {};
}

TiledObject readJsonObject(JsonFields in) {
    return {pixelsIn(in, "x"),
            pixelsIn(in, "y"),
            pixelsIn(in, "width"),
            pixelsIn(in, "height"),
            in.integer<Gid>("gid").value_or(0),
            typeIn(in).empty() ? textIn(in, "name") : typeIn(in)};
}

Result<void> readJsonLayer(JsonValue object, const TiledLayer& group, TiledMap& map) {
    JsonFields in(object);
    const TiledLayer layer{.name = textIn(in, "name"),
                           .visible = group.visible && in.boolean("visible").value_or(true),
                           .offset = group.offset || pixelsIn(in, "offsetx") != 0 || pixelsIn(in, "offsety") != 0};
    const std::string type = textIn(in, "type");
    Result<void> read = map.allowMore();
    if (type == "group") {
        for (const JsonValue inner : in.list("layers"))
            read = read.and_then([&] { return readJsonLayer(inner, layer, map); });
    } else if (type == "objectgroup") {
        map.layers.push_back(layer);
        for (const JsonValue item : in.list("objects"))
            map.layers.back().objects.push_back(readJsonObject(JsonFields(item)));
    } else if (type == "tilelayer") {
        map.layers.push_back(layer);
        const std::string compression = textIn(in, "compression");
        for (const JsonValue chunk : in.has("chunks") ? in.list("chunks") : std::vector{object})
            read = read.and_then([&] { return readJsonChunk(chunk, compression, map); });
    }
    return read.and_then([&] { return statusAt(object, in); });
}

std::optional<std::string> settingsIn(JsonFields& top) {
    const std::optional<JsonValue> properties = top.find("properties");
    if (!properties)
        return std::nullopt;
    // Before version 1.2, they were an object with their names for keys.
    if (JsonFields old(*properties); old.has(kMazeSettingsKey))
        return textIn(old, kMazeSettingsKey);
    for (const JsonValue item : properties->items())
        if (JsonFields property(item); property.text("name") == kMazeSettingsKey)
            return textIn(property, "value");
    return std::nullopt;
}

} // namespace

Result<TiledMap> parseTmj(std::string_view text) {
    const Result<JsonDocument> document = JsonDocument::parse(text);
    if (!document)
        return failure(document);
    JsonFields top(document->root());
    if (!top.has("layers"))
        return badInput("this JSON is not a map of Tiled: it lacks \"layers\"");
    TiledMap map{.orientation = textIn(top, "orientation"),
                 .infinite = top.boolean("infinite").value_or(false),
                 .width = wholeIn(top, "width"),
                 .height = wholeIn(top, "height"),
                 .tileWidth = wholeIn(top, "tilewidth"),
                 .tileHeight = wholeIn(top, "tileheight"),
                 .settings = settingsIn(top)};
    for (const JsonValue item : top.list("tilesets")) {
        const Result<TiledTileset> set = map.allowMore().and_then([&] { return readJsonTileset(item); });
        if (!set)
            return failure(set);
        map.tilesets.push_back(*set);
    }
    for (const JsonValue item : top.list("layers"))
        if (const Result<void> read = readJsonLayer(item, {}, map); !read)
            return failure(read);
    return top.status().map([&] { return std::move(map); });
}

Result<TiledTileset> parseTsj(std::string_view text) {
    return JsonDocument::parse(text).and_then(
        [](const JsonDocument& document) { return readJsonTileset(document.root()); });
}

} // namespace sw::formats
