// The screen: the LTDC scans one of two frames out to the ILI9341, while the other is drawn.
#pragma once

#include "console/hardware.h"

namespace sw::firmware {

/// Needs `startSpi`.
void startDisplay();

/// The one that is not on the screen.
console::Frame& hiddenFrame();

/// Shows the hidden frame, in its colours, from the next vertical blank, and waits for that.
void swapFrames();

} // namespace sw::firmware
