// What the window says of the original renderer's limits.
#pragma once

#include "document/limit_watch.h"

#include <QColor>

namespace sw::ui {

/// Such as "Solid segs".
QString titleOf(limits::Resource resource);

/// Muted while there is room to spare, then the colour of a warning, and past the limit that of an error.
QColor colourOfShare(double share);

/// Which nodes are counted, in two or three words, or why none are.
QString nodesBriefly(const editor::LimitWatch& watch);
/// The same in a sentence or two.
QString nodesExplained(const editor::LimitWatch& watch);

} // namespace sw::ui
