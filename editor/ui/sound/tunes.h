// The sound of each cue. It is worked out from a few notes, so no recording is stored.
#pragma once

#include "ui/sound/cues.h"

#include <cstdint>

namespace sw::ui {

inline constexpr int kSamplesPerSecond = 22050;

/// One channel. It begins and ends at silence, so it never clicks and can be looped.
std::vector<std::int16_t> samplesOf(Cue cue);

} // namespace sw::ui
