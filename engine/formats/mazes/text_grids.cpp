#include "formats/mazes/text_grids.h"

#include "formats/mazes/legend.h"
#include "formats/mazes/table.h"
#include "formats/text/layout.h"
#include "formats/text/maze_rows.h"

namespace sw::formats {
namespace {

std::string linesOfMaze(const Maze& maze, const TextGridFormat& format) {
    std::string text;
    for (const std::string& row : numberedRows(maze))
        text.append(format.lineOf(row)).append("\n");
    return text;
}

/// Whether the text reads as the cells and the start numbers of the maze.
bool readsAs(const std::string& text, const Maze& maze) {
    const Result<Level> read =
        parseTextGrid(text).and_then([](const SymbolGrid& grid) { return mazeOfGrid(grid, {}); });
    return read && read->maze()->withRules(maze.rules()) == maze;
}

void warnOfLostRules(const Maze& maze, const TextGridFormat& format, Warnings& warnings) {
    const int ghostsRead = withDrawnGhosts(format.usualRules, maze).ghostCount;
    const bool hasGhosts = !maze.find(Cell::Ghost).empty();
    MazeRules usual = format.usualRules;
    if (hasGhosts)
        usual.ghostCount = maze.rules().ghostCount;
    if (maze.rules() != usual)
        warnings.push_back(fmt::format("a {} holds no rules, so it will play with the usual lives, speeds and ghosts, "
                                       "and {} fruit and the rest of the arcade game",
                                       format.ending, usual.fruit ? "with" : "without"));
    if (hasGhosts && maze.rules().ghostCount != ghostsRead)
        warnings.push_back(fmt::format("a {} has a ghost for each ghost start, so it will play with {} and not {}; "
                                       "paint a start for each ghost",
                                       format.ending, ghostsRead, maze.rules().ghostCount));
}

} // namespace

Result<SymbolGrid> parseTextGrid(std::string_view text) {
    const std::optional<char> separator = separatorOf(text);
    return separator ? parseTable(text, *separator) : parseLayoutGrid(text);
}

std::string textGridOf(const Maze& maze, const TextGridFormat& format, Warnings& warnings) {
    warnOfLostRules(maze, format, warnings);
    std::string text = linesOfMaze(maze, format);
    if (readsAs(text, maze))
        return text;
    if (!maze.startNumbers().empty())
        warnings.emplace_back("the numbers of its starts are left out, since they would be read as other cells");
    const Maze unnumbered = maze.withStartNumbers({});
    text = linesOfMaze(unnumbered, format);
    if (!readsAs(text, unnumbered))
        warnings.emplace_back("its top row, bottom row or last column is all empty, and will be dropped when the "
                              ".lay is read; paint a cell there");
    return text;
}

} // namespace sw::formats
