#include "formats/text/dialect_text.h"

#include "formats/limits.h"
#include "formats/wad/map_reader.h"
#include "formats/wad/udmf_syntax.h"

#include <QString>
#include <fmt/format.h>
#include <zlib.h>

namespace sw::formats {
namespace {

constexpr std::array<std::string_view, 3> kFormatWords{"doom", "hexen", "udmf"};
constexpr std::array<std::pair<std::string_view, std::uint32_t RecordCounts::*>, 5> kCountKeys{
    {{"wad_vertices", &RecordCounts::vertices},
     {"wad_sectors", &RecordCounts::sectors},
     {"wad_sides", &RecordCounts::sides},
     {"wad_lines", &RecordCounts::lines},
     {"wad_things", &RecordCounts::things}}};

/// A WAD names no encoding, so its bytes are spelled as the characters U+0000 to U+00FF.
std::string spelledBytes(std::string_view bytes) {
    return jsonString(QString::fromLatin1(QByteArrayView(bytes)).toStdString());
}

std::string bytesSpelled(JsonFields& in, std::string_view text) {
    const QString characters = QString::fromUtf8(QByteArrayView(text));
    if (std::ranges::any_of(characters, [](QChar character) { return character.unicode() > 0xFF; }))
        in.fail("text from a WAD is spelled as bytes, in the characters U+0000 to U+00FF");
    return characters.toLatin1().toStdString();
}

std::optional<Bytes> readBase64(JsonFields& in, std::string_view key) {
    const auto data = QByteArray::fromBase64Encoding(QByteArrayView(in.text(key).value_or("")).toByteArray(),
                                                     QByteArray::AbortOnBase64DecodingErrors);
    if (!data)
        in.fail(fmt::format("\"{}\" is not valid Base64", key));
    return data ? std::optional(data.decoded.toStdString()) : std::nullopt;
}

std::string base64Of(ByteView bytes) {
    return QByteArrayView(bytes).toByteArray().toBase64().toStdString();
}

/// A TEXTMAP is as large as all the records, and is a tenth of that as a zlib stream.
Bytes deflated(ByteView text) {
    uLongf size = compressBound(text.size());
    Bytes packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(text.data()), text.size(),
              Z_BEST_SPEED);
    return packed.substr(0, size);
}

std::string readTextmapKeys(JsonFields& top) {
    top.require({"textmap", "textmap_size"});
    uLongf size = top.integer("textmap_size", 0, kMaxTextSize).value_or(0);
    const Bytes packed = readBase64(top, "textmap").value_or("");
    std::string text(size, '\0');
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, reinterpret_cast<const Bytef*>(packed.data()),
                   packed.size()) != Z_OK ||
        size != text.size())
        top.fail(R"("textmap" is damaged; without it and "textmap_size", only comments and layout are lost)");
    return text;
}

void readBlock(JsonFields& in, Dialect& dialect) {
    in.require({"name"});
    const std::string name = in.word("name");
    if (in.has("name") && (!isUdmfKey(name) || isRecordBlock(name)))
        in.fail(fmt::format("{} cannot name a further kind of UDMF block", jsonString(name)));
    dialect.blocks.push_back({name, readExtras(in, "keys")});
}

void readLump(JsonFields& in, Dialect& dialect) {
    in.require({"name", "base64"});
    const std::string name = bytesSpelled(in, in.text("name").value_or(""));
    const std::optional<Bytes> data = readBase64(in, "base64");
    if (!data)
        return;
    if (name.size() > DoomName{}.size() || isDerivedLump(doomName(name)) ||
        (dialect.format == MapFormat::Doom && printable(doomName(name)) == "BEHAVIOR"))
        return in.fail(fmt::format("{} cannot name a further lump of this map", jsonString(name)));
    dialect.lumps.push_back({doomName(name), *data});
}

Result<void> readEach(JsonFields& top, std::string_view key, Dialect& dialect, void (*read)(JsonFields&, Dialect&)) {
    for (const JsonValue item : top.list(key)) {
        JsonFields in(item);
        read(in, dialect);
        if (const Result<void> done = in.finish(); !done)
            return failure(fmt::format("line {}", item.line()), done);
    }
    return {};
}

} // namespace

std::string extrasText(const Extras& extras) {
    std::vector<std::string> pairs;
    for (const auto& [key, value] : extras.entries())
        pairs.push_back(jsonString(key) + ": " + spelledBytes(value));
    return fmt::format("{{{}}}", fmt::join(pairs, ", "));
}

