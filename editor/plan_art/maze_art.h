// The characters and pellets of a maze. Each is drawn into the square of one cell, and leaves the painter as it was.
#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace sw::ui {

inline constexpr QRgb kPlayerColour = 0xFFFFD92E;
inline constexpr QRgb kPelletColour = 0xFFFFD9B0;
inline constexpr QRgb kGhostDoorColour = 0xFFFFB3DE;

struct PlayerLook {
    double angle = 0;   ///< In degrees, anticlockwise from east.
    double mouth = 0.8; ///< From 0, shut, to 1.
    double dying = 0;   ///< From 0, alive, to 1, gone.
};

struct GhostLook {
    int index = 0;    ///< Picks the colour.
    double angle = 0; ///< Where the eyes look, in degrees anticlockwise from east.
    bool frightened = false;
    bool eyesOnly = false;
    bool flashing = false; ///< Pale, if frightened.
};

/// The colours repeat after eight ghosts.
QColor ghostColour(int index);

void drawPlayer(QPainter& painter, const QRectF& cell, const PlayerLook& look = {});
void drawGhost(QPainter& painter, const QRectF& cell, const GhostLook& look = {});
void drawPellet(QPainter& painter, const QRectF& cell, bool power);

} // namespace sw::ui
