#include "formats/mazes/table.h"

#include "formats/mazes/conventions.h"
#include "formats/mazes/text_grids.h"
#include "formats/text/lines.h"

#include <fmt/format.h>

namespace sw::formats {
namespace {

/// With room for a spreadsheet's headings, and for blank rows and columns around the maze.
constexpr std::size_t kMostFields = 1024;
constexpr std::ptrdiff_t kLeastSeparators = 2;
/// Excel's first line, where it names the separator.
constexpr std::string_view kSeparatorHint = "sep=";

std::string_view withoutMargins(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

/// Whether more than half of the lines that are not blank pass the test.
bool mostLines(std::string_view text, const auto& passes) {
    std::ptrdiff_t lead = 0;
    while (!text.empty())
        if (const std::string_view line = withoutMargins(takeLine(text)); !line.empty())
            lead += passes(line) ? 1 : -1;
    return lead > 0;
}

/// Rows of ones with gaps in them are not: they have runs of ones, or no other number.
bool holdsSpacedNumbers(std::string_view text) {
    const auto isSpaced = [](std::string_view line) {
        return line.find_first_not_of("0123456789.+-eE ") == std::string_view::npos &&
               std::ranges::count(line, ' ') >= kLeastSeparators && line.find("111") == std::string_view::npos &&
               line.find("..") == std::string_view::npos;
    };
    return text.find_first_of("023456789") != std::string_view::npos && mostLines(text, isSpaced);
}

/// Takes one field off `line`, and leaves its separator.
std::string takeField(std::string_view& line, char separator) {
    std::string field;
    bool quoted = false;
    for (; !line.empty() && (quoted || line.front() != separator); line.remove_prefix(1)) {
        if (quoted && line.starts_with("\"\"")) {
            field += '"';
            line.remove_prefix(1);
        } else if (line.front() == '"') {
            quoted = !quoted;
        } else {
            field += line.front();
        }
    }
    return field;
}

Result<std::vector<std::string>> fieldsOf(std::string_view line, char separator) {
    std::vector<std::string> names;
    while (names.size() < kMostFields) {
        const std::string field = takeField(line, separator);
        if (separator != ' ' || !field.empty())
            names.push_back(valueName(withoutMargins(field)));
        if (line.empty())
            return names;
        line.remove_prefix(1);
    }
    return badInput("it is too long; a maze has at most {} columns", Maze::kMaxSize);
}

bool isBlankField(const std::string& name) {
    return name == kBlankName;
}

bool isBlankRow(const SymbolRow& row) {
    return std::ranges::all_of(row.names, isBlankField);
}

void dropFirstColumn(std::vector<SymbolRow>& rows) {
    for (SymbolRow& row : rows)
        if (!row.names.empty())
            row.names.erase(row.names.begin());
}

/// Blank rows and columns around the maze go. So do blank rows within it, unless its empty cells are blank.
void dropBlanks(std::vector<SymbolRow>& rows) {
    const auto last = std::find_if_not(rows.rbegin(), rows.rend(), isBlankRow);
    rows.erase(last.base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isBlankRow));
    const auto startsBlank = [](const SymbolRow& row) { return row.names.empty() || isBlankField(row.names.front()); };
    while (!rows.empty() && std::ranges::all_of(rows, startsBlank))
        dropFirstColumn(rows);

    std::size_t width = 0;
    for (const SymbolRow& row : rows)
        width = std::max<std::size_t>(width, row.names.rend() -
                                                 std::find_if_not(row.names.rbegin(), row.names.rend(), isBlankField));
    for (SymbolRow& row : rows)
        row.names.resize(std::min(row.names.size(), width));
    const auto hasBlankCells = [](const SymbolRow& row) {
        return !isBlankRow(row) && std::ranges::any_of(row.names, isBlankField);
    };
    if (std::ranges::none_of(rows, hasBlankCells))
        std::erase_if(rows, isBlankRow);
}

/// Whether they go up by one from 0 or 1, as the headings that pandas and R write do.
bool countsUp(std::span<const std::string> names) {
    if (std::ssize(names) < Maze::kMinSize)
        return false;
    std::size_t next = names.front() == "0" ? 0 : 1;
    return std::ranges::all_of(names, [&](const std::string& name) { return name == std::to_string(next++); });
}

Warnings dropHeadings(std::vector<SymbolRow>& rows) {
    Warnings notes;
    if (rows.empty())
        return notes;
    const std::span<const std::string> top = rows.front().names;
    if (countsUp(top) || countsUp(top.subspan(1))) {
        notes.push_back(fmt::format("line {} numbers the columns, and is left out", rows.front().line));
        rows.erase(rows.begin());
    }
    std::vector<std::string> left;
    left.reserve(rows.size());
    for (const SymbolRow& row : rows)
        left.push_back(row.names.empty() ? "" : row.names.front());
    if (countsUp(left)) {
        notes.emplace_back("the first column numbers the rows, and is left out");
        dropFirstColumn(rows);
    }
    return notes;
}

} // namespace

std::optional<char> separatorOf(std::string_view text) {
    for (const char separator : {'\t', ';', ','})
        if (mostLines(text,
                      [&](std::string_view line) { return std::ranges::count(line, separator) >= kLeastSeparators; }))
            return separator;
    return holdsSpacedNumbers(text) ? std::optional(' ') : std::nullopt;
}

Result<SymbolGrid> parseTable(std::string_view text, char separator) {
    std::vector<SymbolRow> rows;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (withoutMargins(line).empty() || (number == 1 && line.starts_with(kSeparatorHint)))
            continue;
        Result<std::vector<std::string>> names = fieldsOf(line, separator);
        if (!names)
            return failure(fmt::format("line {}", number), names);
        if (rows.size() == kMostFields)
            return badInput("line {}: a maze has at most {} rows", number, Maze::kMaxSize);
        rows.push_back({std::move(*names), number});
    }
    dropBlanks(rows);
    const Warnings notes = dropHeadings(rows);
    Result<SymbolGrid> grid = gridOfRows(SymbolKind::Value, rows);
    if (grid) {
        grid->notes = notes;
        applyConventions(*grid);
    }
    return grid;
}

std::string tableText(const Maze& maze, Warnings& warnings) {
    const auto lineOf = [](std::string row) {
        std::ranges::replace(row, ' ', kEmptyField.front());
        return fmt::to_string(fmt::join(row, ","));
    };
    return textGridOf(maze, {".csv", MazeRules::fullArcade(), lineOf}, warnings);
}

} // namespace sw::formats
