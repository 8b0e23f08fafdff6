// Sets any field that a level's profile lists, or any UDMF key, on some records. `Object` is the id of a vertex, a
// line, a sector or a thing, or a `HalfEdge` for a sidedef.
#pragma once

#include "level/field_values.h"
#include "level/fields.h"
#include "level/sector_level.h"

#include <functional>

namespace sw::edit {

template <class Record>
const Record* recordOf(const SectorLevel& level, Id<Record> id) {
    if constexpr (std::same_as<Record, Vertex>)
        return level.vertices().find(id);
    else if constexpr (std::same_as<Record, Linedef>)
        return level.lines().find(id);
    else if constexpr (std::same_as<Record, Sector>)
        return level.sectors().find(id);
    else
        return level.things().find(id);
}

/// Null for a side that the line lacks.
inline const Sidedef* recordOf(const SectorLevel& level, HalfEdge edge) {
    return level.sidedef(edge);
}

struct KeySeeker {
    std::string_view key;
    std::string_view name;

    void see(const StoredField& field, const auto&... /*member*/) { name = field.key == key ? field.name : name; }
    void coordinate(const StoredField& field, const auto&... rest) { see(field, rest...); }
    void number(const StoredField& field, const auto&... rest) { see(field, rest...); }
    void reference(const StoredField& field, const auto&... rest) { see(field, rest...); }
    void material(const StoredField& field, const auto&... rest) { see(field, rest...); }
    void flags(const StoredField& field, const auto&... rest) { see(field, rest...); }
    void lineTag(const StoredField& field, const auto&... rest) { see(field, rest...); }
};

/// The name that a `.level` has for the member under a UDMF key. Empty if the record has no such member.
template <class Record>
std::string_view memberName(std::string_view key) {
    const Record any;
    KeySeeker seeker{key};
    visitFields(seeker, any);
    return seeker.name;
}

/// Gives each object's new value from its old one.
using ValueChange = std::function<FieldValue(const FieldValue&)>;

/// It keeps the promises of the other edits: a moved vertex cuts and merges, a riser that appears gets a material, a
/// shared sidedef is copied first, and a ceiling newly below its floor or a wall without a material is refused.
template <class Object>
Result<SectorLevel> changeField(const SectorLevel& level, std::span<const Object> objects, const profile::Field& field,
                                const ValueChange& change);

struct FieldSetting {
    const profile::Field* field = nullptr;
    FieldValue value;
};

/// As `changeField`, for several at once: only the record that has all of the new values needs to be sound.
template <class Object>
Result<SectorLevel> changeFields(const SectorLevel& level, std::span<const Object> objects,
                                 std::span<const FieldSetting> settings);

/// For a key that the profile lacks, in a UDMF map. `value` is spelled as UDMF spells it; with none, the key goes.
template <class Object>
Result<SectorLevel> changeExtra(const SectorLevel& level, std::span<const Object> objects, const std::string& key,
                                const std::optional<std::string>& value);

} // namespace sw::edit
