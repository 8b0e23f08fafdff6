// Tiled's XML: `.tmx` maps and `.tsx` tilesets.
#include "formats/limits.h"
#include "formats/mazes/tiled/tiled_map.h"
#include "formats/text/json.h"

#include <QXmlStreamReader>

namespace sw::formats {
namespace {

/// A fault is raised in the XML reader, which then has no more elements.
class TmxReader {
public:
    explicit TmxReader(std::string_view text) : xml_(QString::fromUtf8(QByteArrayView(text)).trimmed()) {}

    Result<TiledMap> map() {
        if (enter("map")) {
            map_.orientation = text("orientation");
            map_.infinite = number("infinite") != 0;
            map_.width = number("width");
            map_.height = number("height");
            map_.tileWidth = number("tilewidth");
            map_.tileHeight = number("tileheight");
            readGroup({}, 0);
        }
        return status().map([&] { return std::move(map_); });
    }

    Result<TiledTileset> tileset() {
        TiledTileset read = enter("tileset") ? readTileset() : TiledTileset();
        return status().map([&] { return std::move(read); });
    }

private:
    Result<void> status() const {
        if (xml_.hasError())
            return badInput("line {}: {}", xml_.lineNumber(), xml_.errorString().toStdString());
        return {};
    }

    template <class T>
    bool passes(const Result<T>& result, const std::string& place = {}) {
        if (!result && !xml_.hasError())
            xml_.raiseError(QString::fromStdString(place + result.error().message));
        return result.has_value();
    }

    bool enter(const char* root) {
        while (!xml_.atEnd() && !xml_.isStartElement())
            if (xml_.readNext() == QXmlStreamReader::DTD && !xml_.entityDeclarations().empty())
                xml_.raiseError("it declares entities, which Tiled never does");
        if (!xml_.hasError() && !is(root))
            xml_.raiseError(QString("this XML is not a %1 of Tiled, which starts with <%1>").arg(root));
        return !xml_.hasError();
    }

    bool is(const char* element) const { return xml_.name() == QLatin1String(element); }
    std::string text(const char* attribute) const {
        return xml_.attributes().value(attribute).toString().toStdString();
    }
    std::string type() const { return text("type").empty() ? text("class") : text("type"); }

    /// 0 where it is missing.
    template <class Number = int>
    Number number(const char* attribute) {
        const QString spelt = xml_.attributes().value(attribute).toString();
        bool sound = true;
        const double value = spelt.isEmpty() ? 0 : spelt.toDouble(&sound);
        if (sound && value >= std::numeric_limits<Number>::lowest() && value <= std::numeric_limits<Number>::max())
            return static_cast<Number>(value);
        xml_.raiseError(QString("%1=\"%2\" is no number that it can have").arg(attribute, spelt.left(20)));
        return 0;
    }

    /// The map itself is the outermost group.
    void readGroup(const TiledLayer& group, std::size_t depth) {
        if (depth > kMaxNesting)
            xml_.raiseError(QString("groups are nested deeper than the limit of %1").arg(kMaxNesting));
        while (passes(map_.allowMore()) && xml_.readNextStartElement()) {
            const TiledLayer layer{.name = text("name"),
                                   .visible = group.visible && text("visible") != "0",
                                   .offset = group.offset || number<double>("offsetx") != 0 ||
                                             number<double>("offsety") != 0};
            if (is("tileset"))
                map_.tilesets.push_back(readTileset());
            else if (is("layer"))
                readTileLayer(map_.layers.emplace_back(layer));
            else if (is("objectgroup"))
                readObjects(map_.layers.emplace_back(layer));
            else if (is("group"))
                readGroup(layer, depth + 1);
            else if (is("properties") && depth == 0)
                readProperties();
            else
                xml_.skipCurrentElement();
        }
    }

    void readProperties() {
        while (xml_.readNextStartElement()) {
            const bool isOurs = text("name") == kMazeSettingsKey;
            const std::string value = text("value");
            // A value of several lines is the element's text.
            const QString lines = xml_.readElementText(QXmlStreamReader::SkipChildElements);
            if (isOurs)
                map_.settings = value.empty() ? lines.toStdString() : value;
        }
    }

    TiledTileset readTileset() {
        TiledTileset set{.first = number<Gid>("firstgid"),
                         .source = text("source"),
                         .tileWidth = number("tilewidth"),
                         .tileHeight = number("tileheight"),
                         .margin = number("margin"),
                         .spacing = number("spacing")};
        while (xml_.readNextStartElement()) {
            if (is("tile")) {
                readTile(set.tiles[number<Gid>("id")]);
                continue;
            }
            if (is("image")) {
                set.image = text("source");
                set.imageWidth = number("width");
            }
            xml_.skipCurrentElement();
        }
        return set;
    }

    void readTile(TiledTile& tile) {
        tile.type = type();
        for (; xml_.readNextStartElement(); xml_.skipCurrentElement())
            if (is("image"))
                tile.image = text("source");
    }

    void readObjects(TiledLayer& layer) {
        for (; xml_.readNextStartElement(); xml_.skipCurrentElement())
            if (is("object"))
                layer.objects.push_back({number<double>("x"), number<double>("y"), number<double>("width"),
                                         number<double>("height"), number<Gid>("gid"),
                                         type().empty() ? text("name") : type()});
    }

    void readTileLayer(TiledLayer& layer) {
        const TiledChunk whole{0, 0, number("width"), number("height")};
        while (xml_.readNextStartElement()) {
            if (!is("data")) {
                xml_.skipCurrentElement();
                continue;
            }
            encoding_ = text("encoding");
            compression_ = text("compression");
            if (!map_.infinite)
                readChunk(layer, whole);
            while (map_.infinite && xml_.readNextStartElement())
                readChunk(layer, {number("x"), number("y"), number("width"), number("height")});
        }
    }

    void readChunk(TiledLayer& layer, TiledChunk chunk) {
        const std::string place = fmt::format("layer {}: ", jsonString(layer.name));
        if (!passes(map_.allowChunk(chunk), place))
            return;
        const std::size_t count = static_cast<std::size_t>(chunk.width) * static_cast<std::size_t>(chunk.height);
        if (encoding_.empty()) {
            for (; chunk.tiles.size() <= count && xml_.readNextStartElement(); xml_.skipCurrentElement())
                chunk.tiles.push_back(number<Gid>("gid"));
        } else if (auto tiles = decodeTiles(xml_.readElementText().toStdString(), encoding_, compression_, count);
                   passes(tiles, place)) {
            chunk.tiles = std::move(*tiles);
        }
        if (passes(checkTileCount(chunk), place))
            layer.chunks.push_back(std::move(chunk));
    }

    QXmlStreamReader xml_;
    TiledMap map_;
    std::string encoding_;
    std::string compression_;
};

} // namespace

Result<TiledMap> parseTmx(std::string_view text) {
    return TmxReader(text).map();
}

Result<TiledTileset> parseTsx(std::string_view text) {
    return TmxReader(text).tileset();
}

} // namespace sw::formats
