// Reads and sets any field of a record, by its row in a profile, wherever the record keeps it.
#pragma once

#include "level/error.h"
#include "level/records.h"

#include <variant>

namespace sw {

/// A number for flags (0 or 1), choices, locks and colours (0xRRGGBB) too. Text is without its quotes.
using FieldValue = std::variant<double, std::string, Material>;

/// The field's default where the record lacks it.
template <class Record>
FieldValue valueOf(const Record& record, const profile::Field& field, const Dialect& dialect);

/// Of a field that is no text or material.
template <class Record>
double numberOf(const Record& record, const profile::Field& field, const Dialect& dialect) {
    const FieldValue value = valueOf(record, field, dialect);
    return std::holds_alternative<double>(value) ? std::get<double>(value) : 0;
}

/// Refuses a value of another type, or one that the map's format cannot hold. A default removes the key. It does not
/// look at the rest of the level: that is for `edit::changeField`.
template <class Record>
Result<void> setValue(Record& record, const profile::Field& field, const FieldValue& value, const Dialect& dialect);

} // namespace sw
