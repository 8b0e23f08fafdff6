// How the Inspector offers numbers, arguments, locks and choices.
#pragma once

#include "ui/fields/form.h"

namespace sw::ui {

/// What an arrow or a notch of the wheel adds.
double stepOf(const profile::Field& field);

NumberLook choiceLook(const std::string& label, const std::vector<std::string>& choices);
NumberLook lockLook(const std::string& label, const profile::Profile& profile);
NumberLook argumentLook(const profile::Argument& argument, const profile::Profile& profile);

} // namespace sw::ui
