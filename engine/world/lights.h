// Lights that blink, flicker and glow, and the specials that switch them.
#pragma once

#include "world/state.h"

namespace sw::world {

/// Each time that a line starts a strobe, the engines lay one more over the others, without end.
inline constexpr int kMostLightsInSector = 32;

void startLight(State& state, Index sector, rules::Lighting kind);
void startStrobes(State& state, int tag);

void setLights(State& state, const rules::Action& action);
/// So far, from 0 to `kOne`, from the darkest light beside each tagged sector to the brightest.
void lightPartly(State& state, int tag, Fixed part);

void runLights(State& state);

} // namespace sw::world
