#include "edit/conversion_steps.h"
#include "level/field_values.h"

namespace sw::edit {
namespace {

using profile::Field;

/// Old editors set every bit that they did not know, so with the reserved one only the original game's count.
struct ReservedBit {
    unsigned bit = 0;
    unsigned original = 0;
};
constexpr ReservedBit kReservedOfLines{0x800, 0x1FF};
constexpr ReservedBit kReservedOfThings{0x100, 0x1F};

template <class Record>
unsigned meaningfulBits(unsigned flags, const Dialect& dialect, const profile::Profile& profile) {
    const ReservedBit reserved = std::same_as<Record, Thing> ? kReservedOfThings : kReservedOfLines;
    if (dialect.format == MapFormat::Doom && (flags & reserved.bit) != 0)
        return flags & reserved.original;
    unsigned known = 0;
    for (const Field& field : profile.fieldsOf(kindOf<Record>()))
        known |= field.bits;
    return flags & known;
}

std::string_view formerFlagsKey(MapFormat format) {
    return format == MapFormat::Doom ? kFormerDoomFlagsKey : kFormerHexenFlagsKey;
}

template <class Record>
class FlagCarrier {
public:
    FlagCarrier(const Dialect& from, const Dialect& to, Losses& losses) : from_(from), to_(to), losses_(losses) {
        unsigned shared = 0;
        const profile::Profile& withArguments = from.hasHexenSpecials() ? source_ : target_;
        const profile::Profile& other = from.hasHexenSpecials() ? target_ : source_;
        for (const Field& field : withArguments.fieldsOf(kKind))
            shared |= other.field(kKind, field.key) ? field.bits : 0;
        if (std::same_as<Record, Thing> && from.hasHexenSpecials() != to.hasHexenSpecials())
            classes_ = kHexenThingFlags & ~shared;
        for (const Field& field : source_.fieldsOf(kKind))
            if (field.bits != 0 && field.type == Field::Type::Flag)
                fromBits_.emplace_back(&field, target_.field(kKind, field.key));
        for (const Field& field : target_.fieldsOf(kKind))
            if (field.bits != 0 && field.type == Field::Type::Flag)
                toBits_.push_back(&field);
    }

    void operator()(Id<Record> id, Record& record) const {
        Record old = record;
        if (from_.format != MapFormat::Udmf) {
            old.flags = static_cast<std::uint16_t>(meaningfulBits<Record>(old.flags, from_, source_));
            record.extras = withBits(record.extras, formerFlagsKey(from_.format), record.flags & ~old.flags);
        }
        if (from_.hasHexenSpecials() && (old.flags & classes_) == classes_)
            old.flags &= ~classes_;
        record.flags = static_cast<std::uint16_t>((to_.hasHexenSpecials() ? classes_ : 0) | (old.flags & activation_));
        for (const Field* field : toBits_) {
            if (!old.extras.find(field->key))
                continue;
            const Field asKey{.key = field->key, .type = Field::Type::Flag};
            set(record, *field, numberOf(old, asKey, from_));
            record.extras = record.extras.without(field->key);
        }
        for (const auto& [field, counterpart] : fromBits_) {
            if (counterpart && (counterpart->bits != 0 || to_.format == MapFormat::Udmf))
                set(record, *counterpart, numberOf(old, *field, from_));
            else if ((old.flags & field->bits) != 0)
                losses_.add(id, "flags that have no counterpart were left out", field->key);
        }
        if (to_.format != MapFormat::Udmf)
            restoreFormerBits(record);
    }

private:
    static constexpr profile::RecordKind kKind = kindOf<Record>();

    static Extras withBits(const Extras& extras, std::string_view key, int bits) {
        return bits == 0 ? extras : extras.withNumber(key, bits);
    }

    void set(Record& record, const Field& flag, double value) const {
        // Nothing refuses a 0 or a 1 for a flag that the format has.
        std::ignore = setValue(record, flag, value != 0 ? 1.0 : 0.0, to_);
    }

    /// For as long as they still mean nothing.
    void restoreFormerBits(Record& record) const {
        const std::string_view key = formerFlagsKey(to_.format);
        const auto restored = static_cast<std::uint16_t>(record.flags | record.extras.number(key));
        if (restored == record.flags || meaningfulBits<Record>(restored, to_, target_) != record.flags)
            return;
        record.flags = restored;
        record.extras = record.extras.without(key);
    }

    const Dialect& from_;
    const Dialect& to_;
    Losses& losses_;
    const profile::Profile& source_ = from_.profile();
    const profile::Profile& target_ = to_.profile();
    unsigned classes_ = 0; ///< Without these bits, a thing is there for every class.
    unsigned activation_ = std::same_as<Record, Linedef> ? activationBits(to_) : 0; ///< Set by `packHexenLines`.
    std::vector<std::pair<const Field*, const Field*>> fromBits_;
    std::vector<const Field*> toBits_;
};

} // namespace

void carryFlags(Conversion& map, const Dialect& to) {
    changeEach(map.records.lines, FlagCarrier<Linedef>(map.dialect(), to, map.losses));
    changeEach(map.records.things, FlagCarrier<Thing>(map.dialect(), to, map.losses));
    map.records.dialect = std::make_shared<const Dialect>(to);
}

} // namespace sw::edit
