// Where the camera stands to look at something.
#pragma once

#include "bsp/viewpoint.h"
#include "document/selection.h"

namespace sw::editor {

/// A few steps back from it, with nothing in between, and facing it. Nothing where there is no room to stand.
std::optional<bsp::Viewpoint> viewpointOnto(const SectorLevel& level, HalfEdge side);
/// Of several, it takes the first. A line is seen from its front if there is room, and a thing from before its face.
std::optional<bsp::Viewpoint> viewpointOnto(const SectorLevel& level, const Selection& selection);

} // namespace sw::editor
