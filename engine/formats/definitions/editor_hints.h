// The comments by which a definition speaks to level editors, such as `//$Title`.
#pragma once

#include "level/thing_definitions.h"

namespace sw::formats {

/// `key` is in small letters. One that means nothing here is left out.
void addHint(EditorHints& hints, std::string_view key, std::string_view value);

} // namespace sw::formats
