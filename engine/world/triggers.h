// What sets a line's special off, and what becomes of the line: locks, switches, and working only once.
#pragma once

#include "world/state.h"

namespace sw::world {

// These do nothing to a line that is not meant to be set off that way.
void crossLine(State& state, Body& body, const Line& line, bool fromBehind);
void bumpLine(State& state, Body& body, const Line& line, bool fromBehind);
void useLine(State& state, Body& body, const Line& line);
void shootLine(State& state, Body& body, const Line& line);

/// In whichever way it asks for. Without a body, locks open. Returns whether it took.
bool setOff(State& state, Index trigger, Body* body);

/// The tic in which a switch changed to its other picture, or 0 while it shows its own.
int switchedAt(const State& state, const Line& line);

} // namespace sw::world
