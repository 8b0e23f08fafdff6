// Views that overflow a table of the original renderer's. See docs/limits.md.
#pragma once

#include "check/engine_faults/engine.h"

namespace sw::check {

/// It does nothing without `nodes`, or for a port that has no such limits.
void checkViewLimits(const Engine& engine, const limits::NodeSource& nodes, Scope scope, const std::stop_token& stop,
                     Problems& problems);

} // namespace sw::check
