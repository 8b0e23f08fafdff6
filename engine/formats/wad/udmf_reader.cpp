#include "formats/files.h"
#include "formats/wad/udmf.h"
#include "formats/wad/udmf_flags.h"
#include "formats/wad/udmf_syntax.h"

namespace sw::formats {
namespace {

/// Without a byte order mark the bytes stay as they are, since UDMF names no encoding.
std::string textOfTextmap(ByteView lump) {
    const bool marked =
        lump.starts_with("\xEF\xBB\xBF") || lump.starts_with("\xFF\xFE") || lump.starts_with("\xFE\xFF");
    return marked ? decodeText(lump) : std::string(lump);
}

/// What is only known at the end of the text, but bears on how its records read.
struct Foresight {
    bool hexen = false;
    RecordCounts counts;
};

class TextmapReader {
public:
    /// Without `foresight`, the namespace before the first record says which specials the map has.
    TextmapReader(UdmfText& text, const std::optional<Foresight>& foresight) : text_(text), foresight_(foresight) {
        if (foresight)
            hexen_ = foresight->hexen;
    }

    Result<Records> run() {
        const Result<void> parsed = parseUdmf(text_, [this](const UdmfBlock& block) {
            block_ = block;
            readBlock();
            return status_;
        });
        if (!parsed)
            return failure(parsed);
        dialect_.globals = Extras(std::move(globals_));
        records_.dialect = std::make_shared<const Dialect>(dialect_);
        counts_ = countsOf(records_);
        return std::move(records_);
    }

    /// After `run`. Empty unless it has read something wrongly for want of this.
    std::optional<Foresight> neededForesight() const {
        const bool dangles =
            named_.vertices > counts_.vertices || named_.sides > counts_.sides || named_.sectors > counts_.sectors;
        if (foresight_ || (!dangles && hexen_.value_or(dialect_.hasHexenSpecials()) == dialect_.hasHexenSpecials()))
            return std::nullopt;
        return Foresight{dialect_.hasHexenSpecials(), counts_};
    }

    // What `visitFields` calls. A pair that its field holds exactly loses its key, and the rest are extras.

    void coordinate(const StoredField& stored, Coord& field) {
        const std::string_view key = stored.key;
        const auto [pair, value] = take(key, kNumber, "0.0");
        if (!pair)
            return;
        // The engines take one unit more than a coordinate holds.
        if (value < kMinUnits || value > kMaxUnits + 1)
            return fail(pair->value,
                        fmt::format("{} is off the map, which runs from {} to {}", key, kMinUnits, kMaxUnits));
        field = Point::nearest(value, 0).x;
        dropIf(toUnits(field) == value, *pair);
    }

    template <class Number>
    void number(const StoredField& stored, Number& field) {
        if (stored.exists(*hexen_))
            readNumber(stored, field);
    }

    template <class Number>
    void readNumber(const StoredField& stored, Number& field) {
        const auto [pair, value] = take(stored.key, kNumber, (stored.need & StoredField::kInUdmf) != 0 ? "0" : "");
        field = narrowed<Number>(pair ? value : stored.udmfDefault);
        if (pair)
            dropIf(field == value, *pair);
    }

    void reference(const StoredField& stored, VertexId& field) {
        const std::string_view key = stored.key;
        const auto [pair, value] = take(key, kNumber, "0");
        if (!refer(field, value, &RecordCounts::vertices))
            failToRefer(pair, "vertex", &RecordCounts::vertices);
        if (pair)
            pair->key = {};
    }

    void reference(const StoredField& stored, SideId& field) {
        const std::string_view key = stored.key;
        const auto [pair, value] = take(key, kNumber);
        if (!pair)
            return;
        if (value != -1 && !refer(field, value, &RecordCounts::sides))
            replaceValue(*pair, "-1", fmt::format("{} names a sidedef that the map lacks, so it has none", key));
        pair->key = {};
    }

    void reference(const StoredField& stored, SectorId& field) {
        const std::string_view key = stored.key;
        const auto [pair, value] = take(key, kNumber, "0");
        if (!refer(field, value, &RecordCounts::sectors)) {
            if (!pair || value == 0)
                failToRefer(pair, "sector", &RecordCounts::sectors);
            else
                replaceValue(*pair, "0", "this names a sector that the map lacks, so sector 0 stands in");
        }
        if (pair)
            pair->key = {};
    }

    void material(const StoredField& stored, Material& field, Surface surface) {
        const std::string_view key = stored.key;
        if (const auto [pair, name] = take(key, kText, surface == Surface::Flat ? R"("-")" : ""); pair) {
            field = Material::textureNamed(name);
            pair->key = {};
        }
    }

