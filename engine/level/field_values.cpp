#include "level/field_values.h"

#include "level/fields.h"
#include "level/udmf_values.h"

#include <fmt/format.h>

namespace sw {
namespace {

using Type = profile::Field::Type;

bool holdsText(const profile::Field& field) {
    return field.type == Type::Text || field.type == Type::Texture || field.type == Type::Flat;
}

double numberSpelled(std::string_view text) {
    if (const std::optional<bool> truth = udmfBoolean(text))
        return *truth ? 1 : 0;
    return udmfNumber(text).value_or(0);
}

/// Finds the member that a key stands for, and passes it to `derived`'s `found`.
template <class Derived>
struct MemberFinder { // NOLINT(bugprone-crtp-constructor-accessibility): an aggregate, private to this file.
    std::string_view key;
    bool withArguments = false;

    void coordinate(const StoredField& field, auto& member) {
        if (field.key == key)
            static_cast<Derived*>(this)->foundCoordinate(member);
    }
    void number(const StoredField& field, auto& member) {
        if (field.key == key && field.exists(withArguments))
            static_cast<Derived*>(this)->foundNumber(field, member);
    }
    void lineTag(const StoredField& field, auto& member) {
        if (field.key == key)
            static_cast<Derived*>(this)->foundNumber(field, member);
    }
    void material(const StoredField& field, auto& member, Surface /*surface*/) {
        if (field.key == key)
            static_cast<Derived*>(this)->foundMaterial(member);
    }
    void reference(const StoredField& /*field*/, auto& /*member*/) {}
    void flags(const StoredField& /*field*/, auto& /*member*/) {}
};

struct MemberReader : MemberFinder<MemberReader> {
    const Extras* extras = nullptr;
    std::optional<FieldValue> value;

    void foundCoordinate(Coord member) { value = toUnits(member); }
    void foundMaterial(const Material& member) { value = member; }
    /// An extra under the same key is its exact value, unless the member has changed.
    template <class Number>
    void foundNumber(const StoredField& /*field*/, Number member) {
        const std::string* kept = extras->find(key);
        const std::optional<double> exact = kept ? udmfNumber(*kept) : std::nullopt;
        value = exact && *exact != -1 && narrowed<Number>(*exact) == member ? *exact : member;
    }
};

struct MemberWriter : MemberFinder<MemberWriter> {
    const profile::Field* wanted = nullptr;
    const FieldValue* value = nullptr;
    MapFormat format = MapFormat::Doom;
    std::optional<Result<void>> outcome;
    bool exact = true; ///< The member holds all of the value.

    double given() const { return std::get<double>(*value); }
    bool within(double lowest, double highest) {
        const bool fits = given() >= lowest && given() <= highest;
        outcome = fits ? Result<void>()
                       : badInput("{} must be from {} to {}, not {}", wanted->label, lowest, highest, given());
        return fits;
    }

