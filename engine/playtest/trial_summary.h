// A trial in words.
#pragma once

#include "playtest/trial.h"

namespace sw::playtest {

/// One for each thing that changes, such as "floor 128 → 0 → 128".
std::vector<std::string> labelsOf(const TrialTarget& target);

/// For `Trial::summary`. The trial is of a line of `level`.
std::string summaryOf(const Trial& trial, const SectorLevel& level);

} // namespace sw::playtest
