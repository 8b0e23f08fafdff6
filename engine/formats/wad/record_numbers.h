// The numbers that records get in a WAD, whose lists can have no gaps.
#pragma once

#include "formats/binary_level.h"
#include "level/records.h"

namespace sw::formats {

/// Turns the ids that a record names into numbers.
class RecordNumbers {
public:
    explicit RecordNumbers(const Records& records)
        : vertices_(records.vertices), sides_(records.sides), sectors_(records.sectors) {}

    Linedef appliedTo(Linedef line) const {
        line.from = vertices_(line.from);
        line.to = vertices_(line.to);
        line.front = sides_(line.front);
        line.back = sides_(line.back);
        return line;
    }
    Sidedef appliedTo(Sidedef side) const {
        side.sector = sectors_(side.sector);
        return side;
    }
    /// The other kinds name no record.
    template <class Record>
    Record appliedTo(Record record) const {
        return record;
    }

private:
    Numbering<Vertex> vertices_;
    Numbering<Sidedef> sides_;
    Numbering<Sector> sectors_;
};

/// The same records in the same order, each with its number for its id.
Records withoutGaps(const Records& records);

/// Makes identical sidedefs one. Those of lines with a special or a tag stay apart, since engines change them in play.
/// The records have no gaps, before or after.
Records withSharedSidedefs(const Records& records);

} // namespace sw::formats
