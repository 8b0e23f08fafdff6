// Reads titles, skies and editor numbers from MAPINFO and ZMAPINFO in both syntaxes, UMAPINFO and EMAPINFO.
#pragma once

#include "formats/definitions/language.h"
#include "level/definitions.h"

namespace sw::formats {

/// Adds what the stack's lumps of these kinds say to `definitions.maps`. Returns the classes of DoomEdNums.
std::map<int, std::string> readMapinfos(DefinitionFiles& files, const Strings& strings, Definitions& definitions);

} // namespace sw::formats
