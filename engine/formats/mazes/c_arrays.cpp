#include "formats/mazes/c_arrays.h"

#include "formats/mazes/c_tokens.h"
#include "formats/mazes/conventions.h"
#include "formats/plain/plain_header.h"
#include "formats/text/lines.h"
#include "level/letters.h"

namespace sw::formats {
namespace {

constexpr std::size_t kMostArrays = 256;
/// Rows are not gathered further than this, which is enough to refuse them.
constexpr std::size_t kMostRowsGathered = 4 * std::size_t{Maze::kMaxSize};

struct SourceArray {
    SymbolKind kind = SymbolKind::Value;
    std::vector<SymbolRow> rows;
    std::string name;
    bool flat = false; ///< Its rows are only its lines.
};

std::string nameOfValue(const CToken& token) {
    if (token.kind != CToken::Kind::Word)
        return valueName(literalText(token));
    std::string_view word = token.text;
    if (const std::size_t scope = word.rfind(':'); scope != std::string_view::npos)
        word.remove_prefix(scope + 1);
    if (!word.empty() && isDigit(word.front()))
        word = word.substr(0, word.find_last_not_of("uUlL") + 1);
    return valueName(word);
}

/// Whether most of its rows have one length, and that and their number are a maze's least or more.
bool looksLikeMaze(const SourceArray& array) {
    std::map<std::size_t, std::size_t> rowsOfLength;
    for (const SymbolRow& row : array.rows)
        ++rowsOfLength[row.names.size()];
    return std::ssize(array.rows) >= Maze::kMinSize && std::ranges::any_of(rowsOfLength, [&](const auto& entry) {
               return entry.first >= Maze::kMinSize && 2 * entry.second > array.rows.size();
           });
}

class ArrayFinder {
public:
    explicit ArrayFinder(std::string_view source) : tokens_(cTokens(source)) {}

    std::vector<SourceArray> run() {
        std::vector<SourceArray> arrays;
        while (at_ < tokens_.size() && arrays.size() <= kMostArrays) {
            const std::size_t start = at_;
            SourceArray array = takeArray();
            if (looksLikeMaze(array)) {
                array.name = name_;
                arrays.push_back(std::move(array));
            } else if (at_ == start) {
                noteName();
                ++at_;
            }
        }
        return arrays;
    }

private:
    using Kind = CToken::Kind;

    bool isAt(std::size_t at, Kind kind) const { return at < tokens_.size() && tokens_[at].kind == kind; }
    bool isValue(std::size_t at) const {
        return isAt(at, Kind::Word) || isAt(at, Kind::Character) ||
               (isAt(at, Kind::String) && characterNames(literalText(tokens_[at])).size() <= 1);
    }
    void skipComma() { at_ += isAt(at_, Kind::Comma) ? 1 : 0; }

    /// A declaration's name is the word before its sizes, its `=` or its braces.
    void noteName() {
        const std::string_view next = at_ + 1 < tokens_.size() ? tokens_[at_ + 1].text : "";
        const bool afterSizes = at_ > 0 && tokens_[at_ - 1].text == "]"; // Such as PROGMEM.
        if (isAt(at_, Kind::Word) && !afterSizes && !inSize_ && (next == "[" || next == "=" || next == "{"))
            name_ = tokens_[at_].text;
        if (tokens_[at_].text == "[" || isAt(at_, Kind::Close))
            inSize_ = isAt(at_, Kind::Open);
    }

    /// Where the list of values that opens here closes. 0 if there is no such list.
    std::size_t endOfList() const {
        if (!isAt(at_, Kind::Open))
            return 0;
        std::size_t at = at_ + 1;
        while (isValue(at) && isAt(at + 1, Kind::Comma))
            at += 2;
        const bool hasComma = at > at_ + 1;
        at += isValue(at) ? 1 : 0;
        return hasComma && isAt(at, Kind::Close) ? at : 0;
    }

    /// Takes nothing unless values or strings start here.
    SourceArray takeArray() {
        if (endOfList() != 0)
            return takeLists();
        SourceArray array{SymbolKind::Character};
        for (bool braced = isBracedString(); braced || isAt(at_, Kind::String); braced = isBracedString()) {
            addLines(tokens_[at_ + (braced ? 1 : 0)], array.rows);
            at_ += braced ? 3 : 1;
            skipComma();
        }
        return array;
    }

