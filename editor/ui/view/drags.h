// What a drag in the 3-D view does: it moves a height, a wall's line, a texture or things.
#pragma once

#include "operations/table.h"
#include "ui/view/sight.h"

namespace sw::ui {

struct DragEffect {
    /// How far things have gone when the pointer is there. Where it is null, nothing changes.
    std::function<QPoint(QPoint at, bool shift)> amount;
    std::function<operations::Operation(QPoint amount)> edit;
};

/// For a drag that has gone from `from` to `to` by now. Empty if what is aimed at cannot be dragged so.
std::optional<DragEffect> effectOfDrag(const editor::Workspace& workspace, const Sight& sight, const Aim& aim,
                                       QPoint from, QPoint to, Qt::KeyboardModifiers modifiers);

/// What to add to the offsets of a floor or a ceiling, so that its flat moves that way on the map.
QPoint offsetsToSlide(const SectorLevel& level, const scene::Facet& flat, Vec2 way);

/// Of a height, a light or an offset.
inline int stepFor(bool shift) {
    return shift ? 1 : 8;
}

} // namespace sw::ui
