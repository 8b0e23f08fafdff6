// Puts a generalised special or sector type together from its parts.
#pragma once

#include "ui/fields/catalogue.h"

#include <functional>

class QWidget;

namespace sw::ui {

/// A pop-up that is not yet shown, with a control for each part of `number`. It closes itself.
QWidget* makeComposer(QWidget& parent, const profile::Profile& profile, Catalogue which, int number,
                      std::function<void(int)> picked);

} // namespace sw::ui
