// The steps of `convert`. Every map goes by way of UDMF, in which specials are translated.
#pragma once

#include "edit/losses.h"

namespace sw::edit {

/// A map on its way. Its records keep their ids throughout.
struct Conversion {
    Records records;
    Losses losses;

    const Dialect& dialect() const { return *records.dialect; }
    /// A level without records, which `actionOf` takes for what their numbers mean.
    SectorLevel meanings() const { return SectorLevel(Records{.dialect = records.dialect}); }
};

/// Calls `change(id, record)` with each record, which it may write to.
template <class Record, class Change>
void changeEach(Table<Record>& table, const Change& change) {
    const Table<Record> before = table;
    for (const auto& [id, old] : before) {
        Record record = old;
        change(id, record);
        if (record != old)
            table.set(id, std::move(record));
    }
}

/// Keys by which a UDMF map remembers what it was made from, so that the way back gives the same records.
inline constexpr std::string_view kFormerSpecialKey = "user_doom_special";
inline constexpr std::string_view kIdleSpecialKey = "user_idle_special"; ///< It became no special at all.
inline constexpr std::string_view kFormerDoomFlagsKey = "user_doom_flags";
inline constexpr std::string_view kFormerHexenFlagsKey = "user_hexen_flags";

inline constexpr std::string_view kNearSpecials = "specials that have no exact counterpart became the nearest one";

/// With the same kind of specials.
Dialect inUdmf(Dialect dialect);

/// Moves each flag to where `to` keeps it, and gives the map that dialect.
void carryFlags(Conversion& map, const Dialect& to);

/// Of a Hexen-format map: turns triggers and line ids into UDMF's keys. `carryFlags` follows.
void unpackHexenLines(Conversion& map);
/// Of a UDMF map with arguments: brings triggers, ids, tags and arguments within the Hexen format. `carryFlags`
/// follows.
void packHexenLines(Conversion& map, const Dialect& to);
/// The bits of a line's flags in which the Hexen format keeps its trigger.
unsigned activationBits(const Dialect& dialect);

/// Of a UDMF map: gives it the other kind of specials and sector types, of those that `to` has. `carryFlags` follows.
void translateSpecials(Conversion& map, const Dialect& to);

/// The tags by which specials name lines.
std::vector<int> namedLines(const Conversion& map);

} // namespace sw::edit
