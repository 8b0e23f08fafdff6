// Reads mazes in other programs' formats from real files.
#pragma once

#include "formats/mazes/legend.h"
#include "formats/text/layout.h"
#include "formats/text/maze_rows.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

namespace sw::test {

using MazeRows = std::vector<std::string>;

inline Result<Level> readMazeAs(std::string_view name, std::string_view content, const MazeRows& cells = {}) {
    const ScratchFolder folder;
    return formats::LevelFile::open(folder.write(name, content))
        .and_then([&](const formats::LevelFile& file) { return file.withCells(cells); })
        .and_then([](const formats::LevelFile& file) { return file.load(0); });
}

inline MazeRows rowsReadAs(std::string_view name, std::string_view content, const MazeRows& cells = {}) {
    return formats::mazeRows(*must(readMazeAs(name, content, cells)).maze());
}

inline std::string notesOnReading(const std::string& name, const std::string& content) {
    std::string all;
    for (const std::string& note : formats::notesOn(*must(formats::LevelFile::parse(name, content)).grid(0), {}))
        all += note + '\n';
    return all;
}

/// With every kind of cell, numbered starts, a name, and no rule as it usually is.
inline Level unusualMaze() {
    MazeRules rules = MazeRules::wave();
    rules.lives = 7;
    rules.frightSeconds = 3;
    rules.periodSeconds = {1, 2, 3, 4, 5, 6, 7};
    rules.extraLifeScore = 1230;
    rules.fruit = true;
    rules.earlyTurns = true;
    const Maze maze = must(formats::parseLayout("%%%%%%%\n%1.o.2%\n%3%-%4%\n ..... \n%%%%%%%"));
    return {maze.withRules(rules), "Zoë's <\"maze\"> &  co"};
}

} // namespace sw::test