    void flags(const StoredField& /*stored*/, std::uint16_t& field) {
        for (const profile::Field& flag : flags_->of(kind_))
            field = boolean(flag.key) != flag.inverted ? field | flag.bits : field & ~flag.bits;
        if (kind_ != profile::RecordKind::Thing)
            return;
        for (const auto& [key, bit] : kOuterSkills)
            if (const bool set = boolean(key); set != ((field & bit) != 0))
                added_.push_back({std::string(key), set ? "true" : "false"});
    }

    /// Doom's tag is both the line's first argument and its id. Where the two differ, the id is an extra.
    void lineTag(const StoredField& stored, std::uint16_t& field) {
        if (*hexen_)
            return readNumber(stored, field);
        readNumber({.key = kArgumentKeys[0]}, field);
        const auto [pair, id] = take("id", kNumber);
        if (pair)
            dropIf(id == field || (id == -1 && field == 0), *pair);
        else if (field != 0)
            added_.push_back({"id", "0"});
    }

private:
    template <class Value>
    struct Type {
        std::optional<Value> (*parse)(std::string_view);
        std::string_view name;
    };
    static constexpr Type<double> kNumber{udmfNumber, "a number"};
    static constexpr Type<bool> kBoolean{udmfBoolean, "true or false"};
    static constexpr Type<std::string> kText{udmfString, "text in quotes"};

    template <class Value>
    struct Taken {
        UdmfPair* pair = nullptr; ///< Null where the key is missing, or is as good as missing.
        Value value{};
    };

    void fail(std::string_view place, std::string_view cause) {
        if (status_)
            status_ = text_.fault(place, cause);
    }

    /// Returns whether the map may have a record of this number.
    template <class Record>
    bool refer(Id<Record>& field, double number, std::uint32_t RecordCounts::* kind) {
        const std::size_t count = foresight_ ? foresight_->counts.*kind : kMaxRecords;
        if (number < 0 || number >= static_cast<double>(count) || number != std::floor(number))
            return false;
        field.value = static_cast<std::uint32_t>(number);
        named_.*kind = std::max(named_.*kind, field.value + 1);
        return true;
    }

    void failToRefer(const UdmfPair* pair, std::string_view what, std::uint32_t RecordCounts::* kind) {
        const std::string having = foresight_ ? fmt::format("; it has {}", foresight_->counts.*kind) : "";
        fail(pair ? pair->value : block_.name, fmt::format("this names a {} that the map lacks{}", what, having));
    }

    void replaceValue(const UdmfPair& pair, std::string_view value, const std::string& flaw) {
        text_.mend(pair.value, fmt::format("{} {}", value, text_.asComment(pair.value)), flaw);
    }

    static void dropIf(bool held, UdmfPair& pair) { pair.key = held ? std::string_view() : pair.key; }

    /// Returns whether the value is a number but for its spelling, which is then mended.
    bool mendsAsNumber(const UdmfPair& pair) {
        const std::optional<std::string> number = tidiedUdmfNumber(pair.value);
        if (number)
            text_.mend(pair.value, *number, "UDMF does not spell a number like this");
        return number.has_value();
    }

    /// Of several, the last counts. A key that is required has a `standIn`, which is what the engines assume.
    template <class Value>
    Taken<Value> take(std::string_view key, Type<Value> type, std::string_view standIn = {}) {
        Taken<Value> last;
        bool given = false;
        for (UdmfPair& pair : block_.pairs) {
            if (pair.key != key)
                continue;
            given = true;
            if (last.pair)
                last.pair->key = {};
            last = {};
            if (std::optional<Value> value = pair.stray ? std::nullopt : type.parse(pair.value)) {
                last = {&pair, std::move(*value)};
                continue;
            }
            pair.key = {};
            if (std::is_same_v<Value, double> && mendsAsNumber(pair))
                continue;
            if (pair.stray)
                fail({pair.stray, pair.stray}, pair.value.empty() ? "expected a value" : "expected ; after the value");
            const std::string assumed = standIn.empty() ? "" : fmt::format(" {} = {};", key, standIn);
            text_.mend(pair.whole, text_.asComment(pair.whole) + assumed,
                       fmt::format("{} takes {}, so this is passed over", key, type.name));
        }
        if (!given && !standIn.empty())
            text_.mend(block_.end(), fmt::format("{} = {}; ", key, standIn),
                       fmt::format("the {} that ends here has no {}, so {} stands in", block_.name, key, standIn));
        return last;
    }

    bool boolean(std::string_view key) {
        const auto [pair, value] = take(key, kBoolean);
        if (pair)
            pair->key = {};
        return value;
    }

