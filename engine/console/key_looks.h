// How keys and locks are shown: in inks that every palette has, and by the names of those.
#pragma once

#include "console/inks.h"
#include "pack/level_art.h"
#include "rules/lock.h"

#include <string_view>

namespace sw::console {

struct KeyColour {
    Ink ink = kWhite;
    Ink textInk = kWhite; ///< Light enough to read.
    std::string_view name;
};

/// Null unless all of `keys` are of one colour, as a card and its skull are.
const KeyColour* colourOfKeys(const pack::LevelArt& art, rules::KeySet keys);

/// The first thing that the lock still asks for. Any one of these keys gives it.
rules::KeySet missingKeys(const rules::Lock& lock, rules::KeySet held);

} // namespace sw::console
