// The named texts of LANGUAGE and DEHACKED, from which titles of maps and names of things are looked up.
#pragma once

#include "formats/definitions/definition_files.h"

namespace sw::formats {

/// By names in small letters.
using Strings = std::map<std::string, std::string>;

/// Adds those of the default language, or of English. The lump may be in ZDoom's own syntax or a CSV table.
void readLanguage(DefinitionFiles& files, const StackLump& lump, Strings& strings);

/// On one line, and without ZDoom's codes for colours.
std::string plainText(std::string_view text);
/// The same, and without a label such as "MAP01: " or "level 1: ".
std::string plainTitle(std::string_view text);
/// As plain text. "$NAME" stands for the string of that name, and is empty if there is none.
std::string lookedUp(std::string_view text, const Strings& strings);

} // namespace sw::formats