Extras readExtras(JsonFields& in, std::string_view key) {
    const std::vector<JsonValue> items = in.members(key);
    if (items.empty())
        return {};
    if (items.size() > 2 * kMaxUdmfKeys)
        in.fail(fmt::format("\"{}\" has more keys than the limit of {}", key, kMaxUdmfKeys));
    std::vector<Extras::Entry> entries;
    for (std::size_t at = 0; at < items.size(); at += 2) {
        const JsonValue value = items[at + 1];
        if (!isUdmfKey(items[at].text()))
            in.fail(fmt::format("{} is not a UDMF key in small letters", items[at].describe()));
        else if (value.kind() != JsonKind::String || !isUdmfValue(value.text()))
            in.fail(fmt::format("{} takes one UDMF value as text, not {}", items[at].describe(), value.describe()));
        else
            entries.push_back({std::string(items[at].text()), bytesSpelled(in, value.text())});
    }
    Extras extras(std::move(entries));
    if (extras.entries().size() * 2 != items.size())
        in.fail(fmt::format("a key is given twice in \"{}\"", key));
    return extras;
}

std::string dialectText(const Records& records) {
    const Dialect& dialect = *records.dialect;
    std::string out;
    const auto putIf = [&](bool given, std::string_view key, const auto& value) {
        if (given)
            out += fmt::format(",\n  \"{}\": {}", key, value);
    };
    const auto putLines = [&](std::string_view key, const std::vector<std::string>& items) {
        putIf(!items.empty(), key, fmt::format("[\n    {}\n  ]", fmt::join(items, ",\n    ")));
    };
    putIf(dialect.format != MapFormat::Doom, "map_format", jsonString(kFormatWords[static_cast<int>(dialect.format)]));
    putIf(!dialect.udmfNamespace.empty(), "namespace", spelledBytes(dialect.udmfNamespace));
    putIf(!dialect.globals.empty(), "globals", extrasText(dialect.globals));
    for (const auto& [key, count] : kCountKeys)
        putIf(records.numbered.*count != 0, key, records.numbered.*count);

    std::vector<std::string> blocks;
    blocks.reserve(dialect.blocks.size());
    for (const auto& [name, keys] : dialect.blocks)
        blocks.push_back(fmt::format(R"({{"name": {}, "keys": {}}})", jsonString(name), extrasText(keys)));
    putLines("blocks", blocks);
    std::vector<std::string> lumps;
    for (const auto& [name, data] : dialect.lumps) {
        const std::string_view padded(name.data(), name.size());
        lumps.push_back(fmt::format(R"({{"name": {}, "base64": "{}"}})",
                                    spelledBytes(padded.substr(0, padded.find_last_not_of('\0') + 1)), base64Of(data)));
    }
    putLines("lumps", lumps);
    if (const std::string& text = records.spelling->textmap; !text.empty())
        out += fmt::format(",\n  \"textmap_size\": {},\n  \"textmap\": \"{}\"", text.size(), base64Of(deflated(text)));
    return out;
}

Result<void> readDialect(JsonFields& top, Records& records) {
    const std::string word = top.has("map_format") ? top.word("map_format") : "doom";
    const auto* const format = std::ranges::find(kFormatWords, word);
    if (format == kFormatWords.end())
        return badInput(R"("map_format" takes "doom", "hexen" or "udmf")");
    Dialect dialect{static_cast<MapFormat>(format - kFormatWords.begin()),
                    bytesSpelled(top, top.text("namespace").value_or("")), readExtras(top, "globals")};
    for (const auto& [key, count] : kCountKeys)
        records.numbered.*count = static_cast<std::uint32_t>(top.integer(key, 0, kMaxRecords).value_or(0));
    const Result<void> read =
        readEach(top, "blocks", dialect, readBlock).and_then([&] { return readEach(top, "lumps", dialect, readLump); });
    if (dialect.format != MapFormat::Udmf && (top.has("namespace") || top.has("globals") || top.has("blocks")))
        top.fail(R"("namespace", "globals" and "blocks" need "map_format": "udmf")");
    if (top.has("textmap") || top.has("textmap_size"))
        records.spelling = std::make_shared<const Spelling>(Spelling{readTextmapKeys(top)});
    records.dialect = std::make_shared<const Dialect>(std::move(dialect));
    return read;
}

} // namespace sw::formats
