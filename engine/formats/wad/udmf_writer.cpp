#include "formats/limits.h"
#include "formats/wad/udmf.h"
#include "formats/wad/udmf_fields.h"
#include "formats/wad/udmf_syntax.h"

#include <map>

namespace sw::formats {
namespace {

class TextmapWriter {
public:
    explicit TextmapWriter(const Records& records) : records_(records), hexen_(records.dialect->hasHexenSpecials()) {}

    Bytes run() {
        noteLongNames(records_.sides);
        noteLongNames(records_.sectors);
        const Dialect& dialect = *records_.dialect;
        if (!dialect.udmfNamespace.empty())
            put("namespace", udmfQuoted(dialect.udmfNamespace));
        putRest(dialect.globals);
        putTable("thing", records_.things);
        putTable("vertex", records_.vertices);
        putTable("linedef", records_.lines);
        putTable("sidedef", records_.sides);
        putTable("sector", records_.sectors);
        for (const Dialect::Block& block : dialect.blocks) {
            out_ += fmt::format("\n{}\n{{\n", block.name);
            putRest(block.keys);
            out_ += "}\n";
        }
        return std::move(out_);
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
        const bool ownId = extras_->find("id") != nullptr;
        number("arg0", field, ownId ? std::nullopt : std::optional(0));
        if (!ownId && field != 0)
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

    void put(std::string_view key, std::string_view value) {
        out_.append(key).append(" = ").append(value).append(";\n");
    }

    const std::string* claim(std::string_view key) {
        const std::string* kept = extras_->find(key);
        if (kept)
            claimed_.push_back(key);
        return kept;
    }

    void putRest(const Extras& extras) {
        for (const auto& [key, value] : extras.entries())
            if (std::ranges::find(claimed_, key) == claimed_.end())
                put(key, value);
        claimed_.clear();
    }

    template <class Record>
    void putTable(std::string_view name, const Table<Record>& table) {
        for (const auto& [id, stored] : table) {
            out_ += fmt::format("\n{} // {}\n{{\n", name, id.value);
            Record record = stored;
            extras_ = &stored.extras;
            udmf::visitFields(*this, record, hexen_);
            putRest(stored.extras);
            out_ += "}\n";
        }
    }

    const Records& records_;
    bool hexen_;
    const Extras* extras_ = nullptr;
    std::vector<std::string_view> claimed_;
    std::map<DoomName, std::string_view> longNames_;
    Bytes out_;
};

} // namespace

Result<Bytes> textmapLump(const Records& records) {
    Bytes text = TextmapWriter(records).run();
    if (text.size() > kMaxTextSize)
        return refused("its TEXTMAP would take {} MiB, and the limit is {} MiB", text.size() / kMebibyte,
                       kMaxTextSize / kMebibyte);
    return text;
}

} // namespace sw::formats
