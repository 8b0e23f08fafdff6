// Sets fields by their UDMF keys, before it is known which profile will say what they are.
#pragma once

#include "level/field_values.h"
#include "level/sector_level.h"

#include <variant>

namespace sw::operations {

struct KeyedValues {
    /// Text stands for a material, a colour such as "#ff8000", or the name of a choice too. A `FieldValue` is
    /// taken as it is.
    using Value = std::variant<double, bool, std::string, FieldValue>;

    /// Of the profile's table.
    std::vector<std::pair<std::string, Value>> fields;
    /// Further keys, in a UDMF map, with values as UDMF spells them. One without a value is removed.
    std::vector<std::pair<std::string, std::optional<std::string>>> extras;
};

/// Refuses a key that the level's profile lacks. Never null.
Result<const profile::Field*> fieldOf(const SectorLevel& level, profile::RecordKind kind, std::string_view key);
Result<FieldValue> valueFor(const profile::Field& field, const KeyedValues::Value& value);

/// Refuses a key or a value that does not fit the map. `Object` is as for `edit::changeField`.
template <class Object>
Result<SectorLevel> withValues(const SectorLevel& level, const std::vector<Object>& objects, const KeyedValues& values);

} // namespace sw::operations
