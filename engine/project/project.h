// A campaign as a plain value: its levels in order, their resources, and how it is tested and built.
#pragma once

#include <string>
#include <vector>

namespace sw::project {

struct ProjectLevel {
    std::string file;
    std::string map;                ///< Its name in the file. Empty for the file's first level.
    std::string title;              ///< Empty where the resources' own, or else the map's or the file's name, serves.
    std::string slot;               ///< In capitals, such as MAP07. Empty where `slotsOf` is to choose.
    std::vector<std::string> cells; ///< What the symbols of a maze's file mean, each such as "@=wall".

    bool operator==(const ProjectLevel&) const = default;
};

struct TestSettings {
    int skill = 3; ///< From 1 to 5.
    bool monsters = true;
    /// They may come from a stranger, and can make an engine write files: show them before they are first used.
    std::vector<std::string> arguments;

    bool operator==(const TestSettings&) const = default;
};

struct BoardSettings {
    bool withFirmware = false; ///< For a `.bin` or a `.hex`.

    bool operator==(const BoardSettings&) const = default;
};

/// Every path is absolute, and need not exist.
struct Project {
    std::string path; ///< Of the `.swproject` itself. Empty until it has one.
    std::string title;
    std::string game; ///< In small letters. Empty where each level keeps its own, told or guessed.
    std::string port;
    std::string iwad;                   ///< May be empty. `iwadOf` says which file it stands for on this machine.
    std::vector<std::string> resources; ///< WADs, PK3s and folders. Later ones override earlier ones.
    std::vector<ProjectLevel> levels;
    TestSettings test;
    BoardSettings board;
    std::string output; ///< What was last built, or empty.

    bool operator==(const Project&) const = default;
};

} // namespace sw::project
