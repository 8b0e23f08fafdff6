// Reads what a DEHACKED or BEX patch says of things and of texts, with the additions of MBF21 and DSDHacked.
#pragma once

#include "formats/definitions/language.h"
#include "level/thing_definitions.h"

namespace sw::formats {

/// Adds to `patch`. A map's title that a Text block changes goes into `strings`, under the name that BEX has for it.
void readDehacked(const std::string& file, std::string_view text, Notes& notes, DehackedPatch& patch, Strings& strings);

/// The map whose title the string of this name is, such as map07 for hustr_7. Empty for any other string.
std::string mapOfTitleString(std::string_view name);

} // namespace sw::formats
