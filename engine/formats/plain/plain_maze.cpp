#include "common/arcade_settings.h"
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

/// The arcade's settings are macros, since `sw_rules` is shared with headers that were exported earlier.
std::vector<PlainMacro> mazeMacros(const Maze& maze) {
    std::vector<PlainMacro> macros{{"_WIDTH", std::to_string(maze.width())},
                                   {"_HEIGHT", std::to_string(maze.height())}};
    const MazeRules& rules = maze.rules();
    if (!hasArcadeSettings(rules))
        return macros;
    const auto add = [&](const char* suffix, int value) { macros.push_back({suffix, std::to_string(value)}); };
    add("_FRIGHT_SECONDS", rules.frightSeconds);
    macros.push_back({"_PERIOD_SECONDS", fmt::format("{{{}}}", fmt::join(rules.periodSeconds, ", "))});
    add("_EXTRA_LIFE_SCORE", rules.extraLifeScore);
    add("_FRUIT", rules.fruit);
    add("_CHASER_SPEEDS_UP", rules.chaserSpeedsUp);
    add("_EARLY_TURNS", rules.earlyTurns);
    add("_RISING_DIFFICULTY", rules.risingDifficulty);
    return macros;
}

} // namespace

PlainLevel plainMaze(const Maze& maze) {
    return {mazeMacros(maze),
            {cellTable(maze), rulesTable(maze.rules())},
            {"{NAME}_WIDTH, {NAME}_HEIGHT", "(const uint8_t *){name}, &{name}_rules"}};
}

} // namespace sw::formats
