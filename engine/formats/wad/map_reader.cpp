#include "formats/wad/map_reader.h"

#include "formats/crossings.h"
#include "formats/limits.h"
#include "formats/wad/record_lumps.h"
#include "formats/wad/udmf.h"
#include "level/fields.h"

#include <map>

namespace sw::formats {
namespace {

std::uint32_t recordCount(std::span<const Lump> lumps, RecordLump kind) {
    const Lump* lump = findLump(lumps, kind.name);
    return lump ? static_cast<std::uint32_t>(lump->data.size() / kind.recordSize) : 0;
}

/// Keeps the first fault, after which it reads no more.
class MapReader {
public:
    MapReader(std::span<const Lump> lumps, MapFormat format) : lumps_(lumps), hexen_(format == MapFormat::Hexen) {}

    Result<Records> read() {
        const RecordLump things = hexen_ ? kHexenThingsLump : kThingsLump;
        const RecordLump lines = hexen_ ? kHexenLinesLump : kLinesLump;
        for (const RecordLump kind : {things, lines, kSidesLump, kVerticesLump, kSectorsLump})
            if (const Result<void> whole = checkLump(kind); !whole)
                return failure(whole);

        Records records;
        readTable(things, records.things);
        readTable(kSectorsLump, records.sectors);
        readTable(kSidesLump, records.sides);
        readTable(lines, records.lines);
        readTable(kVerticesLump, records.vertices, usedVertices_);
        if (!fault_.empty())
            return badInput("{}", fault_);
        for (const auto& [lump, dangling] : dangling_)
            flaws_.push_back(dangling.first +
                             (dangling.count > 1 ? fmt::format(" (and {} more like it)", dangling.count - 1) : ""));
        records.spelling = std::make_shared<const Spelling>(Spelling{.flaws = flaws_});
        return records;
    }

    // What `visitFields` calls.

    void coordinate(const StoredField& field, Coord& value) const { value = in(field).i16() * kUnit; }
    void flags(const StoredField& field, std::uint16_t& value) const { number(field, value); }
    void lineTag(const StoredField& field, std::uint16_t& value) const { number(field, value); }
    void material(const StoredField& field, Material& value, Surface /*surface*/) const {
        value = Material::texture(in(field).name());
    }
    void reference(const StoredField& field, VertexId& id) { id = vertexId(in(field).u16()); }
    void reference(const StoredField& field, SideId& id) { id = sideId(in(field).u16()); }
    void reference(const StoredField& field, SectorId& id) { id = sectorId(in(field).u16()); }
    template <class Number>
    void number(const StoredField& field, Number& value) const {
        if (const std::size_t size = placeOf(field).size; size != 0)
            value = static_cast<Number>(size == 1 ? in(field).u8() : in(field).u16());
    }

private:
    /// The records of one lump that name what the map lacks.
    struct Dangling {
        std::string first;
        std::size_t count = 0;
    };

    Result<void> checkLump(RecordLump kind) {
        const Lump* lump = findLump(lumps_, kind.name);
        if (!lump)
            return badInput("the {} lump is missing", kind.name);
        const std::size_t count = lump->data.size() / kind.recordSize;
        if (lump->data.size() % kind.recordSize != 0)
            flaws_.push_back(
                fmt::format("{} record {} is cut short, so it is passed over: the lump has {} bytes, and a "
                            "record takes {}",
                            kind.name, count, lump->data.size(), kind.recordSize));
        if (count > kMaxRecords)
            return badInput("{} has {} records, and the limit is {}", kind.name, count, kMaxRecords);
        return {};
    }

    template <class Record>
    void readTable(RecordLump kind, Table<Record>& table, std::size_t most = kMaxRecords) {
        lump_ = kind.name;
        const ByteView data = findLump(lumps_, kind.name)->data;
        for (record_ = 0; fault_.empty() && record_ < std::min(data.size() / kind.recordSize, most); ++record_) {
            bytes_ = data.substr(record_ * kind.recordSize, kind.recordSize);
            Record record;
            visitFields(*this, record);
            table.add(std::move(record));
        }
    }

    BinaryPlace placeOf(const StoredField& field) const { return hexen_ ? field.hexen : field.doom; }
    ByteReader in(const StoredField& field) const { return ByteReader(bytes_, placeOf(field).offset); }

