// The Lee wave on the plan: all of it with the ghosts' paths, or as far as one step of its making.
#pragma once

#include "level/maze.h"
#include "pacman/lee_wave.h"
#include "plan_art/viewport.h"

#include <QImage>

class QPainter;

namespace sw::ui {

/// The wave from one place of the player.
class WavePicture {
public:
    /// A list of cells for each ghost.
    using Routes = std::vector<std::vector<CellPos>>;

    WavePicture(const Maze& maze, CellPos player, Routes routes);
    WavePicture(const WavePicture&) = delete;
    WavePicture& operator=(const WavePicture&) = delete;

    const Maze& maze() const { return maze_; }
    /// Step 0 is the player's cell, and each step up to this one adds a ring.
    int lastRing() const { return wave_.farthest(); }
    /// Each step after the rings takes the ways back one cell nearer to the player. They begin where the routes do,
    /// or at the farthest cell if the wave reaches none of those.
    int lastStep() const;

    void drawWhole(QPainter& painter, const Viewport& view) const;
    void drawStep(QPainter& painter, const Viewport& view, int step) const;

private:
    std::vector<CellPos> wayBackFrom(CellPos cell) const;
    /// Colours the rings up to `ring`, and that one brightly if it is the wave's front.
    void drawRings(QPainter& painter, const Viewport& view, int ring, bool isFront) const;
    void drawDistances(QPainter& painter, const Viewport& view, int ring) const;
    void drawRoutes(QPainter& painter, const Viewport& view, const Routes& routes, std::size_t cells) const;

    Maze maze_;
    std::vector<std::uint16_t> scratch_;
    pacman::LeeWave wave_;
    Routes routes_;

    // Made when they are first needed, since the plan is painted at each move of the pointer.
    const Routes& waysBack() const;
    mutable Routes waysBack_;
    mutable QImage heat_; ///< A pixel for each cell.
    mutable std::pair<int, bool> heatOf_{-1, false};
};

} // namespace sw::ui
