// The lattice of places at which the solver tries the player: cells of 8 units, in tiles of 8 by 8 cells.
#pragma once

#include "common/vec2.h"

#include <bit>
#include <cmath>
#include <cstdint>

namespace sw::solve {

inline constexpr int kCellSize = 8;
inline constexpr int kTileCells = 8;
inline constexpr int kCellsInTile = kTileCells * kTileCells;

struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
};

struct Cell {
    int x = 0;
    int y = 0;

    static Cell at(Vec2 place) {
        return {static_cast<int>(std::floor(place.x / kCellSize)), static_cast<int>(std::floor(place.y / kCellSize))};
    }
    static constexpr Cell of(Tile tile, int bit) {
        return {tile.x * kTileCells + bit % kTileCells, tile.y * kTileCells + bit / kTileCells};
    }

    constexpr Vec2 centre() const {
        return {(static_cast<float>(x) + 0.5F) * kCellSize, (static_cast<float>(y) + 0.5F) * kCellSize};
    }
    constexpr Tile tile() const { return {x >> 3, y >> 3}; }
    /// Its place in its tile, row by row from the south-west.
    constexpr int bit() const { return (y & 7) * kTileCells + (x & 7); }

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// Some cells of a tile, with a bit for each.
using Mask = std::uint64_t;

inline constexpr Mask kWholeTile = ~Mask{0};
inline constexpr Mask kWestColumn = 0x0101'0101'0101'0101;
inline constexpr Mask kEastColumn = kWestColumn << 7;

constexpr Mask maskOf(Cell cell) {
    return Mask{1} << cell.bit();
}

/// With the cells beside them in the same tile.
constexpr Mask grown(Mask cells) {
    return cells | (cells & ~kEastColumn) << 1 | (cells & ~kWestColumn) >> 1 | cells << 8 | cells >> 8;
}

/// Those that hang together with the first one.
constexpr Mask firstPatchOf(Mask cells) {
    Mask patch = Mask{1} << std::countr_zero(cells);
    for (Mask before = 0; patch != before;) {
        before = patch;
        patch = grown(patch) & cells;
    }
    return patch;
}

void forEachCell(Tile tile, Mask cells, auto visit) {
    for (; cells != 0; cells &= cells - 1)
        visit(Cell::of(tile, std::countr_zero(cells)));
}

/// There is at least one.
inline Cell nearestCell(Tile tile, Mask cells, Vec2 place) {
    Cell nearest;
    float least = INFINITY;
    forEachCell(tile, cells, [&](Cell cell) {
        const Vec2 way = cell.centre() - place;
        if (dot(way, way) < least) {
            least = dot(way, way);
            nearest = cell;
        }
    });
    return nearest;
}

inline Cell middleCell(Tile tile, Mask cells) {
    Vec2 sum;
    forEachCell(tile, cells, [&](Cell cell) { sum = sum + cell.centre(); });
    return nearestCell(tile, cells, sum * (1 / static_cast<float>(std::popcount(cells))));
}

inline float distance(Vec2 from, Vec2 to) {
    return length(to - from);
}

/// Nothing stays nothing.
inline Vec2 normalised(Vec2 way) {
    const float size = length(way);
    return size > 0 ? way * (1 / size) : way;
}

} // namespace sw::solve
