// What the board's screen shows as a level starts, drawn by the board's own code.
#pragma once

#include "console/hardware.h"
#include "formats/bytes.h"

namespace sw::editor {

/// Safe to call from any thread.
console::Frame firstFrameOf(const formats::Bytes& pack, std::uint32_t level);

} // namespace sw::editor
