// The keys and values that stand for a record in UDMF.
#pragma once

#include "formats/wad/udmf_fields.h"
#include "formats/wad/udmf_syntax.h"

#include <map>

namespace sw::formats {

class UdmfPairMaker {
public:
    struct Pair {
        std::string_view key; ///< It lasts as long as the record does.
        std::string value;
    };

    /// For the records of this level, which outlives it.
    explicit UdmfPairMaker(const Records& records) : hexen_(records.dialect->hasHexenSpecials()) {
        noteLongNames(records.sides);
        noteLongNames(records.sectors);
    }

    /// The fields that are not at their defaults, then the extras.
    template <class Record>
    std::vector<Pair> of(Record record) {
        extras_ = &record.extras;
        udmf::visitFields(*this, record, hexen_);
        for (const auto& [key, value] : record.extras.entries())
            if (std::ranges::find(claimed_, key) == claimed_.end())
                put(key, value);
        claimed_.clear();
        extras_ = nullptr;
        return std::exchange(pairs_, {});
    }

    // What `udmf::visitFields` calls. An extra under a field's key is its exact value, unless the field has changed.

    void coordinate(std::string_view key, Coord field) {
        const std::string* kept = claim(key);
        if (const auto value = kept ? udmfNumber(*kept) : std::nullopt; value && Point::nearest(*value, 0).x == field)
            put(key, *kept);
        else
            put(key, fmt::format("{}{}", toUnits(field), field % kUnit == 0 ? ".0" : ""));
    }

    template <class Number>
    void number(std::string_view key, Number field, std::optional<int> usual) {
        const std::string* kept = claim(key);
        if (const auto value = kept ? udmfNumber(*kept) : std::nullopt;
            value && udmf::narrowed<Number>(*value) == field)
            put(key, *kept);
        else if (field != usual)
            put(key, std::to_string(field));
    }

    template <class Record>
    void reference(std::string_view key, Id<Record> field) {
        claim(key);
        if (field || key != "sideback")
            put(key, field ? std::to_string(field.value) : "-1");
    }

    void material(std::string_view key, const Material& field, Surface surface) {
        const std::string* kept = claim(key);
        const DoomName name = field.nameInWad(surface);
        if (kept && shortNameOf(*kept) == name)
            put(key, *kept);
        else if (const auto known = longNames_.find(name); known != longNames_.end())
            put(key, known->second);
        else if (field || surface == Surface::Flat)
            put(key, udmfQuoted(toString(name)));
    }

    void flags(std::span<const udmf::Flag> known, std::uint16_t field) {
        for (const udmf::Flag& flag : known) {
            claim(flag.key);
            if (((field & flag.bit) != 0) != flag.inverted)
                put(flag.key, "true");
        }
    }

    void outerSkills(std::uint16_t field) {
        for (const udmf::Flag& flag : udmf::kOuterSkills)
            if (!extras_->find(flag.key) && (field & flag.bit) != 0)
                put(flag.key, "true");
    }

    void lineTag(std::uint16_t field) {
        number("arg0", field, 0);
        if (!extras_->find("id") && field != 0)
            put("id", std::to_string(field));
    }

private:
    static std::optional<DoomName> shortNameOf(std::string_view value) {
        const std::optional<std::string> name = udmfString(value);
        return name ? std::optional(udmf::materialNamed(*name).nameInWad(Surface::Wall)) : std::nullopt;
    }

    /// Edits copy a material to other surfaces, where it still stands for its long name.
    template <class Record>
    void noteLongNames(const Table<Record>& table) {
        for (const auto& [id, record] : table)
            for (const auto& [key, value] : record.extras.entries())
                if (const auto name = key.starts_with("texture") ? shortNameOf(value) : std::nullopt)
                    longNames_.try_emplace(*name, value);
    }

    void put(std::string_view key, std::string_view value) { pairs_.push_back({key, std::string(value)}); }

    const std::string* claim(std::string_view key) {
        const std::string* kept = extras_->find(key);
        if (kept)
            claimed_.push_back(key);
        return kept;
    }

    bool hexen_;
    const Extras* extras_ = nullptr;
    std::vector<std::string_view> claimed_;
    std::map<DoomName, std::string_view> longNames_;
    std::vector<Pair> pairs_;
};

} // namespace sw::formats
