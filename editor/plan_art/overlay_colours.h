// The colours that the automap, sound and secrets overlays give sectors and lines.
#pragma once

#include "level/sound.h"
#include "plan_art/plan_settings.h"

#include <QColor>

#include <optional>

namespace sw::ui {

/// Those of Doom's automap.
namespace automap {
inline constexpr QRgb kPaper = 0xFF000000;
inline constexpr QRgb kWall = 0xFFFF0000;
inline constexpr QRgb kTeleport = 0xFF9B0000;
inline constexpr QRgb kFloorStep = 0xFFBF7B4B;
inline constexpr QRgb kCeilingStep = 0xFFFFFF00;
} // namespace automap

/// In the theme that is in use.
struct OverlayColours {
    QColor unmarked; ///< A sector that the overlay has nothing to say about.
    QColor loud, pastOneBlock, blocksSound, shut, woken, inAmbush;
    QColor secret, secretOutline, mappedAsWall;
};
OverlayColours overlayColours();

bool isSecret(const profile::Profile& profile, const Sector& sector);

/// Empty for a line that the overlay does not mark, or that the automap leaves out. `sound` may be null.
std::optional<QRgb> overlayColourOf(const SectorLevel& level, LineId line, editor::PlanOverlay overlay,
                                    const SoundReach* sound, const OverlayColours& colours);

} // namespace sw::ui
