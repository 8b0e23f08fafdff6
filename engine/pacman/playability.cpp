#include "pacman/playability.h"

namespace sw::pacman {

Playability assess(const MazeGrid& grid, LeeWave& wave) {
    Playability result;
    wave.clear();
    grid.forEach([&](CellPos place, Cell cell) {
        if (cell != Cell::Player)
            return;
        wave.addSource(place);
        if (++result.starts <= 2)
            (result.starts == 1 ? result.start : result.secondStart) = place;
    });
    wave.spread(grid, Mover::Player);
    grid.forEach([&](CellPos place, Cell cell) {
        if (!isPellet(cell))
            return;
        ++result.pellets;
        if (result.starts > 0 && !wave.reached(place) && ++result.unreachable == 1)
            result.firstUnreachable = place;
    });
    return result;
}

} // namespace sw::pacman
