// Finds the records in which any field of a profile has some value, and replaces it.
#pragma once

#include "edit/replace.h"
#include "level/field_values.h"

namespace sw::edit {

/// A value as it is typed: a number, `yes` or `no`, a choice by its name, `#RRGGBB`, a material, or text.
Result<FieldValue> parseFieldValue(const profile::Field& field, std::string_view text);

/// A sidedef is found as its line.
Matches findValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                  const FieldValue& value);
Result<SectorLevel> replaceValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                                 const FieldValue& old, const FieldValue& with);

} // namespace sw::edit
