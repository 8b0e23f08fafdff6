// For each cell along and beside a leg's path, how far it is to the end and which cell comes next.
#pragma once

#include "solve/search/plan.h"

namespace sw::solve {

class Field {
public:
    struct Spot {
        Cell cell;
        RegionId region = kNone;
        float distance = INFINITY;
        bool isEdge = false;        ///< It is beside a wall or a drop.
        const Spot* next = nullptr; ///< Null at the end.
    };

    /// By the heights that the sectors will pass through in `machinery`.
    Field(Ways& ways, const Lessons& lessons, const Machinery& machinery, std::span<const RegionId> path, Cell end);
    Field(const Field&) = delete;
    Field& operator=(const Field&) = delete;

    /// Null where no walk leads from it to the end.
    const Spot* at(Cell cell) const {
        const Index index = indexOf(cell);
        return index != kNone && spots_[index].distance < INFINITY ? &spots_[index] : nullptr;
    }
    std::size_t size() const { return spots_.size(); }

private:
    Index indexOf(Cell cell) const {
        const int column = cell.tile().x - first_.x;
        const int row = cell.tile().y - first_.y;
        if (column < 0 || row < 0 || column >= columns_ || row >= rows_)
            return kNone;
        const Index first = firstSpots_[static_cast<std::size_t>(row) * columns_ + column];
        return first == kNone ? kNone : first + cell.bit();
    }
    void addTilesAround(Terrain& terrain, std::span<const RegionId> path);

    Tile first_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Index> firstSpots_; ///< By tile, or none.
    std::vector<Spot> spots_;
};

} // namespace sw::solve
