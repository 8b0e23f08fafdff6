// What play adds to a plan or a minimap: the player, things on the move, and the sectors that have moved.
#pragma once

#include "playtest/run.h"
#include "playtest/trial.h"
#include "ui/plan/sector_shapes.h"

class QPainter;

namespace sw::ui {

/// As the square that walls stop, but never too small to see.
void drawPlayer(QPainter& painter, const Viewport& view, Vec2 position, float angle, const QColor& colour);

/// The things that are gone, or are no longer where the level has them.
std::vector<ThingId> absentThings(const playtest::Game& game);
/// Those of them that are somewhere else.
void drawCarriedThings(QPainter& painter, const Viewport& view, const playtest::Game& game);

/// Strongly while they move or wait, and faintly while they rest at another height than the level's.
void tintMovedSectors(QPainter& painter, const Viewport& view, const playtest::Game& game, SectorShapes& shapes);

/// The moved sectors, and only the end of the trail, since a minimap moves at each frame.
void drawOnMinimap(QPainter& painter, const Viewport& view, const playtest::Run& run, SectorShapes& shapes);

struct SectorLabel {
    SectorId sector;
    QString text;
};

/// The heights of the sectors that move or wait.
std::vector<SectorLabel> labelsOf(const playtest::Game& game);
/// What becomes of each target.
std::vector<SectorLabel> labelsOf(const playtest::Trial& trial);
/// Leaves out a label that has no room beside the earlier ones and the player.
void drawSectorLabels(QPainter& painter, const Viewport& view, std::span<const SectorLabel> labels,
                      SectorShapes& shapes, std::optional<Vec2> player);

/// Its targets and its teleport's arrival, without the labels.
void drawTrial(QPainter& painter, const Viewport& view, const playtest::Trial& trial, const SectorLevel& level,
               SectorShapes& shapes);

} // namespace sw::ui
