// A game's own switches, which its profile names.
#pragma once

#include "level/picture_name.h"
#include "profile/profile.h"

#include <optional>

namespace sw {

/// The other face of a switch, whether or not any resource has it. Nothing for any other texture.
std::optional<DoomName> twinOf(const DoomName& texture, const profile::Profile& profile);

} // namespace sw
