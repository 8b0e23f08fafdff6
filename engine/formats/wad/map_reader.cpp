#include "formats/wad/map_reader.h"

#include "formats/crossings.h"
#include "formats/limits.h"
#include "formats/wad/record_lumps.h"
#include "formats/wad/udmf.h"

namespace sw::formats {
namespace {

std::uint32_t recordCount(const Wad& wad, const WadMap& map, RecordLump kind) {
    const Lump* lump = wad.find(map, kind.name);
    return lump ? static_cast<std::uint32_t>(lump->data.size() / kind.recordSize) : 0;
}

/// Keeps the first fault, after which it reads no more.
class MapReader {
public:
    MapReader(const Wad& wad, const WadMap& map) : wad_(wad), map_(map) {}

    Result<Records> read() {
        const RecordLump things = hexen_ ? kHexenThingsLump : kThingsLump;
        const RecordLump lines = hexen_ ? kHexenLinesLump : kLinesLump;
        for (const RecordLump kind : {things, lines, kSidesLump, kVerticesLump, kSectorsLump})
            if (const Result<void> whole = checkLump(kind); !whole)
                return failure(whole);

        Records records;
        std::size_t usedVertices = 0;
        each(things, [&](ByteReader& in) { records.things.add(thing(in)); });
        each(kSectorsLump, [&](ByteReader& in) {
            Sector sector{in.i16(), in.i16(), material(in), material(in), in.i16(), in.u16(), in.u16()};
            if (hexen_)
                sector.extras = Extras().withNumber("special", std::exchange(sector.special, 0));
            records.sectors.add(sector);
        });
        each(kSidesLump, [&](ByteReader& in) { records.sides.add(sidedef(in)); });
        each(lines, [&](ByteReader& in) {
            const Linedef line = linedef(in);
            usedVertices = std::max<std::size_t>({usedVertices, line.from.value + 1, line.to.value + 1});
            records.lines.add(line);
        });
        each(kVerticesLump, [&](ByteReader& in) {
            if (record_ < usedVertices)
                records.vertices.add({point(in)});
        });
        if (!fault_.empty())
            return badInput("{}", fault_);
        return records;
    }

private:
    Result<void> checkLump(RecordLump kind) const {
        const Lump* lump = wad_.find(map_, kind.name);
        if (!lump)
            return badInput("the {} lump is missing", kind.name);
        const std::size_t count = lump->data.size() / kind.recordSize;
        if (lump->data.size() % kind.recordSize != 0)
            return badInput("{} record {} is cut short: the lump has {} bytes, and a record takes {}", kind.name, count,
                            lump->data.size(), kind.recordSize);
        if (count > kMaxRecords)
            return badInput("{} has {} records, and the limit is {}", kind.name, count, kMaxRecords);
        return {};
    }

    template <class Read>
    void each(RecordLump kind, const Read& readRecord) {
        lump_ = kind.name;
        const ByteView data = wad_.find(map_, kind.name)->data;
        for (record_ = 0; fault_.empty() && record_ < data.size() / kind.recordSize; ++record_) {
            ByteReader in(data, record_ * kind.recordSize);
            readRecord(in);
        }
    }

    static Point point(ByteReader& in) {
        const int x = in.i16();
        return Point::units(x, in.i16());
    }
    static Material material(ByteReader& in) { return Material::texture(in.name()); }

    template <class Record>
    Id<Record> reference(std::uint16_t index, std::string_view what, std::size_t count) {
        if (index >= count && fault_.empty())
            fault_ =
                fmt::format("{} record {} names {} {}, but the map has only {}", lump_, record_, what, index, count);
        return {index};
    }

    static Extras withAction(Extras extras, ByteReader& in) {
        extras = extras.withNumber("special", in.u8());
        for (const std::string_view key : kArgumentKeys)
            extras = extras.withNumber(key, in.u8());
        return extras;
    }

    Thing thing(ByteReader& in) const {
        if (!hexen_)
            return {point(in), in.i16(), in.u16(), in.u16()};
        const Extras id = Extras().withNumber("id", in.u16());
        const Point at = point(in);
        const Extras placed = id.withNumber("height", in.i16());
        return {at, in.i16(), in.u16(), in.u16(), withAction(placed, in)};
    }

    Sidedef sidedef(ByteReader& in) {
        Sidedef side;
        side.offsetX = in.i16();
        side.offsetY = in.i16();
        side.upper = material(in);
        side.lower = material(in);
        side.middle = material(in);
        side.sector = reference<Sector>(in.u16(), "sector", sectors_);
        return side;
    }

    Linedef linedef(ByteReader& in) {
        Linedef line;
        line.from = reference<Vertex>(in.u16(), "vertex", vertices_);
        line.to = reference<Vertex>(in.u16(), "vertex", vertices_);
        line.flags = in.u16();
        if (hexen_) {
            line.extras = withAction({}, in);
        } else {
            line.special = in.u16();
            line.tag = in.u16();
        }
        for (const bool back : {false, true})
            if (const std::uint16_t side = in.u16(); side != kNoSidedef)
                line.side(back) = reference<Sidedef>(side, "sidedef", sides_);
        return line;
    }

    const Wad& wad_;
    const WadMap& map_;
    bool hexen_ = map_.format == MapFormat::Hexen;
    std::size_t vertices_ = recordCount(wad_, map_, kVerticesLump);
    std::size_t sides_ = recordCount(wad_, map_, kSidesLump);
    std::size_t sectors_ = recordCount(wad_, map_, kSectorsLump);
    std::string_view lump_;
    std::size_t record_ = 0;
    std::string fault_;
};

Result<Records> readRecords(const Wad& wad, const WadMap& map) {
    if (map.format != MapFormat::Udmf)
        return MapReader(wad, map).read();
    if (!wad.find(map, "ENDMAP"))
        return badInput("the ENDMAP lump is missing");
    return readTextmap(wad.lumps()[map.marker + 1].data);
}

} // namespace

RecordCounts recordCounts(const Wad& wad, const WadMap& map) {
    if (map.format == MapFormat::Udmf)
        return countTextmap(wad.lumps()[map.marker + 1].data);
    const bool hexen = map.format == MapFormat::Hexen;
    return {recordCount(wad, map, kVerticesLump), recordCount(wad, map, hexen ? kHexenLinesLump : kLinesLump),
            recordCount(wad, map, kSidesLump), recordCount(wad, map, kSectorsLump),
            recordCount(wad, map, hexen ? kHexenThingsLump : kThingsLump)};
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
    Result<Records> records = readRecords(wad, map);
    if (!records)
        return failure(map.name, records);
    Dialect dialect = *records->dialect;
    dialect.format = map.format;
    if (const ByteView marker = wad.lumps()[map.marker].data; !marker.empty())
        dialect.lumps.push_back({{}, Bytes(marker)});
    for (const Lump& lump : wad.lumps().subspan(map.marker + 1, map.end - map.marker - 1))
        if (!isDerivedLump(lump.name))
            dialect.lumps.push_back({lump.name, Bytes(lump.data)});
    records->dialect = std::make_shared<const Dialect>(std::move(dialect));
    records->numbered = {records->vertices.idLimit(), records->lines.idLimit(), records->sides.idLimit(),
                         records->sectors.idLimit(), records->things.idLimit()};
    Result<SectorLevel> level = unlessTangled(SectorLevel(std::move(*records)));
    if (!level)
        return failure(map.name, level);
    return level;
}

} // namespace sw::formats
