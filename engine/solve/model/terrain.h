// Where the player's square fits, whatever the heights: the lattice in regions, which are made as they are asked for.
#pragma once

#include "solve/model/cells.h"
#include "solve/model/play.h"
#include "solve/model/span.h"

#include <array>
#include <deque>

namespace sw::solve {

using RegionId = Index;

/// The cells of one tile that hang together, and at which the player's square is over the same sectors and lines.
struct Region {
    Tile tile;
    Mask cells = 0;
    Cell middle;
    Index sector = kNone;        ///< Under the middle.
    std::vector<Index> sectors;  ///< All that the square is over.
    std::vector<Index> ledges;   ///< Any others that it may rest on.
    std::vector<Index> crossing; ///< The lines that it is over, and that do something when they are crossed.
    std::vector<Index> barrels;  ///< The things in the way that can be destroyed.

    /// One that has not been destroyed, or none.
    Index barrelIn(const world::State& state) const {
        const auto found =
            std::ranges::find_if(barrels, [&](Index thing) { return state.fates[thing] != world::Fate::Gone; });
        return found == barrels.end() ? kNone : *found;
    }
    Span span(Spans spans) const {
        Span all;
        for (const Index each : sectors)
            all = all.narrowedBy(spans(each));
        return all;
    }
};

/// How large the player is taken to be. With more footing than radius, a cell stands for every place in it.
struct Size {
    world::Fixed radius = 0;  ///< For what is in the way.
    world::Fixed footing = 0; ///< For what bears the player, or is crossed. It is no less.
    bool bumpsThings = true;  ///< Whether solid things are in the way.

    bool bumpsFences = true; ///< Likewise two-sided lines that are impassable.

    bool hasLedges() const { return footing != radius; }
};

class Terrain {
public:
    struct Neighbour {
        RegionId region = kNone;
        Mask border = 0; ///< The cells of the other region that are beside it.
    };

    /// The things are those of `start`, which must outlive it.
    Terrain(const Play& start, const Goals& goals, const Size& size);

    /// None where the player does not fit.
    RegionId regionAt(Cell cell) {
        const TileRegions* regions = regionsOf(cell.tile());
        return regions && regions->offsets[cell.bit()] != kNoRegion ? regions->first + regions->offsets[cell.bit()]
                                                                    : kNone;
    }
    /// That of the nearest cell, within two, whose region is wanted. Nothing if there is none.
    std::optional<Cell> cellNear(Vec2 place, FunctionRef<bool(RegionId)> isWanted);
    std::vector<Neighbour> neighboursOf(RegionId id);

    /// It stays where it is when more are made.
    const Region& operator[](RegionId id) const { return regions_[id]; }
    /// Whether it has as many as memory allows. No more are then made, so that what lies beyond seems to be wall.
    bool isFull() const { return regions_.size() >= kMostRegions; }
    /// How many have been made so far.
    std::size_t size() const { return regions_.size(); }

private:
    static constexpr std::uint8_t kNoRegion = 0xFF;
    static constexpr std::size_t kMostRegions = 150'000;

    struct TileRegions {
        RegionId first = 0;
        std::array<std::uint8_t, kCellsInTile> offsets{}; ///< By cell, from the first.
    };

    /// Null off the map. It lasts until the next tile is made.
    const TileRegions* regionsOf(Tile tile) {
        const int column = tile.x - firstTile_.x;
        const int row = tile.y - firstTile_.y;
        if (column < 0 || row < 0 || column >= columns_ || row >= rows_)
            return nullptr;
        Index& slot = slots_[static_cast<std::size_t>(row) * columns_ + column];
        if (slot == kNone && isFull())
            return nullptr;
        if (slot == kNone)
            slot = addTile(tile);
        return &tiles_[slot];
    }
    Index addTile(Tile tile);

    const Play& start_;
    const Goals& goals_;
    Size size_;
    Tile firstTile_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Index> slots_; ///< By tile: its place in `tiles_`, or none.
    std::vector<TileRegions> tiles_;
    std::deque<Region> regions_;
};

/// Each once, in order: those that may come within `reach` of a place.
std::vector<world::Line> linesNear(const world::Map& map, Vec2 place, int reach,
                                   FunctionRef<bool(const world::Line&)> isWanted);

} // namespace sw::solve
