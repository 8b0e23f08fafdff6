// What both binary targets ask of a level: whole units, and records numbered without gaps.
#pragma once

#include "formats/warnings.h"
#include "level/sector_level.h"

namespace sw::formats {

/// Build the tree from the result, so that it describes the lines that are stored.
SectorLevel withWholeUnits(const SectorLevel& level, Warnings& warnings);

/// Numbers a table's records from 0, in the order of their ids.
template <class Record>
class Numbering {
public:
    explicit Numbering(const Table<Record>& table) : numbers_(table.idLimit()) {
        std::uint32_t next = 0;
        for (const auto& entry : table)
            numbers_[entry.first.value] = next++;
    }

    Id<Record> operator()(Id<Record> id) const { return id ? Id<Record>{numbers_[id.value]} : id; }

private:
    std::vector<std::uint32_t> numbers_;
};

} // namespace sw::formats
