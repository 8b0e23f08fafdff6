// Sectors as shapes that an overlay can tint and label.
#pragma once

#include "level/sector_level.h"
#include "plan_art/viewport.h"

#include <QPainterPath>

#include <map>

namespace sw::ui {

/// The middle of `bounds` if that is in the sector, and otherwise a place just inside its longest line. It has lines.
Point placeInside(const SectorLevel& level, SectorId sector, const Box& bounds);

/// Works out a sector's shape when it is first asked for, and keeps it until the level changes.
class SectorShapes {
public:
    struct Shape {
        QPainterPath area; ///< In map units. It is only good for filling.
        Box bounds;
        Point inside;
    };

    void follow(const SectorLevel& level);
    /// Of the level that was last followed. Null for a sector that is out of sight or has no lines.
    const Shape* find(SectorId sector, const Viewport& view);

private:
    SectorLevel level_;
    std::map<SectorId, Shape> shapes_;
};

} // namespace sw::ui
