// Reads what needs no other row of a profile: single cells, and the rows that stand alone. Each throws `Fault`.
#pragma once

#include "profile/entries.h"
#include "profile/profile_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace sw::profile {

template <class Enumeration>
Enumeration wordIn(std::string_view word, std::span<const std::string_view> words, std::string_view what) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        throw Fault(R"("{}" is no {}; those are {})", word, what, fmt::join(words, ", "));
    return static_cast<Enumeration>(found - words.begin());
}

int typeNumberIn(std::string_view cell);
std::uint32_t colourIn(std::string_view cell);
/// Of a picture or a lump.
std::string nameIn(std::string_view cell);
std::vector<std::string> texts(const Words& words);
/// Takes "(a, b, c)" off the end of `text`.
std::vector<std::string> takeChoices(std::string_view& text);
std::vector<Argument> readArguments(std::string_view cell, bool areParts);
/// As "SHTG=1,18".
NumberedSprite readSprite(std::string_view word);

Field readField(const Words& cells);
Preset readPreset(const Words& cells);
Fitting readFitting(const Words& cells);

} // namespace sw::profile
