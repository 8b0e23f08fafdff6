#include "formats/limits.h"
#include "formats/wad/record_numbers.h"
#include "formats/wad/udmf.h"
#include "formats/wad/udmf_pairs.h"

namespace sw::formats {
namespace {

/// Writes what is new in full, and changes an older text no more than it must.
class TextmapWriter {
public:
    explicit TextmapWriter(const Records& records) : records_(records), numbers_(records), pairs_(records) {}

    Bytes afresh() {
        const Dialect& dialect = *records_.dialect;
        if (!dialect.udmfNamespace.empty())
            putPair("namespace", udmfQuoted(dialect.udmfNamespace));
        putPairs(dialect.globals.entries());
        putRecordsFrom({});
        for (const Dialect::Block& block : dialect.blocks) {
            out_ += fmt::format("\n{}\n{{\n", block.name);
            putPairs(block.keys.entries());
            out_ += "}\n";
        }
        return std::move(out_);
    }

    /// `old` was read from a TEXTMAP. New records follow all of its text.
    Bytes over(const Records& old) {
        const std::string_view original = old.spelling->textmap;
        lineEnd_ = original.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
        UdmfText text(original);
        RecordCounts met;
        std::ignore = parseUdmf(text, [&](const UdmfBlock& block) {
            if (block.name == "vertex")
                update(text, block, old.vertices, records_.vertices, met.vertices++);
            else if (block.name == "linedef")
                update(text, block, old.lines, records_.lines, met.lines++);
            else if (block.name == "sidedef")
                update(text, block, old.sides, records_.sides, met.sides++);
            else if (block.name == "sector")
                update(text, block, old.sectors, records_.sectors, met.sectors++);
            else if (block.name == "thing")
                update(text, block, old.things, records_.things, met.things++);
            return Result<void>();
        });
        out_ = text.changed();
        // Some tools end the lump with a zero, at which others stop reading.
        out_.resize(out_.find_last_not_of('\0') + 1);
        putRecordsFrom(met);
        return std::move(out_);
    }

private:
    using Pair = UdmfPairMaker::Pair;

    void putPair(std::string_view key, std::string_view value) {
        out_.append(key).append(" = ").append(value).append(";").append(lineEnd_);
    }

    template <class Pairs>
    void putPairs(const Pairs& pairs) {
        for (const auto& [key, value] : pairs)
            putPair(key, value);
    }

    template <class Record>
    void putTable(std::string_view name, const Table<Record>& table, std::uint32_t firstId) {
        std::uint32_t number = 0;
        for (const auto& [id, record] : table) {
            if (id.value >= firstId) {
                out_ += fmt::format("{0}{1} // {2}{0}{{{0}", lineEnd_, name, number);
                putPairs(pairs_.of(numbers_.appliedTo(record)));
                out_.append("}").append(lineEnd_);
            }
            ++number;
        }
    }

    void putRecordsFrom(const RecordCounts& firstIds) {
        putTable("thing", records_.things, firstIds.things);
        putTable("vertex", records_.vertices, firstIds.vertices);
        putTable("linedef", records_.lines, firstIds.lines);
        putTable("sidedef", records_.sides, firstIds.sides);
        putTable("sector", records_.sectors, firstIds.sectors);
    }

    /// With the rest of its line if that is blank, and as many blank lines as follow a block.
    static void remove(UdmfText& text, std::string_view part) {
        const std::string_view all = text.folded();
        const std::size_t start = text.offsetOf(part);
        const std::size_t before = start == 0 ? std::string_view::npos : all.find_last_not_of(" \t", start - 1);
        const bool startsLine = before == std::string_view::npos || all[before] == '\n';
        const std::size_t next = all.find_first_not_of(startsLine ? " \t\r\n" : " \t", start + part.size());
        text.replace(all.substr(start, next - start), {});
    }

    template <class Record>
    void update(UdmfText& text, const UdmfBlock& block, const Table<Record>& old, const Table<Record>& table,
                std::uint32_t number) {
        const Id<Record> id{number};
        if (!table.contains(id))
            return remove(text, block.whole);
        if (const Record record = numbers_.appliedTo(table[id]); record != old[id])
            updatePairs(text, block, pairs_.of(old[id]), pairs_.of(record));
    }

    void updatePairs(UdmfText& text, const UdmfBlock& block, const std::vector<Pair>& before,
                     const std::vector<Pair>& after) const {
        const auto valueIn = [](const std::vector<Pair>& pairs, std::string_view key) {
            const auto found = std::ranges::find(pairs, key, &Pair::key);
            return found == pairs.end() ? std::string_view() : found->value;
        };
        for (const UdmfPair& written : block.pairs) {
            const std::string_view value = valueIn(after, written.key);
            if (value == valueIn(before, written.key))
                continue;
            if (value.empty())
                remove(text, written.whole);
            else
                text.replace(written.value, std::string(value));
        }
        const std::string_view separator = block.whole.find('\n') == std::string_view::npos ? "" : lineEnd_;
        for (const auto& [key, value] : after)
            if (value != valueIn(before, key) && std::ranges::count(block.pairs, key, &UdmfPair::key) == 0)
                text.replace(block.end(), fmt::format("{} = {};{}", key, value, separator));
    }

    const Records& records_;
    RecordNumbers numbers_;
    UdmfPairMaker pairs_;
    std::string_view lineEnd_ = "\n";
    Bytes out_;
};

/// The records of the text that the level came from, if that text still says all else that the level does.
std::optional<Records> recordsAsSpelled(const Records& records) {
    if (records.spelling->textmap.empty())
        return std::nullopt;
    Result<Records> old = readTextmap(records.spelling->textmap);
    const Dialect& now = *records.dialect;
    if (!old || old->dialect->udmfNamespace != now.udmfNamespace || old->dialect->globals != now.globals ||
        old->dialect->blocks != now.blocks)
        return std::nullopt;
    return std::move(*old);
}

} // namespace

Result<Bytes> textmapLump(const Records& records) {
    const std::optional<Records> old = recordsAsSpelled(records);
    Bytes text = old ? TextmapWriter(records).over(*old) : TextmapWriter(records).afresh();
    if (text.size() > kMaxTextSize)
        return refused("its TEXTMAP would take {} MiB, and the limit is {} MiB", text.size() / kMebibyte,
                       kMaxTextSize / kMebibyte);
    return text;
}

} // namespace sw::formats