    std::string missing(std::uint16_t index, std::string_view what, std::size_t count) const {
        return fmt::format("{} record {} names {} {}, but the map has only {}", lump_, record_, what, index, count);
    }

    void noteDangling(const std::string& flaw) {
        if (Dangling& dangling = dangling_[lump_]; dangling.count++ == 0)
            dangling.first = flaw;
    }

    VertexId vertexId(std::uint16_t index) {
        if (index >= vertices_ && fault_.empty())
            fault_ = missing(index, "vertex", vertices_);
        usedVertices_ = std::max<std::size_t>(usedVertices_, index + 1);
        return {index};
    }

    SideId sideId(std::uint16_t index) {
        if (index == kNoSidedef)
            return {};
        if (index < sides_)
            return {index};
        noteDangling(missing(index, "sidedef", sides_) + ", so that side is missing");
        return {};
    }

    SectorId sectorId(std::uint16_t index) {
        if (index < sectors_)
            return {index};
        if (sectors_ == 0)
            fault_ = missing(index, "sector", sectors_);
        noteDangling(missing(index, "sector", sectors_) + ", so sector 0 stands in");
        return {0};
    }

    std::span<const Lump> lumps_;
    bool hexen_;
    std::size_t vertices_ = recordCount(lumps_, kVerticesLump);
    std::size_t sides_ = recordCount(lumps_, kSidesLump);
    std::size_t sectors_ = recordCount(lumps_, kSectorsLump);
    std::string_view lump_;
    std::size_t record_ = 0;
    ByteView bytes_; ///< Of that record.
    std::size_t usedVertices_ = 0;
    std::string fault_;
    std::vector<std::string> flaws_;
    std::map<std::string_view, Dangling> dangling_;
};

void addFlaw(Records& records, std::string flaw) {
    Spelling spelling = *records.spelling;
    spelling.flaws.push_back(std::move(flaw));
    records.spelling = std::make_shared<const Spelling>(std::move(spelling));
}

} // namespace

RecordCounts recordCounts(const Wad& wad, const WadMap& map) {
    const std::vector<Lump> lumps = wad.lumpsOf(map);
    if (map.format == MapFormat::Udmf)
        return countTextmap(lumps.front().data);
    const bool hexen = map.format == MapFormat::Hexen;
    return {recordCount(lumps, kVerticesLump), recordCount(lumps, hexen ? kHexenLinesLump : kLinesLump),
            recordCount(lumps, kSidesLump), recordCount(lumps, kSectorsLump),
            recordCount(lumps, hexen ? kHexenThingsLump : kThingsLump)};
}

bool isGlNodeLump(const DoomName& name) {
    constexpr std::array<std::string_view, 5> kNames{"GL_VERT", "GL_SEGS", "GL_SSECT", "GL_NODES", "GL_PVS"};
    return std::ranges::count(kNames, printable(name)) > 0;
}

bool isDerivedLump(const DoomName& name) {
    const std::string text = printable(name);
    return (isMapLumpName(text) && text != "BEHAVIOR" && text != "SCRIPTS") || text == "ZNODES" || isGlNodeLump(name);
}

Result<SectorLevel> readMap(const Wad& wad, const WadMap& map) {
    const std::vector<Lump> lumps = wad.lumpsOf(map);
    const bool udmf = map.format == MapFormat::Udmf;
    Result<Records> records = udmf ? readTextmap(lumps.front().data) : MapReader(lumps, map.format).read();
    if (!records)
        return failure(map.name, records);
    if (udmf && !lumps.back().is("ENDMAP"))
        addFlaw(*records, "the ENDMAP lump is missing");
    if (map.misnamed)
        addFlaw(*records, "some of the map's lumps have the wrong names, so they are known by their places");
    Dialect dialect = *records->dialect;
    dialect.format = map.format;
    if (const ByteView marker = wad.lumps()[map.marker].data; !marker.empty())
        dialect.lumps.push_back({{}, Bytes(marker)});
    for (const Lump& lump : lumps)
        if (!isDerivedLump(lump.name))
            dialect.lumps.push_back({lump.name, Bytes(lump.data)});
    records->dialect = std::make_shared<const Dialect>(std::move(dialect));
    records->numbered = countsOf(*records);
    Result<SectorLevel> level = unlessTangled(SectorLevel(std::move(*records)));
    if (!level)
        return failure(map.name, level);
    return level;
}

} // namespace sw::formats