    bool isBracedString() const {
        return isAt(at_, Kind::Open) && isAt(at_ + 1, Kind::String) && isAt(at_ + 2, Kind::Close);
    }

    static void addLines(const CToken& string, std::vector<SymbolRow>& rows) {
        const std::string whole = literalText(string);
        for (std::string_view rest = whole; !rest.empty() && rows.size() < kMostRowsGathered;)
            if (const std::string_view line = takeLine(rest); !line.empty())
                rows.push_back({characterNames(line), string.line});
    }

    /// Each list is a row. A list that stands alone has a row on each line.
    SourceArray takeLists() {
        const std::size_t first = at_;
        std::size_t end = 0;
        SourceArray array;
        for (; endOfList() != 0; skipComma()) {
            end = endOfList();
            if (array.rows.size() < kMostRowsGathered) {
                SymbolRow& row = array.rows.emplace_back(SymbolRow{{}, tokens_[at_].line});
                for (std::size_t value = at_ + 1; value < end; value += 2)
                    row.names.push_back(nameOfValue(tokens_[value]));
            }
            at_ = end + 1;
        }
        if (array.rows.size() > 1)
            return array;
        array = {.flat = true};
        for (std::size_t value = first + 1; value < end && array.rows.size() < kMostRowsGathered; value += 2) {
            if (array.rows.empty() || array.rows.back().line != tokens_[value].line)
                array.rows.push_back({{}, tokens_[value].line});
            array.rows.back().names.push_back(nameOfValue(tokens_[value]));
        }
        return array;
    }

    std::vector<CToken> tokens_;
    std::size_t at_ = 0;
    std::string name_ = "array";
    bool inSize_ = false;
};

/// The numbers of our own plain tables are those of `Cell`.
void applyOwnNumbers(SymbolGrid& grid) {
    for (int value = 0; value < kCellKinds; ++value)
        if (Symbol* symbol = grid.find(std::to_string(value)))
            symbol->plain = static_cast<Cell>(value);
    grid.notes.emplace_back("only its cells are read, and not its rules");
}

/// The levels of `levels[3][21][19]` become levels[0], levels[1] and so on.
void numberNamesakes(std::vector<SourceArray>& arrays) {
    std::map<std::string, int> counts;
    for (const SourceArray& array : arrays)
        ++counts[array.name];
    std::map<std::string, int> next;
    for (SourceArray& array : arrays)
        if (counts[array.name] > 1)
            array.name += fmt::format("[{}]", next[array.name]++);
}

} // namespace

Result<std::vector<SymbolGrid>> parseCArrays(std::string_view source) {
    std::vector<SourceArray> arrays = ArrayFinder(source).run();
    if (arrays.size() > kMostArrays)
        return badInput("it has more than {} arrays; move the maze into a file of its own", kMostArrays);
    const bool isOwn = isPlainHeader(source);
    if (isOwn)
        std::erase_if(arrays, [](const SourceArray& array) { return !array.name.starts_with("maze"); });
    // Beside a real table, a list of bytes is a font or a sprite.
    if (!std::ranges::all_of(arrays, &SourceArray::flat))
        std::erase_if(arrays, [](const SourceArray& array) { return array.flat; });
    if (arrays.empty())
        return badInput("there is no maze in it: no array of at least {0} rows of {0} values or characters",
                        Maze::kMinSize);
    numberNamesakes(arrays);

    std::vector<SymbolGrid> grids;
    Warnings faults;
    for (const SourceArray& array : arrays) {
        Result<SymbolGrid> grid = gridOfRows(array.kind, array.rows);
        if (!grid) {
            faults.push_back(fmt::format("{}: {}", array.name, grid.error().message));
            continue;
        }
        grid->name = array.name;
        if (array.flat)
            grid->notes.push_back(array.name + " has one dimension, so each line of it is read as a row");
        if (isOwn)
            applyOwnNumbers(*grid);
        else
            applyConventions(*grid);
        grids.push_back(std::move(*grid));
    }
    if (grids.empty())
        return badInput("{}", faults.front());
    for (SymbolGrid& grid : grids)
        addWarnings(grid.notes, "left out", faults);
    return grids;
}

} // namespace sw::formats
