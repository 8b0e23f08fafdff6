// What DECORATE and ZScript have in common: an actor's properties and flags, and its States block.
#pragma once

#include "formats/definitions/scanner.h"
#include "level/thing_definitions.h"

namespace sw::formats {

enum class ActorLanguage : std::uint8_t { Decorate, ZScript };

/// Takes the next property or flag, or at least one token. Those that an editor has no use for pass without a note.
void readProperty(Scanner& scanner, ActorClass& actor);

/// Takes the block of a decoration in DECORATE's first syntax, which has no word Actor. Returns its editor number.
std::optional<int> readOldDecoration(Scanner& scanner, ActorClass& actor);

/// Takes the block after the word States.
void readStates(Scanner& scanner, ActorClass& actor, ActorLanguage language);

} // namespace sw::formats
