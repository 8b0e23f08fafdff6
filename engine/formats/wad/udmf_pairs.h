// The keys and values that stand for a record in UDMF.
#pragma once

#include "formats/wad/udmf_flags.h"
#include "formats/wad/udmf_syntax.h"

namespace sw::formats {

class UdmfPairMaker {
public:
    struct Pair {
        std::string_view key; ///< It lasts as long as the record and this maker do.
        std::string value;
    };

    explicit UdmfPairMaker(const Records& records) : hexen_(records.dialect->hasHexenSpecials()) {}

    /// The fields that are not at their defaults, then the extras.
    template <class Record>
    std::vector<Pair> of(const Record& record) {
        extras_ = &record.extras;
        kind_ = kindOf<Record>();
        visitFields(*this, record);
        for (const auto& [key, value] : record.extras.entries())
            if (std::ranges::find(claimed_, key) == claimed_.end())
                put(key, value);
        claimed_.clear();
        extras_ = nullptr;
        return std::exchange(pairs_, {});
    }

    // What `visitFields` calls. An extra under a field's key is its exact value, unless the field has changed.

    void coordinate(const StoredField& stored, Coord field) {
        const std::string_view key = stored.key;
        const std::string* kept = claim(key);
        if (const auto value = kept ? udmfNumber(*kept) : std::nullopt; value && Point::nearest(*value, 0).x == field)
            put(key, *kept);
        else
            put(key, fmt::format("{}{}", toUnits(field), field % kUnit == 0 ? ".0" : ""));
    }

    template <class Number>
    void number(const StoredField& stored, Number field) {
        if (stored.exists(hexen_))
            putNumber(stored, field);
    }

    template <class Number>
    void putNumber(const StoredField& stored, Number field) {
        const std::string_view key = stored.key;
        const std::string* kept = claim(key);
        if (const auto value = kept ? udmfNumber(*kept) : std::nullopt; value && narrowed<Number>(*value) == field)
            put(key, *kept);
        else if (field != stored.udmfDefault || (stored.need & StoredField::kInUdmf) != 0)
            put(key, std::to_string(field));
    }

    template <class Record>
    void reference(const StoredField& stored, Id<Record> field) {
        const std::string_view key = stored.key;
        claim(key);
        if (field || key != "sideback")
            put(key, field ? std::to_string(field.value) : "-1");
    }

    void material(const StoredField& stored, const Material& field, Surface surface) {
        claim(stored.key);
        if (field || surface == Surface::Flat)
            put(stored.key, udmfQuoted(field.wholeName(surface)));
    }

    void flags(const StoredField& /*stored*/, std::uint16_t field) {
        for (const profile::Field& flag : flags_.of(kind_)) {
            claim(flag.key);
            if (((field & flag.bits) != 0) != flag.inverted)
                put(flag.key, "true");
        }
        for (const auto& [key, bit] : kOuterSkills)
            if (kind_ == profile::RecordKind::Thing && !extras_->find(key) && (field & bit) != 0)
                put(key, "true");
    }

    void lineTag(const StoredField& stored, std::uint16_t field) {
        if (hexen_)
            return putNumber(stored, field);
        putNumber({.key = kArgumentKeys[0]}, field);
        if (!extras_->find("id") && field != 0)
            put("id", std::to_string(field));
    }

private:
    void put(std::string_view key, std::string_view value) { pairs_.push_back({key, std::string(value)}); }

    const std::string* claim(std::string_view key) {
        const std::string* kept = extras_->find(key);
        if (kept)
            claimed_.push_back(key);
        return kept;
    }

    bool hexen_;
    UdmfFlags flags_{hexen_};
    profile::RecordKind kind_{};
    const Extras* extras_ = nullptr;
    std::vector<std::string_view> claimed_;
    std::vector<Pair> pairs_;
};

} // namespace sw::formats
