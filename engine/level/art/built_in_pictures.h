// The program's own pictures, as resources. level/picture_choice.h chooses between them and a game's.
#pragma once

#include "level/assets.h"
#include "level/resources.h"
#include "profile/profile.h"

namespace sw::art {

/// Made at the first call, and each picture when it is first drawn. Safe to call from any thread.
const std::shared_ptr<const Assets>& builtInAssets();

/// Of any material but none. A Doom texture or flat gets the built-in picture that its name suggests.
PictureName builtInNameOf(const Material& material, Surface surface, const profile::Profile& profile);
/// The wall that one can see through.
PictureName grateName();

} // namespace sw::art