    void foundCoordinate(Coord& member) {
        if (within(kMinUnits, kMaxUnits))
            member = Point::nearest(format == MapFormat::Udmf ? given() : std::round(given()), 0).x;
    }
    void foundMaterial(Material& member) {
        const auto* name = std::get_if<std::string>(value);
        const Material material = name ? Material::textureNamed(*name) : std::get<Material>(*value);
        outcome.emplace();
        if (material.longName() && format != MapFormat::Udmf)
            outcome = refused("only UDMF can hold this value of {}", wanted->label);
        else
            member = material;
    }
    template <class Number>
    void foundNumber(const StoredField& field, Number& member) {
        const std::size_t size =
            format == MapFormat::Udmf ? sizeof(Number) : (withArguments ? field.hexen : field.doom).size;
        if (size == 0)
            outcome = refused("a line of this format gets its tag from a special");
        else if (size == 1 ? within(0, 0xFF)
                           : within(std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max()))
            member = narrowed<Number>(given());
        exact = format != MapFormat::Udmf || member == given();
    }
};

/// As UDMF spells it. Empty for the default.
std::string spelling(const profile::Field& field, const FieldValue& value) {
    if (holdsText(field)) {
        const auto* material = std::get_if<Material>(&value);
        const std::string text = !material ? std::get<std::string>(value)
                                 : *material
                                     ? material->wholeName(field.type == Type::Flat ? Surface::Flat : Surface::Wall)
                                     : "";
        return text == udmfString(field.usual).value_or(field.usual) ? "" : udmfQuoted(text);
    }
    const double number = std::get<double>(value);
    if (number == numberSpelled(field.usual))
        return {};
    if (field.type == Type::Flag)
        return number != 0 ? "true" : "false";
    return field.type == Type::Decimal ? fmt::format("{:#}", number) : fmt::format("{:.0f}", number);
}

Result<void> checkType(const profile::Field& field, const FieldValue& value) {
    const auto* number = std::get_if<double>(&value);
    if (holdsText(field) == (number != nullptr) ||
        (field.type == Type::Text && std::holds_alternative<Material>(value)))
        return badInput("{} takes {}", field.label, holdsText(field) ? "text" : "a number");
    if (!number)
        return {};
    if (!std::isfinite(*number) || std::abs(*number) > std::numeric_limits<int>::max())
        return badInput("{} cannot be as large as {}", field.label, *number);
    if (field.type != Type::Decimal && *number != std::round(*number))
        return badInput("{} takes a whole number, not {}", field.label, *number);
    const double highest = field.type == Type::Flag ? 1 : profile::bitsOf(static_cast<int>(field.bits), field.bits);
    if ((field.type == Type::Flag || field.bits != 0) && (*number < 0 || *number > highest))
        return badInput("{} must be from 0 to {}, not {}", field.label, highest, *number);
    return {};
}

/// The bit that a key follows while no extra says otherwise. 0 for all but two keys of things.
template <class Record>
std::uint16_t bitFollowedBy(std::string_view key) {
    for (const auto& [skill, bit] : kOuterSkills)
        if (std::same_as<Record, Thing> && key == skill)
            return bit;
    return 0;
}

} // namespace

template <class Record>
FieldValue valueOf(const Record& record, const profile::Field& field, const Dialect& dialect) {
    const std::string* kept = record.extras.find(field.key);
    if constexpr (requires { record.flags; }) {
        if (field.bits != 0)
            return static_cast<double>(profile::bitsOf(field.inverted ? ~record.flags : record.flags, field.bits));
        if (const std::uint16_t bit = bitFollowedBy<Record>(field.key); bit != 0 && !kept)
            return static_cast<double>(profile::bitsOf(record.flags, bit));
    }
    MemberReader reader{{field.key, dialect.hasHexenSpecials()}, &record.extras};
    visitFields(reader, record);
    if (reader.value)
        return *reader.value;
    const std::string& text = kept ? *kept : field.usual;
    if (!holdsText(field))
        return numberSpelled(text);
    std::string plain = udmfString(text).value_or(text);
    if (field.type == Type::Text)
        return plain;
    return plain.empty() ? Material() : Material::textureNamed(plain);
}

template <class Record>
Result<void> setValue(Record& record, const profile::Field& field, const FieldValue& value, const Dialect& dialect) {
    if (const Result<void> fitting = checkType(field, value); !fitting)
        return fitting;
    if (std::holds_alternative<double>(valueOf(record, field, dialect)) != std::holds_alternative<double>(value))
        return refused("the profile gives {} a type that this field cannot have", field.key);
    if constexpr (requires { record.flags; }) {
        if (field.bits != 0) {
            const int part = static_cast<int>(std::get<double>(value));
            record.flags =
                static_cast<std::uint16_t>(profile::withBits(record.flags, field.bits, field.inverted ? ~part : part));
            return {};
        }
        if (const std::uint16_t bit = bitFollowedBy<Record>(field.key); bit != 0) {
            const bool set = std::get<double>(value) != 0;
            record.extras = set == ((record.flags & bit) != 0) ? record.extras.without(field.key)
                                                               : record.extras.with(field.key, set ? "true" : "false");
            return {};
        }
    }
    MemberWriter writer{{field.key, dialect.hasHexenSpecials()}, &field, &value, dialect.format};
    visitFields(writer, record);
    if (writer.outcome && !*writer.outcome)
        return *writer.outcome;
    const std::string text = writer.outcome && writer.exact ? "" : spelling(field, value);
    if (!text.empty() && dialect.format != MapFormat::Udmf)
        return refused("only UDMF can hold this value of {}", field.label);
    record.extras = text.empty() ? record.extras.without(field.key) : record.extras.with(field.key, text);
    return {};
}

template FieldValue valueOf(const Vertex&, const profile::Field&, const Dialect&);
template FieldValue valueOf(const Linedef&, const profile::Field&, const Dialect&);
template FieldValue valueOf(const Sidedef&, const profile::Field&, const Dialect&);
template FieldValue valueOf(const Sector&, const profile::Field&, const Dialect&);
template FieldValue valueOf(const Thing&, const profile::Field&, const Dialect&);
template Result<void> setValue(Vertex&, const profile::Field&, const FieldValue&, const Dialect&);
template Result<void> setValue(Linedef&, const profile::Field&, const FieldValue&, const Dialect&);
template Result<void> setValue(Sidedef&, const profile::Field&, const FieldValue&, const Dialect&);
template Result<void> setValue(Sector&, const profile::Field&, const FieldValue&, const Dialect&);
template Result<void> setValue(Thing&, const profile::Field&, const FieldValue&, const Dialect&);

} // namespace sw
