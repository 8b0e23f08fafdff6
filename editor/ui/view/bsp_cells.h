// A BSP as shapes on the map, which the tree itself does not store.
#pragma once

#include "bsp/live_scene.h"

#include <QLineF>
#include <QPolygonF>

namespace sw::ui {

/// In map units.
struct BspCells {
    struct Partition {
        QLineF line; ///< Across the cell that it divides. The root's cell is the level's bounding box.
        int depth = 0;
    };

    explicit BspCells(const bsp::LiveScene& scene);

    std::vector<Partition> partitions;
    std::vector<QPolygonF>
        subsectors;                 ///< By index, and empty if not in use. They are convex, and cover the sectors once.
    std::vector<QPointF> splits;    ///< Where a partition cuts a line in two.
    std::size_t subsectorCount = 0; ///< Of those in use.
};

} // namespace sw::ui