    /// Adds the pairs that no field has taken.
    void addUntaken(std::vector<Extras::Entry>& entries) {
        for (const UdmfPair& pair : block_.pairs) {
            if (pair.key.empty())
                continue;
            if (!pair.stray)
                entries.push_back({std::string(pair.key), std::string(pair.value)});
            else if (!mendsAsNumber(pair))
                text_.mend(pair.whole, text_.asComment(pair.whole), "this key has not one value, so it is passed over");
        }
    }

    bool hasRoom(std::size_t count, std::size_t limit, std::string_view place) {
        if (count == limit)
            fail(place, fmt::format("more of these than the limit of {}", limit));
        return count < limit;
    }

    template <class Record>
    void readRecord(Table<Record>& table) {
        if (!hexen_)
            hexen_ = dialect_.hasHexenSpecials();
        if (!flags_)
            flags_.emplace(*hexen_);
        Record record;
        kind_ = kindOf<Record>();
        visitFields(*this, record);
        addUntaken(added_);
        record.extras = Extras(std::exchange(added_, {}));
        if (hasRoom(table.size(), kMaxRecords, block_.name))
            table.add(std::move(record));
    }

    void readNamespace(const UdmfPair& pair) {
        if (pair.stray)
            return fail({pair.stray, pair.stray}, "expected ; after the value");
        const std::optional<std::string> quoted = udmfString(pair.value);
        dialect_.udmfNamespace = quoted.value_or(std::string(pair.value));
        if (!quoted)
            text_.mend(pair.value, udmfQuoted(pair.value), "the namespace is not in quotes");
    }

    void readGlobal(const UdmfPair& pair) {
        if (pair.key == "namespace")
            readNamespace(pair);
        else if (hasRoom(globals_.size(), kMaxUdmfKeys, pair.key))
            addUntaken(globals_);
    }

    void readUnknownBlock() {
        if (!hasRoom(dialect_.blocks.size(), kMaxRecords, block_.name))
            return;
        addUntaken(added_);
        dialect_.blocks.push_back({std::string(block_.name), Extras(std::exchange(added_, {}))});
    }

    void readBlock() {
        if (block_.name.empty())
            readGlobal(block_.pairs.front());
        else if (block_.name == "vertex")
            readRecord(records_.vertices);
        else if (block_.name == "linedef")
            readRecord(records_.lines);
        else if (block_.name == "sidedef")
            readRecord(records_.sides);
        else if (block_.name == "sector")
            readRecord(records_.sectors);
        else if (block_.name == "thing")
            readRecord(records_.things);
        else
            readUnknownBlock();
    }

    UdmfText& text_;
    std::optional<Foresight> foresight_;
    std::optional<bool> hexen_;
    std::optional<UdmfFlags> flags_;
    profile::RecordKind kind_{};
    Records records_;
    RecordCounts counts_;
    RecordCounts named_; ///< One more than the highest number that any record names.
    Dialect dialect_{MapFormat::Udmf};
    std::vector<Extras::Entry> globals_;
    UdmfBlock block_;
    std::vector<Extras::Entry> added_;
    Result<void> status_;
};

} // namespace

Result<Records> readTextmap(ByteView lump) {
    if (lump.size() > kMaxTextSize)
        return badInput("TEXTMAP is larger than the limit of {} MiB", kMaxTextSize / kMebibyte);
    Spelling spelling{textOfTextmap(lump)};
    std::optional<Foresight> foresight;
    // A sound text is read once. Any other is read again after it has been mended.
    for (;;) {
        UdmfText text(spelling.textmap);
        TextmapReader reader(text, foresight);
        Result<Records> records = reader.run();
        if (!records)
            return records;
        if (const std::optional<Foresight> needed = reader.neededForesight()) {
            foresight = needed;
        } else if (text.changeCount() > 0) {
            std::ranges::move(text.flaws(), std::back_inserter(spelling.flaws));
            spelling.textmap = text.changed();
        } else {
            records->spelling = std::make_shared<const Spelling>(std::move(spelling));
            return records;
        }
    }
}

RecordCounts countTextmap(ByteView lump) {
    RecordCounts counts;
    const std::string decoded = textOfTextmap(lump.size() > kMaxTextSize ? ByteView() : lump);
    UdmfText text(decoded);
    std::ignore = parseUdmf(text, [&](const UdmfBlock& block) {
        const std::string_view name = block.name;
        counts.vertices += name == "vertex" ? 1 : 0;
        counts.lines += name == "linedef" ? 1 : 0;
        counts.sides += name == "sidedef" ? 1 : 0;
        counts.sectors += name == "sector" ? 1 : 0;
        counts.things += name == "thing" ? 1 : 0;
        return Result<void>();
    });
    return counts;
}

} // namespace sw::formats
