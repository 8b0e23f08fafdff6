#include "formats/text/layout.h"

#include "formats/text/lines.h"
#include "formats/text/maze_rows.h"

#include <algorithm>

namespace sw::formats {
namespace {

using Rows = std::vector<std::vector<Cell>>;

Result<Rows> parseRows(std::string_view text) {
    constexpr std::size_t kLimit = Maze::kMaxSize;
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    Rows rows;
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::string_view line = takeLine(text);
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (line.empty() && rows.empty())
            continue;
        // A little past the limit, so as not to cut a character of several bytes that starts within it.
        Result<std::vector<Cell>> row = parseMazeRow(line.substr(0, kLimit + 4));
        if (!row)
            return failure(fmt::format("line {}", number), row);
        if (line.size() > kLimit)
            return badInput("line {}: it is too long; a maze has at most {} columns", number, kLimit);
        if (rows.size() == kLimit)
            return badInput("line {}: a maze has at most {} rows", number, kLimit);
        rows.push_back(std::move(*row));
    }
    if (rows.empty())
        return badInput("there is no maze in it");
    return rows;
}

} // namespace

Result<Maze> parseLayout(std::string_view text) {
    Result<Rows> rows = parseRows(text);
    if (!rows)
        return failure(rows);
    const std::size_t height = rows->size();
    const std::size_t width = std::ranges::max_element(*rows, {}, &std::vector<Cell>::size)->size();
    const auto open = [](Cell a, Cell b) { return a != Cell::Wall && b != Cell::Wall; };
    bool tunnelAcross = false;
    bool tunnelDown = false;
    for (std::vector<Cell>& row : *rows) {
        row.resize(width, Cell::Empty);
        tunnelAcross |= open(row.front(), row.back());
    }
    for (std::size_t column = 0; column < width; ++column)
        tunnelDown |= open(rows->front()[column], rows->back()[column]);

    constexpr std::size_t kLeast = Maze::kMinSize;
    if ((width < kLeast && tunnelAcross) || (height < kLeast && tunnelDown))
        return badInput("the maze is {}x{}, and padding it with wall to the least size of {}x{} would block a tunnel; "
                        "make it larger, or put a wall round it",
                        width, height, kLeast, kLeast);
    rows->resize(std::max(height, kLeast));
    std::vector<Cell> cells;
    for (std::vector<Cell>& row : *rows) {
        row.resize(std::max(width, kLeast), Cell::Wall);
        cells.insert(cells.end(), row.begin(), row.end());
    }
    return Maze(static_cast<int>(rows->front().size()), static_cast<int>(rows->size()), cells);
}

std::string layoutText(const Maze& maze, Warnings& warnings) {
    std::string text;
    for (const std::string& row : mazeRows(maze))
        text.append(row).append("\n");
    if (maze.rules() != MazeRules())
        warnings.emplace_back("a .lay holds no rules, so its lives, speeds and ghosts will be the Arcade preset's");
    if (parseLayout(text) != maze.withRules({}))
        warnings.emplace_back("its top row, bottom row or last column is all empty, and will be dropped when the "
                              ".lay is read; paint a cell there");
    return text;
}

} // namespace sw::formats
