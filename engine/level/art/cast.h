// Which built-in sprite plays which thing.
#pragma once

#include "level/picture_choice.h"

namespace sw::art {

/// It adds a way to draw each, and draws none.
void addSprites(Resources& resources);

/// By the type's traits, gift and size, so that it suits every game and mod.
SpriteChoice castAs(const profile::ThingType& type, const profile::Profile& profile);

} // namespace sw::art
