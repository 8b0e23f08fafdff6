#include "formats/text/maze_rows.h"

#include "formats/text/json.h"

#include <algorithm>
#include <optional>

namespace sw::formats {
namespace {

/// In the order of `Cell`.
constexpr std::string_view kLetters = " %.oPG-";
static_assert(kLetters.size() == kCellKinds);

std::optional<Cell> cellOf(char letter) {
    return letter >= '1' && letter <= '4' ? Cell::Ghost : cellOfLetter(letter);
}

} // namespace

std::optional<Cell> cellOfLetter(char letter) {
    const std::size_t index = kLetters.find(letter == '#' ? '%' : letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Cell>(index));
}

std::vector<std::string> mazeRows(const Maze& maze) {
    std::vector<std::string> rows(maze.height());
    for (int row = 0; row < maze.height(); ++row)
        for (int column = 0; column < maze.width(); ++column)
            rows[row] += kLetters[static_cast<std::size_t>(maze.at(column, row))];
    return rows;
}

std::vector<std::string> numberedRows(const Maze& maze) {
    std::vector<std::string> rows = mazeRows(maze);
    for (const auto& [place, number] : maze.startNumbers())
        rows[place.row][place.column] = static_cast<char>('0' + number);
    return rows;
}

Result<std::vector<Cell>> parseMazeRow(std::string_view row) {
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (const std::optional<Cell> cell = cellOf(row[at])) {
            cells.push_back(*cell);
            continue;
        }
        std::size_t length = 1;
        while (at + length < row.size() && (row[at + length] & 0xC0) == 0x80)
            ++length;
        return badInput("{} in column {} is not a cell; use % (wall), . (pellet), o (power pellet), P (player), "
                        "G (ghost), - (ghost door) or a space",
                        jsonString(row.substr(at, length)), at + 1);
    }
    return cells;
}

Result<std::string> resolveDigits(std::string_view text) {
    std::string resolved(text);
    const bool onesAreWalls = text.find_first_of("%#") == std::string_view::npos && std::ranges::count(text, '1') > 1;
    if (onesAreWalls) {
        std::ranges::replace(resolved, '1', '%');
        std::ranges::replace(resolved, '0', ' ');
    }
    const int mostOfOneDigit = onesAreWalls ? 1 : kMaxGhosts;
    for (const char digit : {'1', '2', '3', '4'}) {
        const auto count = std::ranges::count(resolved, digit);
        if (count <= mostOfOneDigit)
            continue;
        TextPlace first;
        first.advance(resolved, resolved.find(digit));
        return badInput(
            "line {}: \"{}\" in column {} would be a ghost, but there are {} of it; use % (wall), . (pellet), "
            "o (power pellet), G (ghost) or a space",
            first.line, digit, first.offset - first.lineOffset + 1, count);
    }
    return resolved;
}

} // namespace sw::formats
