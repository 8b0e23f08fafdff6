#include "formats/wad/record_lumps.h"

#include "level/fields.h"

#include <fmt/format.h>

#include <set>

namespace sw::formats {
namespace {

/// Writes the fields of one record, and notes those that the format cannot hold.
class RecordWriter {
public:
    explicit RecordWriter(MapFormat format) : hexen_(format == MapFormat::Hexen) {}

    template <class Record>
    Bytes lumpOf(const Table<Record>& table, RecordLump kind) {
        Bytes lump(table.size() * kind.recordSize, '\0');
        record_ = lump.data();
        for (const auto& [id, record] : table) {
            visitFields(*this, record);
            for (const Extras::Entry& extra : record.extras.entries())
                lost.insert(extra.key);
            record_ += kind.recordSize;
        }
        return lump;
    }

    void coordinate(const StoredField& field, Coord value) { put(field, toWholeUnits(value)); }
    void flags(const StoredField& field, std::uint16_t value) { put(field, value); }
    void lineTag(const StoredField& field, std::uint16_t value) { number(field, value); }
    template <class Record>
    void reference(const StoredField& field, Id<Record> id) {
        static_assert(static_cast<std::uint16_t>(Id<Record>::kNone) == kNoSidedef);
        put(field, id.value);
    }
    void material(const StoredField& field, const Material& value, Surface surface) {
        if (value.longName())
            lost.insert(field.key);
        std::ranges::copy(value.nameInWad(surface), record_ + placeOf(field).offset);
    }
    void number(const StoredField& field, std::int32_t value) {
        const std::size_t size = placeOf(field).size;
        if (size > 1 || (value >= 0 && value < (1 << 8 * size)))
            put(field, value);
        else
            lost.insert(field.key);
    }

    std::set<std::string_view> lost; ///< Views the level's extras.

private:
    BinaryPlace placeOf(const StoredField& field) const { return hexen_ ? field.hexen : field.doom; }
    void put(const StoredField& field, std::int64_t value) {
        const BinaryPlace place = placeOf(field);
        for (std::size_t byte = 0; byte < place.size; ++byte)
            record_[place.offset + byte] = static_cast<char>(value >> 8 * byte);
    }

    bool hexen_;
    char* record_ = nullptr;
};

} // namespace

RecordLumps recordLumps(const SectorLevel& level, Warnings& warnings) {
    const MapFormat format = level.dialect().format;
    const bool hexen = format == MapFormat::Hexen;
    RecordWriter writer(format);
    writer.lumpOf(level.vertices(), kVerticesLump);
    RecordLumps lumps{writer.lumpOf(level.things(), hexen ? kHexenThingsLump : kThingsLump),
                      writer.lumpOf(level.lines(), hexen ? kHexenLinesLump : kLinesLump),
                      writer.lumpOf(level.sides(), kSidesLump), writer.lumpOf(level.sectors(), kSectorsLump)};
    if (!writer.lost.empty())
        warnings.push_back(fmt::format("the {} format cannot hold these keys, which were left out: {}", nameOf(format),
                                       fmt::join(writer.lost, ", ")));
    return lumps;
}

} // namespace sw::formats
