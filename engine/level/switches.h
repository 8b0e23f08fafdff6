// A game's own switches, which its profile names.
#pragma once

#include "level/picture_name.h"
#include "profile/profile.h"

#include <optional>

namespace sw {

class Resources;

/// The other face of a switch, whether or not any resource has it. Nothing for any other texture.
std::optional<DoomName> twinOf(const DoomName& texture, const profile::Profile& profile);
/// Whether it is a face of one of the game's switches, or of one that `resources`, which may be null, define.
bool isSwitch(const PictureName& texture, const profile::Profile& profile, const Resources* resources);

} // namespace sw
