// The operations on mazes. Each refuses a cell that is outside the maze.
#pragma once

#include "edit/maze_generator.h"
#include "edit/paint.h"
#include "level/cell_names.h"
#include "level/level.h"
#include "operations/parameters.h"

namespace sw::operations {

void listSymmetry(auto& in, edit::Symmetry& symmetry) {
    in.optional("mirror_x", symmetry.leftRight);
    in.optional("mirror_y", symmetry.topBottom);
}

struct Brush {
    Cell cell = Cell::Wall;
    edit::Symmetry symmetry;

    void list(auto& in) {
        in.required("cell", cell, kCellNames);
        listSymmetry(in, symmetry);
    }
};

/// The ends of a line, or opposite corners of a box.
struct CellPair {
    CellPos from;
    CellPos to;

    void list(auto& in) {
        in.required("from", from);
        in.required("to", to);
    }
};

struct PaintCells {
    static constexpr Names kNames{"paint-cells", "Paint"};
    std::vector<CellPos> places;
    Brush brush;

    void list(auto& in) {
        in.required("at", places, OneOrMore{});
        brush.list(in);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct PaintLine {
    static constexpr Names kNames{"paint-line", "Cell Line"};
    CellPair ends;
    Brush brush;

    void list(auto& in) {
        ends.list(in);
        brush.list(in);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct PaintBox {
    static constexpr Names kNames{"paint-box", "Box"};
    CellPair corners;
    Brush brush;
    bool filled = false;

    void list(auto& in) {
        corners.list(in);
        brush.list(in);
        in.optional("filled", filled);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct FloodCells {
    static constexpr Names kNames{"flood-cells", "Flood"};
    CellPos at;
    Brush brush;

    void list(auto& in) {
        in.required("at", at);
        brush.list(in);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct CarveCells {
    static constexpr Names kNames{"carve-cells", "Carve"};
    std::vector<CellPos> corners;
    edit::Symmetry symmetry;

    void list(auto& in) {
        in.required("at", corners, OneOrMore{});
        listSymmetry(in, symmetry);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct GhostHouse {
    static constexpr Names kNames{"ghost-house", "Ghost House"};
    CellPair corners;

    void list(auto& in) { corners.list(in); }
    Result<Maze> operator()(const Maze& maze) const;
};

/// Where and how a rectangle of cells is laid down.
struct Placement {
    CellPos corner; ///< The north-west one.
    bool flipLeftRight = false;
    bool flipTopBottom = false;
    edit::Symmetry symmetry;

    void list(auto& in) {
        in.required("at", corner);
        in.optional("flip_x", flipLeftRight);
        in.optional("flip_y", flipTopBottom);
        listSymmetry(in, symmetry);
    }
};

struct MoveCells {
    static constexpr Names kNames{"move-cells", "Move"};
    CellPair corners;
    Placement placement;
    bool copy = false; ///< Their old place is not emptied.

    void list(auto& in) {
        corners.list(in);
        placement.list(in);
        in.optional("copy", copy);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct PasteCells {
    static constexpr Names kNames{"paste-cells", "Paste"};
    edit::Patch patch;
    Placement placement;

    void list(auto& in) {
        in.required("rows", patch);
        placement.list(in);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct FillPellets {
    static constexpr Names kNames{"pellets", "Fill with pellets"};

    void list(auto& /*in*/) {}
    Result<Maze> operator()(const Maze& maze) const;
};

/// What is not given stays as it is.
struct MazeSize {
    std::optional<int> width;
    std::optional<int> height;

    void list(auto& in) {
        in.optional("width", width, Maze::kMinSize, Maze::kMaxSize);
        in.optional("height", height, Maze::kMinSize, Maze::kMaxSize);
    }
};

struct Resize {
    static constexpr Names kNames{"resize", "Resize"};
    MazeSize size;

    void list(auto& in) { size.list(in); }
    Result<Maze> operator()(const Maze& maze) const;
};

/// Empty inside a wall. Like `Generate`, it replaces a maze and keeps its rules, or starts one in an empty level.
struct NewMaze {
    static constexpr Names kNames{"maze", "New Maze"};
    MazeSize size;

    void list(auto& in) { size.list(in); }
    Result<Maze> operator()(const Level& level) const;
};

/// What the generator is told.
struct Recipe {
    static constexpr int kMaxSeed = 999'999'999;
    int seed = 1;
    edit::MazeStyle style;

    void list(auto& in) {
        in.optional("seed", seed, 0, kMaxSeed);
        in.optional("density", style.density, 0, edit::MazeStyle::kMost);
        in.optional("loops", style.loops, 0, edit::MazeStyle::kMost);
        in.optional("tunnels", style.tunnels, 0, edit::MazeStyle::kMaxTunnels);
        listSymmetry(in, style.symmetry);
    }
};

struct Generate {
    static constexpr Names kNames{"generate", "Generate"};
    Recipe recipe;
    MazeSize size;

    void list(auto& in) {
        recipe.list(in);
        size.list(in);
    }
    Result<Maze> operator()(const Level& level) const;
};

struct FillMaze {
    static constexpr Names kNames{"fill-maze", "Fill Selection"};
    CellPair corners;
    Recipe recipe{.style = {.tunnels = 0}};

    void list(auto& in) {
        corners.list(in);
        recipe.list(in);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct FinishMaze {
    static constexpr Names kNames{"finish-maze", "Finish Maze"};
    Recipe recipe{.style = {.tunnels = 0}};

    void list(auto& in) { recipe.list(in); }
    Result<Maze> operator()(const Maze& maze) const;
};

/// The preset comes first, and the other values change it.
struct SetRules {
    static constexpr Names kNames{"rules", "Set rules"};
    static constexpr std::array kPresets{MazeRules::fullArcade(), MazeRules::arcade(), MazeRules::wave()};
    /// Each is a scatter and the chase after it. The last chase has no end.
    static constexpr int kCycles = (kPeriods + 1) / 2;
    std::optional<int> preset; ///< An index of `kPresets`.
    std::optional<int> lives;
    std::optional<int> playerSpeed;
    std::optional<bool> lockstep;
    std::optional<int> ghostCount;
    std::optional<int> ghost; ///< From 1: whose behaviour and speed are set. Every ghost's, unless given.
    std::optional<int> behaviour;
    std::optional<int> speed;
    std::optional<int> frightSeconds;
    std::optional<int> cycle; ///< From 1: whose scatter and chase are set. Every cycle's, unless given.
    std::optional<int> scatterSeconds;
    std::optional<int> chaseSeconds;
    std::optional<int> extraLifeScore;
    std::optional<bool> fruit;
    std::optional<bool> chaserSpeedsUp;
    std::optional<bool> earlyTurns;
    std::optional<bool> risingDifficulty;

    void list(auto& in) {
        in.optional("preset", preset, std::array<std::string_view, 3>{"full-arcade", "arcade", "wave"});
        in.optional("lives", lives, 1, kMaxLives);
        in.optional("player_speed", playerSpeed, kMinSpeed, kMaxSpeed);
        in.optional("lockstep", lockstep);
        in.optional("ghosts", ghostCount, 0, kMaxGhosts);
        in.optional("ghost", ghost, 1, kMaxGhosts);
        in.optional("behaviour", behaviour, kBehaviourNames);
        in.optional("speed", speed, kMinSpeed, kMaxSpeed);
        in.optional("fright_seconds", frightSeconds, 0, kMaxFrightSeconds);
        in.optional("cycle", cycle, 1, kCycles);
        in.optional("scatter_seconds", scatterSeconds, 0, kMaxPeriodSeconds);
        in.optional("chase_seconds", chaseSeconds, 0, kMaxPeriodSeconds);
        in.optional("extra_life_score", extraLifeScore, 0, kMaxExtraLifeScore);
        in.optional("fruit", fruit);
        in.optional("chaser_speeds_up", chaserSpeedsUp);
        in.optional("early_turns", earlyTurns);
        in.optional("rising_difficulty", risingDifficulty);
    }
    Result<Maze> operator()(const Maze& maze) const;
};

struct ToSectors {
    static constexpr Names kNames{"to-sectors", "Convert to Sector Level"};

    void list(auto& /*in*/) {}
    Result<SectorLevel> operator()(const Maze& maze) const;
};

} // namespace sw::operations
