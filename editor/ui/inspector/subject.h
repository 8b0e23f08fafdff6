// The records that some rows of the Inspector are about, and their fields as properties of a form.
#pragma once

#include "edit/field_edits.h"
#include "level/udmf_values.h"
#include "ui/common/text.h"
#include "ui/fields/form.h"

namespace sw::ui {

/// `Object` is an id, or a `HalfEdge` for a sidedef.
template <class Object>
struct Subject {
    using Record = std::remove_cvref_t<decltype(*edit::recordOf(SectorLevel(), Object()))>;
    static constexpr profile::RecordKind kKind = kindOf<Record>();

    QString id; ///< What the names of its fields start with, such as "sector.".
    /// Those that are selected now. Each has a record.
    std::function<std::vector<Object>(const SectorLevel&)> objects;

    /// What `read` gives for each record.
    auto each(const SectorLevel& level, const auto& read) const {
        std::vector<std::remove_cvref_t<decltype(read(Record()))>> results;
        for (const Object object : objects(level))
            results.push_back(read(*edit::recordOf(level, object)));
        return results;
    }

    /// `Value` is a material, or a kind of number. `field` outlives the property.
    template <class Value>
    Property<Value> property(const QString& name, const profile::Field& field) const {
        const auto values = [*this, &field](const SectorLevel& level) {
            return each(level,
                        [&](const Record& record) { return as<Value>(valueOf(record, field, level.dialect())); });
        };
        const auto change = [*this, &field](const SectorLevel& level, const std::function<Value(const Value&)>& next) {
            return [level, chosen = objects(level), &field, next] {
                return edit::changeField<Object>(level, chosen, field, [&](const FieldValue& old) {
                    return FieldValue(static_cast<Held<Value>>(next(as<Value>(old))));
                });
            };
        };
        return {id + name, toQString(field.label), values, change};
    }

private:
    template <class Value>
    using Held = std::conditional_t<std::is_arithmetic_v<Value>, double, Value>;

    template <class Value>
    static Value as(const FieldValue& value) {
        // A user's profile may give one of a record's own fields another type.
        const auto* held = std::get_if<Held<Value>>(&value);
        if constexpr (std::same_as<Value, int>)
            return held ? narrowed<int>(*held) : 0;
        else
            return held ? static_cast<Value>(*held) : Value();
    }
};

} // namespace sw::ui
