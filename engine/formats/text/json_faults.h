// Finds where JSON goes wrong, and says why. The parser that builds documents is quicker, but names no place.
#pragma once

#include "formats/text/lines.h"
#include "level/error.h"

namespace sw::formats {

enum class JsonExtent { WholeText, OneValue };

/// Moves `place` past the JSON that starts there, or up to its first fault.
Result<void> skipJson(std::string_view text, TextPlace& place, JsonExtent extent);

} // namespace sw::formats
