// The searchable list of a profile's thing types, line specials or sector types.
#pragma once

#include "level/assets.h"
#include "ui/fields/catalogue.h"

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace sw::ui {

/// Pops up beside `field`, and closes itself. A generalised entry leads on to its composer.
void showCatalogue(QWidget& field, const profile::Profile& profile, Catalogue which,
                   std::shared_ptr<const Assets> assets, std::optional<int> current, std::function<void(int)> picked);

} // namespace sw::ui
