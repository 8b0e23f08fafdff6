#include "formats/plain/plain_level.h"
#include "level/letters.h"

#include <fmt/format.h>

namespace sw::formats {
namespace {

PlainTable cellTable(const Maze& maze) {
    PlainTable table{"uint8_t", "", fmt::format("[{}][{}]", maze.height(), maze.width())};
    for (int row = 0; row < maze.height(); ++row) {
        std::vector<int> cells(maze.width());
        for (int column = 0; column < maze.width(); ++column)
            cells[column] = static_cast<int>(maze.at(column, row));
        table.rows.push_back(fmt::format("{{{}}}", fmt::join(cells, ",")));
    }
    return table;
}

PlainTable rulesTable(const MazeRules& rules) {
    std::vector<std::string> ghosts;
    for (const GhostRules ghost : std::span(rules.ghosts).first(rules.ghostCount))
        ghosts.push_back(fmt::format("{{SW_{}, {}}}", toUpper(nameOf(ghost.behaviour)), ghost.speed));
    if (ghosts.empty())
        ghosts.emplace_back("{0, 0}"); // C has no empty braces.
    return {"sw_rules",
            "_rules",
            "",
            {fmt::format("{}, {}, {:d}, {}", rules.lives, rules.playerSpeed, rules.lockstep, rules.ghostCount),
             fmt::format("{{{}}}", fmt::join(ghosts, ", "))}};
}

} // namespace

PlainLevel plainMaze(const Maze& maze) {
    return {{{"_WIDTH", std::to_string(maze.width())}, {"_HEIGHT", std::to_string(maze.height())}},
            {cellTable(maze), rulesTable(maze.rules())},
            {"{NAME}_WIDTH, {NAME}_HEIGHT", "(const uint8_t *){name}, &{name}_rules"}};
}

} // namespace sw::formats
