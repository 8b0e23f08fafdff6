#include "formats/text/layout.h"

#include "formats/text/lines.h"
#include "formats/text/maze_rows.h"

#include <algorithm>
#include <map>
#include <optional>

namespace sw::formats {
namespace {

using Rows = std::vector<std::vector<Cell>>;

/// The rows as they were typed, less their trailing spaces.
struct TypedRows {
    Rows rows;
    std::size_t firstLine = 1;
    bool linesOfOneLength = true; ///< With their trailing spaces, as those of an export are.
};

Result<TypedRows> parseRows(std::string_view text) {
    constexpr std::size_t kLimit = Maze::kMaxSize;
    const std::size_t lastCell = text.find_last_not_of(" \t\r\n");
    if (lastCell == std::string_view::npos)
        return badInput("there is no maze in it");
    text = text.substr(0, text.find_first_of("\r\n", lastCell));
    TypedRows typed;
    std::size_t firstLength = 0;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view whole = takeLine(text);
        const std::string_view line = whole.substr(0, whole.find_last_not_of(" \t") + 1);
        if (typed.rows.empty()) {
            if (line.empty())
                continue;
            typed.firstLine = number;
            firstLength = whole.size();
        }
        // A little past the limit, so as not to cut a character of several bytes that starts within it.
        Result<std::vector<Cell>> row = parseMazeRow(line.substr(0, kLimit + 4));
        if (!row)
            return failure(fmt::format("line {}", number), row);
        if (line.size() > kLimit)
            return badInput("line {}: it is too long; a maze has at most {} columns", number, kLimit);
        if (typed.rows.size() == kLimit)
            return badInput("line {}: a maze has at most {} rows", number, kLimit);
        typed.rows.push_back(std::move(*row));
        typed.linesOfOneLength &= whole.size() == firstLength;
    }
    return typed;
}

/// The length of most rows that have a wall at both ends, unless no two of them agree.
std::optional<std::size_t> walledWidth(const Rows& rows) {
    std::map<std::size_t, int, std::greater<>> rowsOfLength;
    for (const std::vector<Cell>& row : rows)
        if (!row.empty() && row.front() == Cell::Wall && row.back() == Cell::Wall)
            ++rowsOfLength[row.size()];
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
    const std::size_t width =
        rows.front().size() == rows.back().size() ? std::max(*walled, rows.front().size()) : *walled;
    const auto sticksOut = [width](const std::vector<Cell>& row) { return row.size() > width; };
    for (auto first = std::ranges::find_if(rows, sticksOut); first != rows.end();) {
        const auto end = std::find_if_not(first, rows.end(), sticksOut);
        if (end - first < kRowsOfAWing) {
            const auto index = static_cast<std::size_t>(first - rows.begin());
            return badInput("line {}: row {} has {} cells, but the maze's walls are {} wide; make the rows one length",
                            typed.firstLine + index, index + 1, first->size(), width);
        }
        first = std::find_if(end, rows.end(), sticksOut);
    }
    return {};
}

/// Arcade, with a ghost for each start. Without a start no ghost plays, and the preset's count waits for one.
MazeRules rulesOfLayout(const Maze& maze) {
    MazeRules rules = MazeRules::arcade();
    if (const std::size_t starts = maze.find(Cell::Ghost).size(); starts > 0)
        rules.ghostCount = static_cast<std::uint8_t>(std::min<std::size_t>(starts, kMaxGhosts));
    return rules;
}

void warnOfLostRules(const Maze& maze, Warnings& warnings) {
    const MazeRules readBack = rulesOfLayout(maze);
    const bool hasGhosts = !maze.find(Cell::Ghost).empty();
    MazeRules arcade = MazeRules::arcade();
    if (hasGhosts)
        arcade.ghostCount = maze.rules().ghostCount;
    if (maze.rules() != arcade)
        warnings.emplace_back("a .lay holds no rules, so its lives, speeds and ghosts will be the Arcade preset's");
    if (hasGhosts && maze.rules().ghostCount != readBack.ghostCount)
        warnings.push_back(fmt::format("a .lay has a ghost for each ghost start, so it will play with {} and not {}; "
                                       "paint a start for each ghost",
                                       readBack.ghostCount, maze.rules().ghostCount));
}

/// Pads the rows to a rectangle of at least the least size.
Result<Maze> mazeOf(Rows rows) {
    const std::size_t height = rows.size();
    const std::size_t width = std::ranges::max_element(rows, {}, &std::vector<Cell>::size)->size();
    const auto open = [](Cell a, Cell b) { return a != Cell::Wall && b != Cell::Wall; };
    bool tunnelAcross = false;
    bool tunnelDown = false;
    for (std::vector<Cell>& row : rows) {
        row.resize(width, Cell::Empty);
        tunnelAcross |= open(row.front(), row.back());
    }
    for (std::size_t column = 0; column < width; ++column)
        tunnelDown |= open(rows.front()[column], rows.back()[column]);

    constexpr std::size_t kLeast = Maze::kMinSize;
    if ((width < kLeast && tunnelAcross) || (height < kLeast && tunnelDown))
        return badInput("the maze is {}x{}, and padding it with wall to the least size of {}x{} would block a tunnel; "
                        "make it larger, or put a wall round it",
                        width, height, kLeast, kLeast);
    rows.resize(std::max(height, kLeast));
    std::vector<Cell> cells;
    for (std::vector<Cell>& row : rows) {
        row.resize(std::max(width, kLeast), Cell::Wall);
        cells.insert(cells.end(), row.begin(), row.end());
    }
    return Maze(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), cells);
}

} // namespace

Result<Maze> parseLayout(std::string_view text) {
    Result<TypedRows> typed = resolveDigits(text).and_then(parseRows);
    if (!typed)
        return failure(typed);
    return checkRowLengths(*typed).and_then([&] { return mazeOf(std::move(typed->rows)); }).map([](const Maze& maze) {
        return maze.withRules(rulesOfLayout(maze));
    });
}

std::string layoutText(const Maze& maze, Warnings& warnings) {
    std::string text;
    for (const std::string& row : mazeRows(maze))
        text.append(row).append("\n");
    warnOfLostRules(maze, warnings);
    if (parseLayout(text) != maze.withRules(rulesOfLayout(maze)))
        warnings.emplace_back("its top row, bottom row or last column is all empty, and will be dropped when the "
                              ".lay is read; paint a cell there");
    return text;
}

} // namespace sw::formats
