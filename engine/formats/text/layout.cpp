#include "formats/text/layout.h"

#include "formats/mazes/conventions.h"
#include "formats/mazes/legend.h"
#include "formats/mazes/text_grids.h"
#include "formats/text/lines.h"
#include "formats/text/maze_rows.h"

#include <algorithm>
#include <map>
#include <optional>

namespace sw::formats {
namespace {

using Rows = std::vector<SymbolRow>;

/// The rows as they were typed, less their trailing spaces.
struct TypedRows {
    Rows rows;
    bool linesOfOneLength = true; ///< With their trailing spaces, as those of an export are.
};

Result<TypedRows> parseRows(std::string_view text) {
    constexpr std::size_t kLimit = Maze::kMaxSize;
    text = text.substr(0, text.find_first_of("\r\n", text.find_last_not_of(" \t\r\n")));
    TypedRows typed;
    std::size_t firstLength = 0;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view whole = takeLine(text);
        const std::string_view line = whole.substr(0, whole.find_last_not_of(" \t") + 1);
        // A character has at most four bytes.
        std::vector<std::string> names = characterNames(line.substr(0, 4 * (kLimit + 1)));
        if (typed.rows.empty()) {
            if (names.empty())
                continue;
            firstLength = whole.size();
        }
        if (names.size() > kLimit)
            return badInput("line {}: it is too long; a maze has at most {} columns", number, kLimit);
        if (typed.rows.size() == kLimit)
            return badInput("line {}: a maze has at most {} rows", number, kLimit);
        typed.rows.push_back({std::move(names), number});
        typed.linesOfOneLength &= whole.size() == firstLength;
    }
    if (typed.rows.empty())
        return badInput("there is no maze in it");
    return typed;
}

/// The length of most rows that have a wall at both ends, unless no two of them agree.
std::optional<std::size_t> walledWidth(const Rows& rows) {
    std::map<std::size_t, int, std::greater<>> rowsOfLength;
    // The wall may be a character of the file's own, which then starts it.
    const std::string& corner = rows.front().names.front();
    const auto isWall = [&](const std::string& name) {
        return name == "%" || name == "#" || (name == corner && name != kSpaceName && !cellOfLetter(name.front()));
    };
    for (const auto& [names, line] : rows)
        if (!names.empty() && isWall(names.front()) && isWall(names.back()))
            ++rowsOfLength[names.size()];
    const auto commonest = std::ranges::max_element(rowsOfLength, {}, [](const auto& entry) { return entry.second; });
    if (commonest == rowsOfLength.end() || commonest->second < 2)
        return std::nullopt;
    return commonest->first;
}

/// Refuses a row that sticks out of a walled maze, since it would move the east border away from the wall.
Result<void> checkRowLengths(const TypedRows& typed) {
    constexpr std::ptrdiff_t kRowsOfAWing = 3; // A corridor between two walls.
    const Rows& rows = typed.rows;
    const std::optional<std::size_t> walled = walledWidth(rows);
    if (!walled || typed.linesOfOneLength)
        return {};
    // Where the top and bottom walls agree, it is the rows between them that are short.
    const std::size_t top = rows.front().names.size();
    const std::size_t width = top == rows.back().names.size() ? std::max(*walled, top) : *walled;
    const auto sticksOut = [width](const SymbolRow& row) { return row.names.size() > width; };
    for (auto first = std::ranges::find_if(rows, sticksOut); first != rows.end();) {
        const auto end = std::find_if_not(first, rows.end(), sticksOut);
        if (end - first < kRowsOfAWing) {
            const auto index = static_cast<std::size_t>(first - rows.begin());
            return badInput("line {}: row {} has {} cells, but the maze's walls are {} wide; make the rows one length",
                            first->line, index + 1, first->names.size(), width);
        }
        first = std::find_if(end, rows.end(), sticksOut);
    }
    return {};
}

} // namespace

Result<SymbolGrid> parseLayoutGrid(std::string_view text) {
    Result<TypedRows> typed = parseRows(text);
    if (const Result<void> even = typed.and_then(checkRowLengths); !even)
        return failure(even);
    std::size_t width = 0;
    for (const SymbolRow& row : typed->rows)
        width = std::max(width, row.names.size());
    // A short row of digits has lost some, since it had no spaces to lose.
    if (text.find_first_not_of("0123456789\r\n") != std::string_view::npos)
        for (SymbolRow& row : typed->rows)
            row.names.resize(width, std::string(kSpaceName));
    Result<SymbolGrid> grid = gridOfRows(SymbolKind::Character, typed->rows);
    if (grid) {
        grid->usualRules = MazeRules::arcade();
        applyConventions(*grid);
    }
    return grid;
}

Result<Maze> parseLayout(std::string_view text) {
    return parseLayoutGrid(text)
        .and_then([](const SymbolGrid& grid) { return mazeOfGrid(grid, {}); })
        .map([](const Level& level) { return *level.maze(); });
}

std::string layoutText(const Maze& maze, Warnings& warnings) {
    return textGridOf(maze, {".lay", MazeRules::arcade(), [](std::string row) { return row; }}, warnings);
}

} // namespace sw::formats
