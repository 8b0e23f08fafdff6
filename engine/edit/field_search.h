// Finds the records in which any field of a profile meets a condition, and replaces its value there.
#pragma once

#include "edit/replace.h"
#include "level/field_values.h"

namespace sw::edit {

/// A value as it is typed: a number, `yes` or `no` (or `set` or `clear`), a choice by its name, `#RRGGBB`, a material,
/// or text.
Result<FieldValue> parseFieldValue(const profile::Field& field, std::string_view text);

enum class Comparison : std::uint8_t { Equal, Unequal, Less, AtMost, Greater, AtLeast };
/// As they are typed, in that order.
inline constexpr std::array<std::string_view, 6> kComparisonSigns{"=", "!=", "<", "<=", ">", ">="};

struct Condition {
    FieldValue value;
    /// Text and materials are only equal or unequal, and meet no other.
    Comparison comparison = Comparison::Equal;
};

/// A value, perhaps after one of the signs: ">= 128".
Result<Condition> parseCondition(const profile::Field& field, std::string_view text);

/// A sidedef is found as its line.
Matches findValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                  const Condition& condition);
Result<SectorLevel> replaceValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                                 const Condition& condition, const FieldValue& with);

} // namespace sw::edit
