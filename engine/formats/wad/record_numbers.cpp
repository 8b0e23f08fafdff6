#include "formats/wad/record_numbers.h"

#include "formats/bytes.h"

#include <unordered_map>

namespace sw::formats {
namespace {

template <class Record>
Table<Record> closedUp(const Table<Record>& table) {
    if (table.size() == table.idLimit())
        return table;
    Table<Record> result;
    for (const auto& entry : table)
        result.add(entry.second);
    return result;
}

} // namespace

Records withoutGaps(const Records& records) {
    const RecordNumbers numbers(records);
    Records result = records;
    result.vertices = closedUp(records.vertices);
    result.lines = closedUp(records.lines);
    result.sides = closedUp(records.sides);
    result.sectors = closedUp(records.sectors);
    result.things = closedUp(records.things);
    // Only what differs is written, so that the rest stays shared with the level.
    for (SideId id{0}; id.value < result.sides.size(); ++id.value)
        if (const Sidedef side = numbers.appliedTo(result.sides[id]); side != result.sides[id])
            result.sides.set(id, side);
    for (LineId id{0}; id.value < result.lines.size(); ++id.value)
        if (const Linedef line = numbers.appliedTo(result.lines[id]); line != result.lines[id])
            result.lines.set(id, line);
    return result;
}

Records withSharedSidedefs(const Records& records) {
    Records result = records;
    result.sides = {};
    std::unordered_map<Bytes, SideId> known;
    for (const auto& [id, line] : records.lines) {
        const bool changesInPlay = line.special != 0 || line.tag != 0 || !line.extras.empty();
        for (const bool back : {false, true}) {
            const Sidedef* side = records.sides.find(line.side(back));
            if (!side)
                continue;
            Bytes key;
            put32(key, side->sector.value);
            put32(key, changesInPlay ? line.side(back).value : SideId::kNone);
            put16(key, side->offsetX, side->offsetY);
            for (const Material& material : {side->upper, side->middle, side->lower})
                putName(key, material.nameInWad(Surface::Wall));
            SideId& shared = known[key];
            if (!shared)
                shared = result.sides.add(*side);
            result.lines.modify(id).side(back) = shared;
        }
    }
    return result;
}

} // namespace sw::formats
