// Reads the classes of DECORATE and ZScript, and which of them LOCKDEFS makes keys.
#pragma once

#include "formats/definitions/language.h"
#include "level/thing_definitions.h"

namespace sw::formats {

/// Those of all such lumps in the stack. `numbers` are MAPINFO's, over which DECORATE's own count.
ActorClasses readActors(DefinitionFiles& files, std::map<int, std::string> numbers, const Strings& strings);

} // namespace sw::formats
